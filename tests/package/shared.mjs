// The last commit, built as shared libraries. scripts/test-packages runs this.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { sourceOptions } from '../cmake/upstream.mjs';
import { assertPlays, newFolder, run, stereo } from '../examples/programs.mjs';
import {
  assertExportsOnlyTheApi,
  assertProgramPlaysTheSong,
  build,
  cloneOfCheckout,
  command,
  copyOfProject,
  SONG,
} from './game.mjs';

const clone = cloneOfCheckout();
const built = (name) => path.join(clone, 'build-shared', name);
build('build_shared', clone, 'build-shared', [...sourceOptions(['miniaudio', 'libxmp']), '-DSEGUE_BUILD_TOOL=OFF']);

function renderInPython(library, game) {
  const script = path.resolve('tests/package/from_python.py');
  const { stdout, stderr } = run('python3', [script, library, 'assets/audio.json'], { cwd: game, encoding: 'buffer' });
  return { recording: stereo(new Float32Array(new Uint8Array(stdout).buffer), 48000), log: `${stderr}` };
}

for (const [library, leftOut] of Object.entries({ 'libsegue.so': [], 'libsegue_core.so': ['segue_open'] })) {
  test(`${library} exports the API, and nothing else`, () => {
    const { stdout } = run('nm', ['--dynamic', '--defined-only', '--format=just-symbols', built(library)]);
    assertExportsOnlyTheApi(stdout.trim().split('\n'), leftOut);
  });

  test(`Python loads ${library} and renders a song`, async () => {
    await assertPlays(renderInPython(built(library), copyOfProject('examples/starter')).recording, SONG);
  });
}

test('libsegue_core.so needs no SDL', () => assert.doesNotMatch(run('ldd', [built('libsegue_core.so')]).stdout, /SDL/));

test('once installed, it serves a C++ game through find_package and pkg-config', async () => {
  const PREFIX = newFolder();
  run('cmake', ['--install', built(''), '--prefix', PREFIX]);
  const game = copyOfProject('examples/starter');
  command('build_installed', game, { PREFIX });
  command('build_with_pkg_config', game, { PREFIX, LD_RUN_PATH: path.join(PREFIX, 'lib') });
  for (const program of ['build/my_game', './my_game']) {
    assert.match(run('ldd', [program], { cwd: game }).stdout, /libsegue\.so\.[\d.]+ => \//);
    await assertProgramPlaysTheSong(game, program);
  }
});

test('with SEGUE_CODECS=mp3 it needs no Vorbis, refuses Ogg and plays MP3', async () => {
  build('build_shared', clone, 'build-shared', [...sourceOptions(['miniaudio']), '-DSEGUE_CODECS=mp3']);
  const library = built('libsegue_core.so');
  assert.doesNotMatch(run('ldd', [library]).stdout, /vorbis|ogg/);
  const game = copyOfProject('examples/starter');
  assert.match(renderInPython(library, game).log, /theme\.ogg.*vorbis in SEGUE_CODECS/);

  const song = path.join(game, 'assets/theme.ogg');
  fs.rmSync(song);
  run('ffmpeg', ['-i', `assets/music/${SONG}.ogg`, '-t', '3', '-map_metadata', '-1', '-f', 'mp3', song]);
  await assertPlays(renderInPython(library, game).recording, SONG);
});
