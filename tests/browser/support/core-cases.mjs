// What must hold in every browser. Each case takes the test's context and a browser.
import assert from 'node:assert/strict';

import { record, recordedFrames, recordFrom, until } from '../harness/index.mjs';
import { ASSETS_PATH, LEVELS, openGame, serveGame, SONG_SECONDS } from './game.mjs';
import { LATE_SECONDS, openLateScene } from './late-scene.mjs';
import { assertLosesNothing, countSilentFrames, playScene } from './losses.mjs';
import { gate, serveFile } from './servers.mjs';
import { assertLevel, assertUnbroken, counting, placeAt, RATE, slice, steady } from './signals.mjs';
import { stall } from './stall.mjs';

async function lockedGame(t, browser, setUp) {
  const game = await openGame(t, browser, setUp);
  await game.call('onScreenChanged', 'menu');
  await game.waitForStatus('waitingForGesture');
  return game;
}

async function assertMenuPlaysFromItsStart(game) {
  const recording = await game.firstSound(0.2);
  assert.equal(placeAt(recording, 0), 0);
  assertUnbroken(recording, SONG_SECONDS);
  await game.waitForStatus('playing');
}

const FADE_SECONDS = 3;

function assertCrossfadeIsWhole(recording) {
  const fadeStart = recording.right.findIndex((sample) => sample > 0);
  const { left, right } = slice(recording, fadeStart, fadeStart + FADE_SECONDS * RATE);
  assert.equal(left.length, FADE_SECONDS * RATE);
  const strayFromCurve = (side, curve) =>
    side.map((sample, index) => sample - LEVELS.menu * curve((Math.PI / 2) * (index / (FADE_SECONDS * RATE))));
  assertLevel(strayFromCurve(left, Math.cos), 0, 1e-4);
  assertLevel(strayFromCurve(right, Math.sin), 0, 1e-4);
}

