// The packed npm tarball, installed into a copy of examples/web-page outside the checkout.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, describe, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import * as vite from 'vite';

import { assertPlays, newFolder, run, stereo } from '../examples/programs.mjs';
import { launchChromium, openPage, record, serve, waitForSound } from './harness/index.mjs';
import { browserFor } from './support/game.mjs';

const SONG = 'menu_hearthlight';
const project = newFolder();
const inProject = (...names) => path.join(project, ...names);
const gzippedBytes = (file) => gzipSync(fs.readFileSync(file)).length;
const shell = (command, cwd) => run('sh', ['-ec', command], { cwd, env: { SEGUE: process.cwd() } });

fs.cpSync('examples/web-page', project, { recursive: true });
fs.copyFileSync(`assets/music/${SONG}.ogg`, inProject('audio/theme.ogg'));
shell(
  `export npm_config_offline=true npm_config_audit=false npm_config_cache=${newFolder()}
  npm pack "$SEGUE/build/web/npm"
  npm install ./segue-audio-*.tgz
  `,
  project,
);
const browser = await browserFor(after, launchChromium);

async function assertPagePlays(t, url) {
  const page = await openPage(browser, url);
  t.after(() => page.close());
  await page.mouse.click(4, 4);
  await waitForSound(page);
  await assertPlays(await record(page, 1), SONG);
  assert.deepEqual([...page.uncaught, ...page.logged.filter((text) => text.startsWith('segue'))], []);
}

async function assertSitePlays(t, folder) {
  const site = await serve({ '/a/sub/path/': folder });
  t.after(() => site.close());
  await assertPagePlays(t, `${site.url}a/sub/path/`);
  const code = new Set(site.requests.map(({ file }) => file).filter((file) => /\.(js|wasm)$/.test(file)));
  const bytes = [...code].reduce((sum, file) => sum + gzippedBytes(file), 0);
  t.diagnostic(`${code.size} files, ${bytes} bytes gzipped`);
  assert.ok(bytes <= 400_000, `the page downloads ${bytes} bytes gzipped`);
}

describe('the installed package', () => {
  test('plays from a plain script tag, in at most 400 kB', (t) => assertSitePlays(t, project));

  const viteOptions = { root: project, configFile: false, logLevel: 'error', publicDir: newFolder() };
  fs.cpSync(inProject('audio'), path.join(viteOptions.publicDir, 'audio'), { recursive: true });

  test('plays when built by Vite', async (t) => {
    await vite.build({ ...viteOptions, base: './' });
    await assertSitePlays(t, inProject('dist'));
  });

  test("plays under Vite's development server", async (t) => {
    const server = await vite.createServer({ ...viteOptions, server: { host: '127.0.0.1', port: 0, watch: null } });
    t.after(() => server.close());
    await server.listen();
    await assertPagePlays(t, server.resolvedUrls.local[0]);
  });

  test('renders under node, the same as its segue command', async () => {
    const program = `
      import { writeFileSync } from 'node:fs';
      import { openOffline } from 'segue-audio';
      const audio = await openOffline({ bank: 'audio/audio.json' });
      audio.onScreenChanged('menu');
      writeFileSync('out.raw', audio.render(48000 + 64).subarray(2 * 64));`;
    fs.writeFileSync(inProject('render.js'), program);
    fs.writeFileSync(inProject('script.txt'), '0 screen menu\n1 end\n');
    shell(
      `node render.js
      npx --offline segue render audio/audio.json script.txt -o out.wav
      `,
      project,
    );
    const samples = fs.readFileSync(inProject('out.raw'));
    await assertPlays(stereo(new Float32Array(new Uint8Array(samples).buffer), 48000), SONG);
    assert.ok(fs.readFileSync(inProject('out.wav')).includes(samples));
  });

  test('has types that a TypeScript game can use', () => {
    const game = `
      import { open, type Status } from 'segue-audio';
      const audio = await open({ audioContext: new AudioContext() });
      export const status: Status = audio.status();
      // @ts-expect-error
      audio.playMusic('theme', { at: 'soon' });`;
    fs.writeFileSync(inProject('typed.ts'), game);
    const options = ['--noEmit', '--strict', '--skipDefaultLibCheck', '--module', 'nodenext', '--target', 'es2022'];
    run(path.resolve('node_modules/.bin/tsc'), [...options, 'typed.ts'], { cwd: project });
  });

  test("has the library's version, and the notices of what is linked into it", () => {
    const installed = (name) => fs.readFileSync(inProject('node_modules/segue-audio', name), 'utf8');
    const [, version] = fs.readFileSync('CMakeLists.txt', 'utf8').match(/project\(segue VERSION (\S+)/);
    assert.equal(JSON.parse(installed('package.json')).version, version);
    for (const name of ['LICENSE', 'licenses/libvorbis.txt', 'licenses/miniaudio.txt', 'licenses/musl.txt']) {
      assert.match(installed(name), /Copyright/);
    }
  });
});

test('segue-engine.wasm is at most 200 kB gzipped, and shares no memory', () => {
  const file = 'build/web/platform-web/runtime/segue-engine.wasm';
  assert.ok(gzippedBytes(file) <= 200_000, `it is ${gzippedBytes(file)} bytes`);
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(fs.readFileSync(file)));
  assert.deepEqual(
    imports.filter(({ kind }) => kind !== 'function'),
    [],
  );
});
