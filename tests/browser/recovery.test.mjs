import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';

import { launchChromium, record, recordedFrames, recordFrom, until } from './harness/index.mjs';
import { browserFor, LEVELS, openGame, SONG_SECONDS } from './support/game.mjs';
import { assertLevel, assertUnbroken, counting, placeAt, RATE } from './support/signals.mjs';
import { installWorkletSpy } from './support/worklet-spy.mjs';

const browser = await browserFor(after, launchChromium);
const LONG_SONG = { 'menu.wav': counting(10, LEVELS.menu) };

/** The song goes on from within half a second of where it broke off: the engine reports only now and then. */
async function assertCarriesOn(game, placeBefore, mark, level) {
  const isBack = ({ wanted, from }) => {
    const { start, left } = window.audioTap.chunks.at(-1);
    return start > from && left.every((sample) => Math.abs(sample - wanted) < 1e-3);
  };
  await until('the song to come back', () => game.page.peek(isBack, { wanted: level, from: mark }));
  const recording = await recordFrom(game.page, mark);
  const firstSteady = recording.left.findIndex((sample) => Math.abs(sample - level) < 1e-4);
  const jump = placeAt(recording, firstSteady) - placeBefore;
  assert.ok(Math.abs(jump) < RATE / 2, `it jumped by ${jump} frames`);
}

async function lastPlace(game, level) {
  const recording = await recordFrom(game.page, 0);
  return placeAt(
    recording,
    recording.left.findLastIndex((sample) => Math.abs(sample - level) < 1e-4),
  );
}

function killWorklet() {
  return window.inWorklet(() => {
    globalThis.spy.around = (kind, action) => {
      if (kind !== 'quantum') return action();
      globalThis.spy.around = undefined;
      throw new Error('killed by the test');
    };
  });
}

