// A Windows game whose SDL and Segue are DLLs, under Wine. scripts/test-packages runs this.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { sourceOptions } from '../cmake/upstream.mjs';
import { assertPlays, recordProgram, run } from '../examples/programs.mjs';
import { assertExportsOnlyTheApi, copyOfProject, SONG } from './game.mjs';

const cwd = copyOfProject('examples/starter');
fs.appendFileSync(path.join(cwd, 'CMakeLists.txt'), 'segue_generate_ids(my_game BANK assets/audio.json)\n');
const options = [
  ...['-G', 'Ninja', '--toolchain', path.resolve('cmake/toolchains/mingw.cmake'), ...sourceOptions()],
  ...[`-DFETCHCONTENT_SOURCE_DIR_SEGUE=${process.cwd()}`, `-DCMAKE_PREFIX_PATH=${process.env.CACHE}/sdl-windows-dlls`],
  ...['-DBUILD_SHARED_LIBS=ON', '-DSEGUE_BUILD_TOOL=ON', '-DSEGUE_WARNINGS_AS_ERRORS=ON'],
  ...['C', 'CXX'].map((language) => `-DCMAKE_${language}_COMPILER_LAUNCHER=ccache`),
];
run('cmake', ['-B', 'build', ...options], { cwd });

test("the build can run the command, which needs SDL's DLLs", () => {
  const env = { CCACHE_BASEDIR: cwd, CCACHE_NOHASHDIR: '1' };
  run('cmake', ['--build', 'build', '--parallel', process.env.JOBS, '--target', 'my_game'], { cwd, env });
  assert.match(fs.readFileSync(path.join(cwd, 'build/my_game-ids/audio_ids.hpp'), 'utf8'), /theme/);
});

test('the game finds its DLLs beside it, and plays', async () => {
  await assertPlays(await recordProgram('wine', ['build/my_game.exe'], { cwd }), SONG);
});

test('segue.dll exports the API, and nothing else', () => {
  const { stdout } = run('x86_64-w64-mingw32-objdump', ['-p', 'build/segue.dll'], { cwd, maxBuffer: 1 << 28 });
  const table = stdout.split('[Ordinal/Name Pointer] Table')[1].split('\n\n')[0];
  assertExportsOnlyTheApi([...table.matchAll(/^\s*\[.* (\w+)$/gm)].map(([, name]) => name));
});
