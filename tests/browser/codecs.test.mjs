// A page fetches a codec when it meets a file that needs it, and no other.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, describe, test } from 'node:test';
import * as esbuild from 'esbuild';
import * as vite from 'vite';

import { launchChromium, openPage, record, serve, until, waitForSound } from './harness/index.mjs';
import { assertPlaysFile, codecsFetched, FILES_OF_CODECS, fixture, openGameWith } from './support/codecs.mjs';
import { ASSETS_PATH, browserFor, SCRIPT_PATH, temporaryFolder, writeFiles } from './support/game.mjs';
import { gate, serveFile } from './support/servers.mjs';
import { installWorkletSpy } from './support/worklet-spy.mjs';

const browser = await browserFor(after, launchChromium);
const OPUS_PATHS = { cpp: `${SCRIPT_PATH}segue-opus.wasm`, npm: '/package/npm/segue-opus.wasm' };

const refuse = (site, url) => site.routes.set(url, (_, response) => response.writeHead(404).end());

for (const build of ['cpp', 'npm']) {
  describe(`codecs (${build})`, { concurrency: 2 }, () => {
    test('Vorbis and plain WAV need none', async (t) => {
      const game = await openGameWith(t, browser, 'stereo.ogg', { build });
      await assertPlaysFile(game, 'stereo.ogg');
      assert.deepEqual(codecsFetched(game.site), []);
    });

    for (const [codec, name] of Object.entries(FILES_OF_CODECS)) {
      test(`${name} plays as a track and as a sound, and fetches only ${codec}`, async (t) => {
        const game = await openGameWith(t, browser, name, { build });
        await assertPlaysFile(game, name);
        await game.call('define', { sounds: { effect: name } });
        await game.playOnceReady('effect');
        await game.expectProblems();
        assert.deepEqual(codecsFetched(game.site), [codec]);
      });
    }

    test('a module plays on the main thread too', async (t) => {
      const game = await openGameWith(t, browser, 'tune.it', { build, options: { useWorklet: false } });
      await game.call('playMusic', 'song');
      await game.unlock();
      // A busy page loses frames there, so only the level of the tune's sine is judged.
      const peak = Math.max(...(await game.firstSound(0.5)).left);
      assert.ok(Math.abs(peak - 0.195) < 0.005, `its peak is ${peak}`);
      await game.expectProblems(/"useWorklet" is off/);
    });

    test('Opus starts before all of its file has arrived', async (t) => {
      const game = await openGameWith(t, browser, 'stereo.opus', { build });
      const rest = gate();
      serveFile(game.site, `${ASSETS_PATH}stereo.opus`, fixture('stereo.opus'), {}, [{ stallAt: 0.4, until: rest }]);
      await game.call('playMusic', 'song');
      await game.unlock();
      await waitForSound(game.page);
      assert.equal((await game.call('loading')).done, false);
      rest.open();
      await until('the whole song', async () => (await game.call('loading')).done);
      await game.expectProblems();
    });

    test('a codec that the network lets down is tried again', async (t) => {
      const game = await openGameWith(t, browser, 'stereo.opus', { build });
      const codec = fs.readFileSync('build/web/npm/npm/segue-opus.wasm');
      serveFile(game.site, OPUS_PATHS[build], codec, {}, [{ status: 503 }]);
      await assertPlaysFile(game, 'stereo.opus');
      await game.expectProblems(/^warning: .*segue-opus\.wasm: .*503.*; trying again/);
    });

    test('a codec that the site lacks is named, and the file plays once it is there', async (t) => {
      const game = await openGameWith(t, browser, 'stereo.opus', { build });
      for (const url of [OPUS_PATHS[build], '/package/npm/embedded-opus.js']) refuse(game.site, url);
      await game.call('playMusic', 'song');
      await game.expectProblems(/^error: track "song": .*stereo\.opus: it is Opus, which needs segue-opus\.wasm.*404/);
      game.site.routes.clear();
      await game.call('reload');
      await assertPlaysFile(game, 'stereo.opus');
    });

    test('an engine that replaces one that failed has the codecs too', async (t) => {
      const game = await openGameWith(t, browser, 'tune.xm', { build, beforeScripts: [installWorkletSpy] });
      await assertPlaysFile(game, 'tune.xm');
      await game.page.peek(() =>
        window.inWorklet(() => {
          globalThis.spy.around = () => {
            globalThis.spy.around = undefined;
            throw new Error('killed by the test');
          };
        }),
      );
      await game.expectProblems(/rebuilding the output/);
      const hasNoGap = ({ left }) => left.every((sample, index) => sample !== 0 || left[index + 1] !== 0);
      await until('the song', async () => hasNoGap(await record(game.page, 0.1)));
      await game.expectProblems(/rebuilding the output/);
    });
  });
}

