import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';

import { INSECURE_HOST, launchChromium, record, until } from './harness/index.mjs';
import { browserFor, LEVELS, openGame, SCRIPT_PATH, serveGame, SONG_SECONDS } from './support/game.mjs';
import { assertLevel, assertUnbroken, placeAt } from './support/signals.mjs';

const browser = await browserFor(after, launchChromium);
const FALLBACKS = { cpp: 'playing through SDL2_mixer', npm: 'mixing on the main thread' };

const refuse = (site, path) => site.routes.set(path, (_, response) => response.writeHead(404).end());

describe('with no AudioWorklet', { concurrency: 2 }, () => {
  for (const [build, fallback] of Object.entries(FALLBACKS)) {
    test(`a page on plain http waits for a gesture, plays, and says how (${build})`, async (t) => {
      const game = await openGame(t, browser, { build, host: INSECURE_HOST });
      assert.equal(await game.page.peek(() => isSecureContext), false);
      await game.call('onScreenChanged', 'menu');
      await game.waitForStatus('waitingForGesture');
      await until('the song to load', async () => (await game.call('inspect')).trackBytes > 0);
      await game.call('playSound', 'click');
      await game.unlock();
      const recording = await game.firstSound(0.5);
      assert.equal(placeAt(recording, 0), 0);
      assertUnbroken(recording, SONG_SECONDS);
      assertLevel(recording.left, LEVELS.menu);

      await game.call('onScreenChanged', 'map');
      await game.waitForLevel(LEVELS.map);
      await game.call('playSound', 'click');
      await game.waitForEvent('soundStarted', 'click');
      await game.expectProblems(new RegExp(`^warning: an AudioWorklet needs https or localhost; ${fallback}`));
    });

    test(`useWorklet: false does the same on a secure page (${build})`, async (t) => {
      const game = await openGame(t, browser, { build, options: { useWorklet: false } });
      await game.playMenu();
      await game.expectProblems(new RegExp(`^warning: "useWorklet" is off; ${fallback}`));
      assert.ok(!game.site.requests.some(({ url }) => url.endsWith('segue-engine.wasm')));
    });
  }

  for (const file of ['segue-engine.wasm', 'segue-worklet.js']) {
    test(`a site that lacks ${file} names it, and plays through SDL2_mixer`, async (t) => {
      const site = await serveGame(t);
      refuse(site, SCRIPT_PATH + file);
      const game = await openGame(t, browser, { site });
      await game.playMenu();
      await game.expectProblems(new RegExp(`${SCRIPT_PATH}${file}: .*; ${FALLBACKS.cpp}`));
    });
  }

  test("SDL's context is unlocked again after an interruption", async (t) => {
    const game = await openGame(t, browser, { host: INSECURE_HOST });
    await game.playMenu();
    await game.page.peek(() => window.audioTap.contexts.at(-1).suspend());
    await game.waitForStatus('waitingForGesture');
    await game.unlock();
    await game.waitForLevel(LEVELS.menu);
    assertLevel((await record(game.page, 0.1)).left, LEVELS.menu);
  });
});
