// The packed npm tarball, installed into a copy of examples/web-page outside the checkout.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { after, describe, test } from 'node:test';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import * as vite8 from 'vite';
import * as vite6 from 'vite6';
import webpack from 'webpack';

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

/** Counts the files of code that the page downloaded, and their gzipped bytes. */
async function assertSitePlays(t, folder) {
  const site = await serve({ '/a/sub/path/': folder });
  t.after(() => site.close());
  await assertPagePlays(t, `${site.url}a/sub/path/`);
  const code = new Set(site.requests.map(({ file }) => file).filter((file) => /\.(js|wasm)$/.test(file)));
  const bytes = [...code].reduce((sum, file) => sum + gzippedBytes(file), 0);
  t.diagnostic(`${code.size} files, ${bytes} bytes gzipped`);
  return { files: code.size, bytes };
}

async function assertSmallSitePlays(t, folder) {
  const { files, bytes } = await assertSitePlays(t, folder);
  assert.ok(files <= 4, `the page downloads ${files} files of code`);
  assert.ok(bytes <= 350_000, `the page downloads ${bytes} bytes gzipped`);
}

/** A folder with the game's audio, and its page, which runs a bundle as a module or as a classic script. */
function siteFor(bundle, type) {
  const folder = newFolder();
  fs.cpSync(inProject('audio'), path.join(folder, 'audio'), { recursive: true });
  const page = fs.readFileSync(inProject('index.html'), 'utf8');
  const scripts = `<script defer type="${type}" src="${bundle}"></script>`;
  fs.writeFileSync(path.join(folder, 'index.html'), page.replace(/<script.*<\/script>/s, scripts));
  return folder;
}

describe('the installed package', () => {
  test('plays from a plain script tag, in at most 350 kB', (t) => assertSmallSitePlays(t, project));

  const viteOptions = { root: project, configFile: false, logLevel: 'error', publicDir: newFolder() };
  fs.cpSync(inProject('audio'), path.join(viteOptions.publicDir, 'audio'), { recursive: true });

  for (const [name, vite] of Object.entries({ 'Vite 6': vite6, 'Vite 8': vite8 })) {
    test(`plays when built by ${name}, in at most 350 kB`, async (t) => {
      await vite.build({ ...viteOptions, base: './' });
      await assertSmallSitePlays(t, inProject('dist'));
    });

    test(`plays under the development server of ${name}`, async (t) => {
      const server = await vite.createServer({ ...viteOptions, server: { host: '127.0.0.1', port: 0, watch: null } });
      t.after(() => server.close());
      await server.listen();
      await assertPagePlays(t, server.resolvedUrls.local[0]);
    });
  }

  for (const [mode, assertPlaysFrom] of Object.entries({
    development: assertSitePlays,
    production: assertSmallSitePlays,
  })) {
    test(`plays when bundled by webpack for ${mode}`, async (t) => {
      const folder = siteFor('main.js', 'text/javascript');
      const stats = await promisify(webpack)({ mode, context: project, entry: './game.js', output: { path: folder } });
      assert.deepEqual(stats.compilation.errors, []);
      await assertPlaysFrom(t, folder);
    });
  }

  for (const [format, type] of Object.entries({ esm: 'module', iife: 'text/javascript' })) {
    for (const minify of [false, true]) {
      test(`plays when bundled by esbuild as ${format}${minify ? ', minified' : ''}`, async (t) => {
        const folder = siteFor('js/game.js', type);
        // The game's own, where the package's would be if it had been copied along.
        fs.mkdirSync(path.join(folder, 'js'));
        fs.writeFileSync(path.join(folder, 'js/worklet.js'), '');
        const outfile = path.join(folder, 'js/game.js');
        const { warnings } = await esbuild.build({
          entryPoints: [inProject('game.js')],
          bundle: true,
          format,
          minify,
          outfile,
        });
        assert.deepEqual(warnings, []);
        await assertSitePlays(t, folder);
      });
    }
  }

  test("plays from the game's own copies of its files, in a bundle that leaves the embedded ones out", async (t) => {
    const folder = siteFor('game.js', 'text/javascript');
    const { resolve } = createRequire(inProject('game.js'));
    fs.copyFileSync(resolve('segue-audio/segue.wasm'), path.join(folder, 'my.wasm'));
    fs.copyFileSync(resolve('segue-audio/worklet.js'), path.join(folder, 'my.js'));
    const game = fs.readFileSync(inProject('game.js'), 'utf8');
    await esbuild.build({
      stdin: {
        contents: game.replace('open({', "open({ wasmUrl: 'my.wasm', workletUrl: 'my.js',"),
        resolveDir: project,
      },
      bundle: true,
      external: ['./embedded-*'],
      outfile: path.join(folder, 'game.js'),
    });
    await assertSmallSitePlays(t, folder);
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
