// The npm package's `open`: where it finds its own files, and how it is called off.
import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';

import { launchChromium, openPage, until } from './harness/index.mjs';
import { browserFor, openGame, PAGE_PATH, serveGame } from './support/game.mjs';

const browser = await browserFor(after, launchChromium);

const requested = (site, name) => site.requests.filter(({ url }) => url.includes(name)).map(({ url }) => url);
const refuse = (site, path) => site.routes.set(path, (_, response) => response.writeHead(404).end());

/** A page that has the package's `open` as `window.openSegue`, and has not called it. */
async function blankPage(t, site) {
  const page = await openPage(browser, new URL(PAGE_PATH, site.url).href);
  t.after(() => page.close());
  await page.peek(async () => void (window.openSegue = (await import('/package/npm/browser.js')).open));
  return page;
}

describe('opening the npm package', { concurrency: 2 }, () => {
  test('wasmUrl and workletUrl are used as given, and the embedded copies are left alone', async (t) => {
    const options = { wasmUrl: '/package/npm/segue.wasm?v=2', workletUrl: '/package/js/worklet.js?v=3' };
    const game = await openGame(t, browser, { build: 'npm', options });
    await game.playMenu();
    assert.deepEqual(requested(game.site, '.wasm'), [options.wasmUrl]);
    assert.ok(requested(game.site, 'worklet').includes(options.workletUrl));
    assert.deepEqual(requested(game.site, 'embedded'), []);
    await game.expectProblems();
  });

  test('a wrong workletUrl is named, and the music plays on the main thread', async (t) => {
    const game = await openGame(t, browser, { build: 'npm', options: { workletUrl: '/gone.js' } });
    await game.playMenu();
    await game.expectProblems(/^warning: \/gone\.js: it could not be loaded .*main thread/);
  });

  test('a wrong wasmUrl, or a module and a copy that are both missing, reject with the URL', async (t) => {
    const site = await serveGame(t);
    const page = await blankPage(t, site);
    const failureOf = (options) => page.peek((given) => window.openSegue(given).catch(String), options);
    assert.match(await failureOf({ wasmUrl: '/gone.wasm' }), /segue: \/gone\.wasm: no such file/);
    for (const name of ['segue.wasm', 'embedded-module.js']) refuse(site, `/package/npm/${name}`);
    assert.match(await failureOf({}), /segue: http:.*\/package\/npm\/segue\.wasm: no such file/);
  });

  test("an effect that runs twice, as under React's StrictMode, leaves one engine", async (t) => {
    const page = await blankPage(t, await serveGame(t));
    const outcomes = await page.peek(() => {
      const mount = () => {
        const controller = new AbortController();
        const opening = window.openSegue({ game: 'test-game', signal: controller.signal });
        window.unmount = () => controller.abort();
        return opening.then((audio) => (window.audio = audio) && 'opened').catch(({ name }) => name);
      };
      const first = mount();
      window.unmount();
      return Promise.all([first, mount()]);
    });
    assert.deepEqual(outcomes, ['AbortError', 'opened']);
    const contexts = () => page.peek(() => window.audioTap.contexts.map(({ state }) => state));
    assert.deepEqual(await contexts(), ['suspended']);

    await page.peek(() => window.unmount());
    await until('the context to close', async () => (await contexts())[0] === 'closed');
    assert.deepEqual(page.uncaught, []);
  });

  test('an abort does not wait for a download that hangs, and an earlier one downloads nothing', async (t) => {
    const site = await serveGame(t);
    let downloads = 0;
    site.routes.set('/package/npm/segue.wasm', () => new Promise(() => downloads++));
    const page = await blankPage(t, site);
    assert.equal(
      await page.peek(() => window.openSegue({ signal: AbortSignal.abort('early') }).catch(String)),
      'early',
    );
    assert.equal(downloads, 0);
    const timingOut = () => window.openSegue({ signal: AbortSignal.timeout(100) }).catch(({ name }) => name);
    assert.equal(await page.peek(timingOut), 'TimeoutError');
  });
});