test('an offline render in a page has every codec', async (t) => {
  const { page } = await openGameWith(t, browser, 'stereo.mp3', { build: 'npm', starts: false });
  const peak = await page.peek(async (url) => {
    const song = await (await fetch(url)).arrayBuffer();
    const bank = new TextEncoder().encode('{"version": 1, "tracks": {"song": "song"}}');
    const { openOffline } = await import('/package/npm/browser.js');
    const audio = await openOffline({ bank: 'bank', read: (name) => (name === 'bank' ? bank : song) });
    audio.playMusic('song');
    return Math.max(...audio.render(20000));
  }, `${ASSETS_PATH}stereo.mp3`);
  assert.ok(peak > 0.05);
});

test('the npm package and the site carry the notices of libopus and libxmp', () => {
  for (const folder of ['npm', 'site']) {
    for (const name of ['libopus', 'libxmp']) {
      assert.match(fs.readFileSync(`build/web/${folder}/licenses/${name}.txt`, 'utf8'), /Copyright/);
    }
  }
});

describe('a bundled game that plays MP3', () => {
  /** `bundle` makes a site in `dist` from the project in its folder. Gives the names of the files that were fetched. */
  async function playBundled(t, options, bundle) {
    const root = temporaryFolder(t);
    fs.cpSync('build/web/npm', path.join(root, 'node_modules/segue-audio'), { recursive: true });
    const page = '<body><script type="module" src="./game.js"></script>';
    writeFiles(root, {
      'index.html': page,
      'game.js': `import { open } from 'segue-audio';
        open({ bank: 'audio.json', ${options} }).then((audio) => audio.playMusic('song'));`,
      'dist/index.html': page,
      'dist/audio.json': '{"version": 1, "tracks": {"song": "song.mp3"}}',
      'dist/song.mp3': fixture('stereo.mp3'),
    });
    await bundle(root);
    const site = await serve({ '/': path.join(root, 'dist') });
    t.after(() => site.close());
    const tab = await openPage(browser, site.url);
    t.after(() => tab.close());
    await tab.mouse.click(4, 4);
    await waitForSound(tab);
    assert.deepEqual([...tab.uncaught, ...tab.logged.filter((text) => text.startsWith('segue'))], []);
    return site.requests.map(({ file }) => path.basename(file)).join(' ');
  }

  /** `copies` are files of the package that the game serves itself. */
  const withEsbuild = (copies = [], external = []) => (root) => {
    for (const file of copies) fs.cpSync(`build/web/npm/${file}`, path.join(root, 'dist', path.basename(file)));
    return esbuild.build({ absWorkingDir: root, entryPoints: ['game.js'], bundle: true, outdir: 'dist', external });
  };
  const OWN_FILES = ['npm/segue.wasm', 'js/worklet.js'];
  const OWN_URLS = "wasmUrl: 'segue.wasm', workletUrl: 'worklet.js'";

  test('fetches that codec alone under Vite', async (t) => {
    const build = (root) => vite.build({ root, configFile: false, logLevel: 'error', build: { emptyOutDir: false } });
    const fetched = await playBundled(t, '', build);
    assert.deepEqual(fetched.match(/embedded|segue-(wav|flac|mp3|opus|tracker)/g), ['segue-mp3']);
  });

  test('uses the embedded copy under esbuild', (t) => playBundled(t, '', withEsbuild()));

  test('does so too if it serves only segue.wasm itself', (t) => playBundled(t, OWN_URLS, withEsbuild(OWN_FILES)));

  test('finds the codec beside its own segue.wasm', (t) =>
    playBundled(t, OWN_URLS, withEsbuild([...OWN_FILES, 'npm/segue-mp3.wasm'], ['./embedded-*'])));
});