export const coreCases = {
  async 'a 2 s stall in mid-crossfade loses nothing'(t, browser) {
    await assertLosesNothing(t, browser, async (scope) => {
      const game = await openGame(scope, browser, {
        files: { 'menu.wav': steady(1, LEVELS.menu, 0), 'map.wav': steady(1, 0, LEVELS.menu) },
        bank: { transitions: [{ fadeMs: 1000 * FADE_SECONDS }] },
      });
      await game.playMenu();
      const act = async () => {
        await game.call('onScreenChanged', 'map');
        await until('the crossfade', () => game.page.peek(() => window.audioTap.chunks.at(-1).right.at(-1) > 0));
        // The main thread carries downloads.
        await until('the whole song', async () => (await game.call('loading')).done);
        await game.page.peek(stall, 2000);
        await game.waitForLevel(0);
        await game.expectProblems();
      };
      return { game, act, assertWhole: assertCrossfadeIsWhole };
    });
  },

  async "a late worklet leaves a gap at the sound server, though the page's own samples are whole"(t, browser) {
    const scene = await openLateScene(t, browser);
    const heard = await playScene(browser, scene);
    if (!heard) return t.skip('pulseaudio is not installed');
    assert.throws(() => scene.assertWhole(heard), /the track is at/);
    assert.ok(countSilentFrames(heard) > (LATE_SECONDS / 2) * RATE, `${countSilentFrames(heard)} frames were lost`);
  },

  async 'a click unlocks sound though its handlers stop propagation'(t, browser) {
    const game = await lockedGame(t, browser);
    await game.page.peek(() => {
      for (const type of ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'click']) {
        document.addEventListener(type, (event) => event.stopImmediatePropagation(), { capture: true });
      }
    });
    await game.page.mouse.click(4, 4);
    await assertMenuPlaysFromItsStart(game);
  },

  async 'a key unlocks sound after Escape has failed to'(t, browser) {
    const game = await lockedGame(t, browser);
    await game.page.keyboard.press('Escape');
    assert.equal(await game.call('status'), 'waitingForGesture');
    await game.page.keyboard.press('a');
    await assertMenuPlaysFromItsStart(game);
  },

  async 'a touch alone unlocks sound'(t, browser) {
    const game = await lockedGame(t, browser, { page: { hasTouch: true } });
    // As SDL does, which keeps the browser from following a touch with mouse events.
    await game.page.peek(() => addEventListener('touchstart', (event) => event.preventDefault(), { passive: false }));
    await game.page.touchscreen.tap(4, 4);
    await assertMenuPlaysFromItsStart(game);
  },

  async 'a song starts on its first part, outlasts a dropped connection, and is then whole'(t, browser) {
    const site = await serveGame(t);
    const [drop, rest] = [gate(), gate()];
    const faults = [
      { cutAt: 0.5, until: drop },
      { stallAt: 0.1, until: rest },
    ];
    const song = serveFile(site, `${ASSETS_PATH}menu.wav`, counting(2, LEVELS.menu), { ranges: true }, faults);
    const game = await openGame(t, browser, { site });
    await game.call('onScreenChanged', 'menu');
    await game.unlock();
    await game.waitForEvent('trackStarted', 'menu');
    drop.open();
    await game.expectProblems(/menu\.wav: its download broke off/);
    await until('its data to run out', async () => (await game.call('nowPlaying')).state === 'loading');
    rest.open();
    await until('the whole song', async () => (await game.call('nowPlaying')).lengthSeconds === 2);
    await game.waitForLevel(LEVELS.menu);
    assertUnbroken(await record(game.page, 2.1), 2);
    assert.equal(song.requests[1].status, 206);
    await game.expectProblems(/broke off/);
  },

  async "a change of the game's music leaves a channel's every frame alone"(t, browser) {
    const game = await openGame(t, browser, {
      files: { 'menu.wav': steady(1, 0.25, 0), 'map.wav': steady(1, 0, 0), 'birds.wav': counting(1, 0.125) },
      bank: { tracks: { birds: 'birds.wav' }, channels: { air: { rules: [{ play: 'birds' }] } } },
    });
    await game.call('preload', ['menu', 'map', 'birds']);
    await game.call('onScreenChanged', 'menu');
    await game.unlock();
    await game.waitForLevel(0.375);
    const mark = await recordedFrames(game.page);
    await game.call('onScreenChanged', 'map');
    await game.waitForLevel(0.125);
    // Only the birds are on the right, which counts their frames.
    const { right } = await recordFrom(game.page, mark);
    assertUnbroken({ left: right.map(() => 0.125), right }, 1);
    assert.equal((await game.waitForEvent('trackStarted', 'birds')).channel, 'air');
    await game.call('stopMusic', { channel: 'air' });
    await game.waitForLevel(0);
    await game.expectProblems();
  },

  async 'a volume applied just before a reload is in force from the first sample'(t, browser) {
    const game = await openGame(t, browser);
    await game.waitForStatus('waitingForGesture');
    await game.page.peek(() => {
      // The worst case: the page is gone before any answer from IndexedDB can reach it.
      Object.defineProperty(IDBRequest.prototype, 'onsuccess', { set() {} });
      window.audio.applySettings({ musicVolume: 0.4 });
    });
    await game.reload();
    await game.call('onScreenChanged', 'menu');
    await game.unlock();
    const recording = await game.firstSound(0.2);
    assert.equal(placeAt(recording, 0), 0);
    assertLevel(recording.left, 0.4 * LEVELS.menu);

    await until('the save to finish', () =>
      game.page.peek(() => !Object.keys(localStorage).join().includes('unsaved')),
    );
    await game.page.peek(() => localStorage.clear());
    await game.reload();
    await until('the saved volume', async () => (await game.call('settings')).musicVolume === 0.4);
    await game.expectProblems();
  },

  async 'the npm package gives the saved settings on opening, and its events keep time'(t, browser) {
    const game = await openGame(t, browser, {
      build: 'npm',
      bank: { tracks: { menu: { file: 'menu.wav', bpm: 480 } } },
    });
    await game.save({ soundEffectsVolume: 0.3 });
    await game.reload();
    assert.equal(await game.page.peek(() => window.settingsOnOpening.soundEffectsVolume), 0.3);
    await game.playMenu();
    await until('some beats', async () => (await game.countEvents('beat')) > 8);
    const { latencySeconds } = await game.call('inspect');
    assert.ok(latencySeconds < 0.5, `the speakers seem to be ${latencySeconds} s behind`);
    await game.expectProblems();
  },
};
