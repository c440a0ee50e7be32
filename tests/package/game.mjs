// Builds examples/starter, or another project, outside the checkout, and listens to it.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';

import { launchChromium, openPage, record, serve, waitForSound } from '../browser/harness/index.mjs';
import { assertPlays, newFolder, recordProgram, run } from '../examples/programs.mjs';

export const SONG = 'menu_hearthlight';
export const MENU_TRACKS = [SONG, 'menu_storybook', 'menu_heroes_gate'];

/** A copy of a project, with the starter's bank and a song for it. */
export function copyOfProject(project) {
  const folder = newFolder('my game ');
  fs.cpSync(project, folder, { recursive: true });
  fs.cpSync('examples/starter/assets', path.join(folder, 'assets'), { recursive: true });
  fs.cpSync(`assets/music/${SONG}.ogg`, path.join(folder, 'assets/theme.ogg'));
  return folder;
}

/** Runs one of the functions in commands.sh, in `cwd`. */
export function command(name, cwd, env) {
  run('bash', ['-euc', `source "$0"; ${name}`, path.resolve('tests/package/commands.sh')], { cwd, env });
}

/** A clone of the last commit, with that as its branch `main`. */
export function cloneOfCheckout(folder = newFolder()) {
  run('git', ['clone', '--no-local', '.', folder]);
  run('git', ['checkout', '-B', 'main', run('git', ['rev-parse', 'HEAD']).stdout.trim()], { cwd: folder });
  return folder;
}

/**
 * Runs a documented command that builds in `buildFolder`, where GitHub is out of reach. The CMake cache is seeded
 * beforehand with `options` and with ccache, and its text is returned.
 */
export function build(how, project, buildFolder, options, env = {}) {
  const cache = path.join(project, buildFolder, 'CMakeCache.txt');
  const launchers = ['C', 'CXX'].map((language) => `-DCMAKE_${language}_COMPILER_LAUNCHER=ccache`);
  const entries = [...options, ...launchers].map((option) => option.replace(/^-D(\w+)=(.*)/, '$1:STRING=$2\n'));
  fs.mkdirSync(path.dirname(cache), { recursive: true });
  fs.writeFileSync(cache, entries.join(''));
  const ccache = { CCACHE_BASEDIR: project, CCACHE_NOHASHDIR: '1', CCACHE_DEPEND: '1' };
  if (how.includes('web')) ccache.CCACHE_COMPILERTYPE = 'clang';
  const jobs = { CMAKE_BUILD_PARALLEL_LEVEL: process.env.JOBS };
  command(how, project, { ...ccache, ...jobs, ...env, GIT_ALLOW_PROTOCOL: 'file' });
  return fs.readFileSync(cache, 'utf8');
}

export async function assertProgramPlaysTheSong(folder, program) {
  await assertPlays(await recordProgram(path.join(folder, program), [], { cwd: folder }), SONG);
}

/** Opens a page, clicks it and listens. */
export async function assertUrlPlays(t, url, tracks) {
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await openPage(browser, url);
  await page.waitForFunction(() => window.audioTap.contexts.length > 0);
  await page.mouse.click(640, 2); // Emscripten's default page has a link in the corner.
  await waitForSound(page);
  await assertPlays(await record(page, 1.5), ...tracks);
  assert.deepEqual(page.uncaught, []);
}

/** Serves a folder under a sub-path, and listens to its page. */
export async function assertPagePlays(t, folder, pageName, tracks = [SONG]) {
  const site = await serve({ '/some/path/': folder });
  t.after(() => site.close());
  await assertUrlPlays(t, `${site.url}some/path/${pageName}`, tracks);
  assert.ok(site.requests.some(({ url }) => url.includes('segue-engine.wasm')), 'the worklet was not used');
}

/** Unpacks what scripts/package made for a system, under a name that is not ASCII. Gives the folder with its files. */
export function unpack(system) {
  const archives = fs.readdirSync('build/packages').filter((name) => name.includes(`-${system}`));
  assert.equal(archives.length, 1, `build/packages should hold one archive for ${system}`);
  const cwd = newFolder('Spiele für Zoë 音楽 ');
  run('cmake', ['-E', 'tar', 'xf', path.resolve('build/packages', archives[0])], { cwd });
  const entries = fs.readdirSync(cwd);
  return entries.length === 1 ? path.join(cwd, entries[0]) : cwd;
}

export function assertCarriesNotices(folder) {
  const notices = fs.readdirSync('licenses').map((name) => `licenses/${name}`);
  for (const file of [...notices, 'assets/ATTRIBUTION.md']) {
    assert.deepEqual(fs.readFileSync(path.join(folder, file)), fs.readFileSync(file), file);
  }
  assert.deepEqual(fs.readFileSync(path.join(folder, 'LICENSE.txt')), fs.readFileSync('LICENSE'));
}

/** `symbols`, as the linker names them, must be the C API but for those `leftOut`, and the C++ API. */
export function assertExportsOnlyTheApi(symbols, leftOut = []) {
  const declared = [...fs.readFileSync('src/segue/segue.h', 'utf8').matchAll(/^[\w *]+\b(segue_\w+)\(/gm)];
  const functions = declared.map(([, name]) => name).filter((name) => !leftOut.includes(name));
  assert.deepEqual(symbols.filter((name) => !name.startsWith('_Z')).sort(), functions.sort());

  const mangled = symbols.filter((name) => name.startsWith('_Z'));
  const cpp = run('c++filt', ['--no-params', ...mangled]).stdout.trim().split('\n');
  const api = /^segue::((AudioService|FactValue|SoundHandle)::[^:]+|nameOf|open|openForMixer|openOffline)$/;
  assert.deepEqual(cpp.filter((name) => !api.test(name.replace(/\[abi:\w+\]/, ''))), []);
  assert.ok(cpp.includes('segue::AudioService::update'));
}
