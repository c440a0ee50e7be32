// Builds examples/starter, or another project, outside the checkout, and listens to it.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';

import { launchChromium, openPage, record, serve, waitForSound } from '../browser/harness/index.mjs';
import { assertPlays, newFolder, recordProgram, run } from '../examples/programs.mjs';

const SONG = 'menu_hearthlight';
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

export async function assertProgramPlaysTheSong(folder, program) {
  await assertPlays(await recordProgram(path.join(folder, program), [], { cwd: folder }), SONG);
}

/** Serves a folder under a sub-path, clicks its page and listens. */
export async function assertPagePlays(t, folder, pageName, tracks = [SONG]) {
  const site = await serve({ '/some/path/': folder });
  t.after(() => site.close());
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await openPage(browser, `${site.url}some/path/${pageName}`);
  await page.waitForFunction(() => window.audioTap.contexts.length > 0);
  await page.mouse.click(640, 2); // Emscripten's default page has a link in the corner.
  await waitForSound(page);
  await assertPlays(await record(page, 1.5), ...tracks);
  assert.ok(site.requests.some(({ url }) => url.includes('segue-engine.wasm')), 'the worklet was not used');
  assert.deepEqual(page.uncaught, []);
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
