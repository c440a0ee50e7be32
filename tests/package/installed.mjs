// Games built against an installed Segue. scripts/test-packages runs this.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { assertPlays, newFolder, recordProgram, run, stereo } from '../examples/programs.mjs';
import { assertPagePlays, assertProgramPlaysTheSong, command, copyOfProject } from './game.mjs';

/** The prefix is moved afterwards, so that no absolute path in it can be relied on. */
function install(how) {
  const folder = newFolder();
  command(how, '.', { PREFIX: path.join(folder, 'before') });
  fs.renameSync(path.join(folder, 'before'), path.join(folder, 'prefix'));
  return { PREFIX: path.join(folder, 'prefix') };
}

const native = install('install_native');
const web = install('install_web');

test('the installed text files do not point into the checkout', () => {
  for (const { PREFIX } of [native, web]) {
    const texts = fs.readdirSync(PREFIX, { recursive: true }).filter((file) => /\.(cmake|pc|hpp|h|js)$/.test(file));
    const tied = texts.filter((file) => fs.readFileSync(path.join(PREFIX, file), 'utf8').includes(process.cwd()));
    assert.deepEqual(tied, []);
  }
});

test('each public header compiles alone, and includes only the others and the standard library', () => {
  const folder = path.join(native.PREFIX, 'include');
  for (const header of fs.readdirSync(path.join(folder, 'segue')).map((name) => path.join(folder, 'segue', name))) {
    run('c++', ['-std=c++20', '-fno-exceptions', '-fsyntax-only', `-I${folder}`, '-x', 'c++', header]);
    for (const [, included] of fs.readFileSync(header, 'utf8').matchAll(/^#include .(.*).$/gm)) {
      assert.match(included, /^(segue\/\w+\.h(pp)?|[a-z_]+|std\w+\.h)$/, header);
    }
  }
});

test('find_package gives a desktop game its music', async () => {
  const game = copyOfProject('examples/starter');
  command('build_installed', game, native);
  await assertProgramPlaysTheSong(game, 'build/my_game');
});

test('find_package gives a browser game its music', async (t) => {
  const game = copyOfProject('examples/starter');
  command('build_installed_for_web', game, web);
  await assertPagePlays(t, path.join(game, 'build-web'), 'my_game.html');
});

test("a browser game that uses SDL2_mixer itself still has that library's Ogg codec", () => {
  const game = newFolder();
  fs.cpSync('tests/package/own-mixer', game, { recursive: true });
  command('build_installed_for_web', game, web);
  assert.equal(run('node', ['build-web/my_game.js'], { cwd: game }).stdout, 'Ogg: yes\n');
});

test('the core component needs no SDL, and the installed command generates ids', async () => {
  const game = copyOfProject('tests/package/headless');
  command('build_installed', game, native);
  assert.doesNotMatch(run('ldd', ['build/my_game'], { cwd: game }).stdout, /SDL/);
  const { stdout } = run('build/my_game', [], { cwd: game, encoding: 'buffer' });
  await assertPlays(stereo(new Float32Array(new Uint8Array(stdout).buffer), 48000), 'menu_hearthlight');
});

test('pkg-config links a C++ game', async () => {
  const game = copyOfProject('examples/starter');
  command('build_with_pkg_config', game, native);
  await assertProgramPlaysTheSong(game, 'my_game');
});

test('pkg-config links a C game', async () => {
  const game = newFolder();
  fs.cpSync('examples/from_c.c', path.join(game, 'from_c.c'));
  command('build_c_with_pkg_config', game, native);
  await assertPlays(await recordProgram(path.join(game, 'from_c')), 'menu_hearthlight');
});
