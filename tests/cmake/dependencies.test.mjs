// Where Segue's dependencies come from, and what happens when they cannot be had.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { newFolder, writeFiles } from '../examples/programs.mjs';
import { configureGame, tryGame } from './game.mjs';
import { copyOf, gitHubWith, sourceOptions, sourcesOf } from './upstream.mjs';

const NOTHING_INSTALLED = '-DFETCHCONTENT_TRY_FIND_PACKAGE_MODE=NEVER';
const OTHERS = ['vorbis', 'ogg', 'opus', 'libxmp', 'nlohmann_json', 'readerwriterqueue'];
const ALL_BUT_MINIAUDIO = [NOTHING_INSTALLED, ...sourceOptions(OTHERS)];
const MINIAUDIO = { 'mackron/miniaudio': { tag: '0.11.22', fill: copyOf('miniaudio', 'miniaudio.h') } };
const miniaudio = fs.readFileSync(path.join(sourcesOf('miniaudio'), 'miniaudio.h'), 'utf8');

test('with GitHub out of reach, installed packages give a game that plays Vorbis', () => {
  assert.match(configureGame().commandFor('decoder.cpp'), /SEGUE_CODECS=\S*vorbis/);
});

test('a codec that can be neither found nor fetched is left out with a warning, until it can be', () => {
  const game = configureGame({ options: ALL_BUT_MINIAUDIO });
  assert.match(game.log, /CMake Warning .* leaves out these codecs: wav, flac, mp3\..* miniaudio is not installed/);
  assert.ok(!game.commandFor('miniaudio_codecs.cpp'));

  for (const env of [gitHubWith(MINIAUDIO), gitHubWith()]) {
    const again = configureGame({ cwd: game.cwd, env });
    assert.doesNotMatch(again.log, /leaves out/);
    assert.match(again.commandFor('miniaudio_codecs.cpp'), /_deps\/segue_miniaudio-src/);
  }
});

test('SEGUE_CODECS makes a missing codec an error, leaves out the others quietly, and takes only known names', () => {
  const { cwd, status, log } = tryGame({ options: [...ALL_BUT_MINIAUDIO, '-DSEGUE_CODECS=vorbis;mp3'] });
  assert.equal(status, 1);
  assert.match(log, /CMake Error .* mp3 in SEGUE_CODECS: miniaudio is not installed/);

  assert.match(tryGame({ cwd, options: ['-DSEGUE_CODECS=all'] }).log, /CMake Error .* wav, flac, mp3 in SEGUE_CODECS/);
  assert.match(tryGame({ cwd, options: ['-DSEGUE_CODECS=ogg'] }).log, /CMake Error .* names ogg, but the codecs are/);
  const game = configureGame({ cwd, options: ['-DSEGUE_CODECS=vorbis'] });
  assert.doesNotMatch(game.log, /leaves out/);
  assert.match(game.commandFor('decoder.cpp'), /SEGUE_CODECS=\\"vorbis\\"/);
});

test('an installed libxmp is taken only from 4.6.1 on, where all of it is under the MIT licence', () => {
  const takesVersion = (version) => {
    const prefix = newFolder();
    writeFiles(prefix, { 'include/xmp.h': `#define XMP_VERSION "${version}"\n`, 'lib/libxmp.a': '' });
    return configureGame({ options: [`-DCMAKE_PREFIX_PATH=${prefix}`] }).commands().at(-1).includes(prefix);
  };
  assert.ok(takesVersion('4.6.1'));
  assert.ok(!takesVersion('4.5.0'));
});

test('one error names all that the library cannot do without', () => {
  const { status, log } = tryGame({ options: [NOTHING_INSTALLED] });
  assert.equal(status, 1);
  assert.match(log, /CMake Error .* nlohmann_json is not installed.* readerwriterqueue is not installed/);
});

test('without SDL2_mixer, the error says which version, and how to get it', () => {
  const { status, log } = tryGame({ options: ['-DCMAKE_DISABLE_FIND_PACKAGE_SDL2_mixer=ON'] });
  assert.equal(status, 1);
  assert.match(log, /SDL2_mixer 2\.6 or newer.* libsdl2-mixer-dev/);
});

/** Whether a game takes an installed miniaudio.h with this text, when it could also fetch one. */
function takesInstalled(text) {
  const prefix = newFolder();
  writeFiles(prefix, { 'include/miniaudio.h': text });
  const game = configureGame({ options: [`-DCMAKE_PREFIX_PATH=${prefix}`], env: gitHubWith(MINIAUDIO) });
  return game.commandFor('miniaudio_codecs.cpp').includes(prefix) && !game.has('build/_deps/segue_miniaudio-src');
}

test('an installed miniaudio comes first, unless it is older, or newer and has changed', () => {
  const ofRevision = (number) => miniaudio.replace(/(#define MA_VERSION_REVISION +)\d+/, `$1${number}`);
  assert.ok(takesInstalled(miniaudio));
  assert.ok(takesInstalled(ofRevision(99)));
  assert.ok(!takesInstalled(ofRevision(9)));
  assert.ok(!takesInstalled(ofRevision(99).replaceAll('ma_dr_', 'ma_other_')));
});

test('FETCHCONTENT_SOURCE_DIR_NAME comes before an installed copy', () => {
  const names = ['miniaudio', ...OTHERS];
  const command = configureGame({ options: sourceOptions(names) }).commandFor('decoder.cpp');
  for (const name of names) assert.ok(command.includes(sourcesOf(name)), name);
});