describe('locks and faults of the output', { concurrency: 2 }, () => {
  test('500 early effects play none, and the last song asked for starts from its beginning', async (t) => {
    const game = await openGame(t, browser);
    await game.waitForStatus('waitingForGesture');
    await until('the click to load', async () => (await game.call('inspect')).soundBytes > 0);
    await game.page.peek(async () => {
      for (let count = 0; count < 500; count++) {
        window.audio.playSound('click');
        window.audio.onScreenChanged(count % 2 ? 'map' : 'menu');
        if (count % 10 < 2) await new Promise((resolve) => setTimeout(resolve));
      }
    });
    await game.unlock();
    const recording = await game.firstSound(0.3);
    assert.equal(placeAt(recording, 0), 0);
    assertLevel(recording.left, LEVELS.map);
    await game.expectProblems();
  });

  test('each interruption ends with a gesture or on becoming visible, and drops its effects', async (t) => {
    const game = await openGame(t, browser);
    await game.playMenu();
    const mark = await recordedFrames(game.page);
    const endings = [
      () => game.page.mouse.click(4, 4),
      () => game.page.peek(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))),
      () => game.page.keyboard.press('a'),
    ];
    for (const end of endings) {
      await game.page.peek(async () => {
        // Safari's name for it.
        const [context] = window.audioTap.contexts;
        await context.suspend();
        Object.defineProperty(context, 'state', { value: 'interrupted', configurable: true });
        context.resume = () => delete context.state && AudioContext.prototype.resume.call(context);
      });
      await game.waitForStatus('waitingForGesture');
      await game.call('playSound', 'click');
      await end();
      await game.waitForStatus('playing');
      await record(game.page, 0.1);
    }
    const recording = await recordFrom(game.page, mark);
    assertUnbroken(recording, SONG_SECONDS);
    assertLevel(recording.left, LEVELS.menu);
    await game.expectProblems();
  });

  test('a context that has run, and that a gesture does not resume, is replaced', async (t) => {
    const game = await openGame(t, browser, { files: LONG_SONG });
    await game.playMenu();
    await record(game.page, 1);
    await game.page.peek(async () => {
      const [context] = window.audioTap.contexts;
      await context.suspend();
      context.resume = () => new Promise(() => {});
      // Neither of these is the player's doing.
      document.body.click();
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve, 1500));
    });
    assert.equal(await game.page.peek(() => window.audioTap.contexts.length), 1);

    const [place, mark] = [await lastPlace(game, LEVELS.menu), await recordedFrames(game.page)];
    await game.unlock();
    await assertCarriesOn(game, place, mark, LEVELS.menu);
    await game.expectProblems(/^warning: a gesture did not bring the sound back/);
  });

  test('a frozen clock gets a new context, at another rate too, with the song, its place and the volume', async (t) => {
    const game = await openGame(t, browser, { files: LONG_SONG });
    await game.playMenu();
    await game.call('previewSettings', { musicVolume: 0.5 });
    await record(game.page, 1);
    await game.page.peek(async () => {
      const [context] = window.audioTap.contexts;
      Object.defineProperty(context, 'state', { value: 'running' });
      await context.suspend();
      window.deviceRate = 44100;
    });
    const level = LEVELS.menu / 2;
    const [place, mark] = [await lastPlace(game, level), await recordedFrames(game.page)];
    await until('a new context', () => game.page.peek(() => window.audioTap.rate === 44100));
    await assertCarriesOn(game, place, mark, level);

    const recording = await record(game.page, 0.5);
    const speed = (placeAt(recording, -1) - placeAt(recording, 0)) / (0.5 * RATE);
    assert.ok(Math.abs(speed - 1) < 0.005, `it plays at ${speed} times its speed`);
    await game.expectProblems(/^warning: the audio clock froze/);
  });

  for (const build of ['cpp', 'npm']) {
    test(`a dead worklet is replaced, with the held song and the effects (${build})`, async (t) => {
      const game = await openGame(t, browser, {
        build,
        files: LONG_SONG,
        bank: { pause: { play: 'map' } },
        beforeScripts: [installWorkletSpy],
      });
      await game.playMenu();
      await record(game.page, 1);
      const place = await lastPlace(game, LEVELS.menu);
      await game.call('onGamePaused');
      await game.waitForLevel(LEVELS.map);
      const heldNear = Math.max(place, await lastPlace(game, LEVELS.menu));

      await game.page.peek(killWorklet);
      await game.expectProblems(/^warning: the audio engine failed/);
      await record(game.page, 0.1);
      await game.waitForLevel(LEVELS.map);
      const mark = await recordedFrames(game.page);
      await game.call('onGameResumed');
      await assertCarriesOn(game, heldNear, mark, LEVELS.menu);
      await game.playOnceReady('click');
    });
  }

  test('a worklet that stops without a word is replaced', async (t) => {
    const game = await openGame(t, browser, { beforeScripts: [installWorkletSpy] });
    await game.playMenu();
    await game.page.peek(() =>
      window.inWorklet(() => {
        const { instances } = globalThis.spy;
        globalThis.spy.around = (_, action) => (instances.length > 1 ? action() : true);
      }),
    );
    await game.waitForLevel(0);
    await game.waitForLevel(LEVELS.menu);
    assertUnbroken(await record(game.page, 0.2), SONG_SECONDS);
    await game.expectProblems(/^warning: the audio engine stopped answering/);
  });

  test('with no sound device it says so once, runs silent and still saves', async (t) => {
    const noDevice = () => {
      window.AudioContext = function () {
        throw new DOMException('no audio hardware', 'NotSupportedError');
      };
    };
    const game = await openGame(t, browser, { beforeScripts: [noDevice] });
    await game.call('onScreenChanged', 'menu');
    await game.waitForStatus('noDevice');
    await game.page.mouse.click(4, 4);
    await game.call('playSound', 'click');
    await game.call('applySettings', { masterVolume: 0.3 });
    await game.expectProblems(/^error: no sound device \(no audio hardware\)/);
    await game.reload();
    await until('the saved volume', async () => (await game.call('settings')).masterVolume === 0.3);
  });
});
