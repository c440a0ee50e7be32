// The npm package's `ready`, `preload` and `resolveUrl` in a page. package-calls.test.mjs has them offline.
import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';

import { launchChromium, serve, until } from './harness/index.mjs';
import { ASSETS_PATH, browserFor, LEVELS, openGame, serveGame } from './support/game.mjs';
import { gate, serveFile } from './support/servers.mjs';
import { counting, steady } from './support/signals.mjs';

const browser = await browserFor(after, launchChromium);
const SONG = counting(1, LEVELS.map);

describe('loading with the npm package', { concurrency: 2 }, () => {
  test('ready and preload tell of progress and of failures, with no gesture and no update', async (t) => {
    const site = await serveGame(t, { bank: { tracks: { gone: 'gone.wav' }, sounds: { lost: 'lost.wav' } } });
    const rest = gate();
    const song = serveFile(site, `${ASSETS_PATH}map.wav`, SONG, {}, [{ stallAt: 0.5, until: rest }]);
    const game = await openGame(t, browser, { site, build: 'npm', options: { autoUpdate: false } });
    await game.page.peek(() => {
      window.steps = [];
      window.loaded = window.audio.preload(['map', 'gone'], { onProgress: (step) => window.steps.push(step) });
    });
    const ready = await game.page.peek(() => window.audio.ready);
    assert.deepEqual([ready.done, ready.filesFailed], [true, 1]);
    await until('half of it', () => game.page.peek((half) => window.steps.at(-1).bytesDone >= half, SONG.length / 2));
    rest.open();
    const last = await game.page.peek(() => window.loaded);
    assert.deepEqual([last.done, last.filesFailed, last.bytesDone], [true, 1, last.bytesExpected]);
    assert.deepEqual(await game.page.peek(() => window.steps.at(-1)), last);
    assert.deepEqual(await game.problems(), []);

    await game.call('onScreenChanged', 'map');
    await game.unlock();
    await game.waitForLevel(LEVELS.map);
    assert.equal(song.requests.length, 1);
    await game.call('update');
    await game.waitForEvent('loaded', 'map');
  });

  test('a sound that is played the moment that ready resolves is heard', async (t) => {
    const site = await serveGame(t, {
      files: { 'fanfare.wav': steady(5, 0.3, 0) },
      bank: { sounds: { fanfare: 'fanfare.wav' } },
    });
    const held = gate();
    site.routes.set(`${ASSETS_PATH}fanfare.wav`, () => held);
    const game = await openGame(t, browser, { site, build: 'npm' });
    await game.unlock();
    await game.page.peek(() => void window.audio.ready.then(() => window.audio.playSound('fanfare')));
    held.open();
    await game.waitForLevel(0.3);
    await game.expectProblems();
  });

  test('half of a file from another origin shows as half', async (t) => {
    const other = await serve({});
    t.after(() => other.close());
    serveFile(other, '/song.wav', SONG, {}, [{ stallAt: 0.5 }]);
    const game = await openGame(t, browser, { build: 'npm' });
    await game.call('define', { tracks: { song: `${other.url}song.wav` } });
    await game.page.peek(() => void window.audio.preload('song'));
    await until('half of it', async () => (await game.call('loading', 'song')).bytesDone >= SONG.length / 2);
    assert.equal((await game.call('loading', 'song')).bytesExpected, SONG.length);
  });

  test('an abort rejects and ends the download; unload and close resolve what is waiting', async (t) => {
    const site = await serveGame(t);
    const song = serveFile(site, `${ASSETS_PATH}map.wav`, SONG, {}, Array(3).fill({ hang: true }));
    serveFile(site, `${ASSETS_PATH}click.wav`, SONG, {}, [{ hang: true }]);
    const game = await openGame(t, browser, { site, build: 'npm' });
    const endings = [
      [() => window.controller.abort('no more'), 'no more'],
      [() => window.audio.unload('map'), false],
      [() => window.audio.close(), false],
    ];
    for (const [index, [end, outcome]] of endings.entries()) {
      await game.page.peek(() => {
        const { signal } = (window.controller = new AbortController());
        window.audio.preload('map', { signal });
        window.outcome = window.audio.preload('map', { signal }).then(({ done }) => done, String);
      });
      await until('the request', () => song.requests[index]);
      await game.page.peek(end);
      assert.equal(await game.page.peek(() => window.outcome), outcome);
      await until('its end', () => song.requests[index].isAborted);
    }
    assert.equal((await game.page.peek(() => window.audio.ready)).done, false);
    await game.expectProblems();
  });

  test("resolveUrl has a say in the bank's names, and not in a full URL", async (t) => {
    const site = await serveGame(t, {
      files: { 'a #1.wav': steady(0.1, 0.1, 0), 'full.wav': steady(0.1, 0.1, 0) },
      bank: { sounds: { odd: 'a #1.wav', bad: 'bad.wav' } },
    });
    const setOptions = () => {
      const resolveUrl = async (path, url) => {
        if (path === 'bad.wav') throw new Error('not signed');
        return path === 'click.wav' ? `${path}?v=2` : `${url}?key=a%2Fb`;
      };
      window.moreOptions = { resolveUrl };
    };
    const game = await openGame(t, browser, { site, build: 'npm', beforeScripts: [setOptions] });
    await game.call('define', { tracks: { full: new URL(`${ASSETS_PATH}full.wav`, site.url).href } });
    await game.call('preload', 'full');
    await game.page.peek(() => window.audio.ready);
    const urls = site.requests.filter(({ url }) => url.startsWith(ASSETS_PATH));
    assert.deepEqual(urls.map(({ url }) => url.slice(ASSETS_PATH.length)).sort(), [
      'a%20%231.wav?key=a%2Fb',
      'audio.json',
      'click.wav?v=2',
      'full.wav',
    ]);
    await game.expectProblems(/bad\.wav: "resolveUrl" failed \(not signed\)/);
  });
});
