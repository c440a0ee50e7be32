import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import path from 'node:path';
import { after, describe, test } from 'node:test';

import { launchChromium, record, recordedFrames, recordFrom, until } from './harness/index.mjs';
import { browserFor, LEVELS, openGame, SONG_SECONDS } from './support/game.mjs';
import { assertLevel, assertUnbroken, counting, isSilent, placeAt, RATE, slice, steady } from './support/signals.mjs';
import { stall } from './support/stall.mjs';
import { installWorkletSpy, workletMemoryBytes } from './support/worklet-spy.mjs';

const MEGABYTE = 2 ** 20;
const browser = await browserFor(after, launchChromium);

// By itself: each track must be fetched while the one before plays, and other tests can hold up the server.
test('in a hidden tab with no update, a playlist advances with no gap and a fade ends', async (t) => {
  const levels = [0.1, 0.2, 0.3, 0.4];
  const names = levels.map((level) => `part${level}`);
  const game = await openGame(t, browser, {
    options: { autoUpdate: false },
    files: Object.fromEntries(levels.map((level, index) => [`${names[index]}.wav`, counting(1, level)])),
    bank: {
      tracks: Object.fromEntries(names.map((name) => [name, `${name}.wav`])),
      playlists: { album: { tracks: names, order: 'sequence', advance: true } },
    },
    beforeScripts: [
      () => {
        // Browsers throttle a hidden tab's timers. These never fire at all.
        window.setInterval = window.setTimeout = window.requestAnimationFrame = () => 0;
        Object.defineProperty(document, 'hidden', { value: true });
      },
    ],
  });
  await game.call('playMusic', 'album');
  await game.unlock();
  const recording = await game.firstSound(3.25);
  assertUnbroken(recording, 1);
  levels.forEach((level, index) => assertLevel(slice(recording, index * RATE, (index + 1) * RATE).left, level));
  await game.call('stopMusic', { fadeMs: 200 });
  await game.waitForLevel(0);
});

describe('playback', { concurrency: 2 }, () => {
  test('an intro plays once, and its loop has no gap', async (t) => {
    const loop = { start: 1000, end: 5801 };
    const game = await openGame(t, browser, { bank: { tracks: { menu: { file: 'menu.wav', loop } } } });
    await game.playMenu();
    const recording = await game.firstSound(0.5);
    recording.left.forEach((_, index) => {
      const due = index < loop.end ? index : loop.start + ((index - loop.start) % (loop.end - loop.start));
      assert.equal(placeAt(recording, index), due);
    });
  });

  test('resuming goes on with the frame after the last one heard', async (t) => {
    const game = await openGame(t, browser);
    await game.playMenu();
    const mark = await recordedFrames(game.page);
    await game.call('onGamePaused');
    await game.waitForLevel(0);
    await game.call('onGameResumed');
    await game.waitForLevel(LEVELS.menu);

    const { left, right } = await recordFrom(game.page, mark);
    const isHeard = (_, index) => left[index] !== 0;
    const heard = { left: left.filter(isHeard), right: right.filter(isHeard) };
    const skipped = (placeAt(heard, -1) - placeAt(heard, 0) + 1 - heard.left.length) % (SONG_SECONDS * RATE);
    // Each of the two fades may spend one frame at a gain of exactly 0.
    assert.ok(skipped >= 0 && skipped <= 2, `${skipped} frames were skipped`);
  });

  test('a stalled page finds one report waiting, and all its events', async (t) => {
    const game = await openGame(t, browser, {
      bank: { tracks: { menu: { file: 'menu.wav', bpm: 600 } } },
      beforeScripts: [installWorkletSpy],
    });
    await game.playMenu();
    await game.page.peek(() =>
      window.inWorklet(() => {
        const { postMessage } = MessagePort.prototype;
        globalThis.reportTimes = [];
        MessagePort.prototype.postMessage = function (message, transfer) {
          if (message?.report) globalThis.reportTimes.push(Date.now());
          postMessage.call(this, message, transfer);
        };
      }),
    );
    const reportTimes = () => game.page.peek(() => window.inWorklet(() => globalThis.reportTimes));
    // A spy that sees no reports would find none piled up, too.
    await until('reports before the stall', async () => (await reportTimes()).length > 2);
    const [start, end] = await game.page.peek(`() => [Date.now(), (${stall})(1000) ?? Date.now()]`);
    await until('reports after the stall', async () => (await reportTimes()).at(-1) > end);
    const sentDuringStall = (await reportTimes()).filter((time) => time > start && time < end);
    assert.ok(sentDuringStall.length <= 1, `${sentDuringStall.length} reports piled up`);

    const beatFrames = () => window.events.filter(({ type }) => type === 'beat').map(({ frame }) => frame);
    await until('the beats', async () => (await game.page.peek(beatFrames)).length > 15);
    const frames = await game.page.peek(beatFrames);
    assert.deepEqual(
      frames,
      Array.from(frames, (_, beat) => frames[0] + (beat * RATE) / 10),
    );
  });

  test("while a long effect is being copied, others play at once, and it and a rule's wait", async (t) => {
    const game = await openGame(t, browser, {
      files: { 'long.wav': steady(30, 0, 0) },
      bank: { rules: [{ when: { screen: 'victory' }, sound: 'fanfare' }] },
    });
    await game.unlock();
    await game.playOnceReady('click');
    // That may have taken several clicks, whose events are still on their way to the speakers.
    await until('the last click to end', () => game.page.peek(() => !window.attempt.playing()));
    const { frame: mark } = await game.call('inspect');
    await game.page.peek(() => {
      const { postMessage } = MessagePort.prototype;
      MessagePort.prototype.postMessage = function (message, transfer) {
        if (message.asset && !window.sounds) {
          window.sounds = [];
          queueMicrotask(() => (window.sounds = ['long', 'click'].map((name) => window.audio.playSound(name))));
        }
        postMessage.call(this, message, transfer);
      };
      window.audio.define({ sounds: { long: 'long.wav', fanfare: 'long.wav' } });
      window.audio.onScreenChanged('victory');
    });
    await game.waitForEvent('soundStarted', 'fanfare');
    const soundsSince = (first) =>
      window.events.filter(({ type, frame }) => type !== 'soundFinished' && frame >= first).map(({ sound }) => sound);
    await game.waitForEvent('soundStarted', 'long');
    const [first, ...later] = await game.page.peek(soundsSince, mark);
    assert.deepEqual([first, later.sort()], ['click', ['fanfare', 'long']]);
  });

  test('a 10-minute song costs the engine about the size of its file', async (t) => {
    const game = await openGame(t, browser, {
      bank: { tracks: { map: 'long.ogg' } },
      beforeScripts: [installWorkletSpy],
    });
    const [piece, song] = ['piece.ogg', 'long.ogg'].map((name) => path.join(game.site.assets, name));
    const ffmpeg = (...options) => execFileSync('ffmpeg', ['-v', 'error', ...options]);
    ffmpeg('-f', 'lavfi', '-i', 'anoisesrc=d=5:r=48000:a=0.2', '-ac', '2', '-c:a', 'libvorbis', '-q:a', '5', piece);
    ffmpeg('-stream_loop', '120', '-i', piece, '-c', 'copy', song);
    await game.unlock();
    const before = await workletMemoryBytes(game);
    await game.call('onScreenChanged', 'map');
    assert.ok(!isSilent(await game.firstSound(0.2)));
    await until('its length', async () => (await game.call('nowPlaying')).lengthSeconds >= 600);
    // The worklet takes in 50 MB a second.
    await record(game.page, 0.5);
    const growthBytes = (await workletMemoryBytes(game)) - before;
    assert.ok(growthBytes < statSync(song).size + MEGABYTE, `${growthBytes} bytes for ${statSync(song).size}`);
  });

  /** Like a wireless headset. As in a real browser, the timestamp is 0 until the first sound has reached it. */
  function delaySpeakers() {
    AudioContext.prototype.getOutputTimestamp = function () {
      return { contextTime: Math.max(0, this.currentTime - 0.5), performanceTime: performance.now() };
    };
    // Only the timestamp tells of the delay after that, so that each of the two is tried by itself.
    const get = function () {
      return this.currentTime > 0.5 ? 0 : 0.5;
    };
    Object.defineProperty(AudioContext.prototype, 'outputLatency', { get });
  }

  test('the position and the events are those at the speakers, from the first moment', async (t) => {
    const game = await openGame(t, browser, { beforeScripts: [delaySpeakers] });
    await game.playMenu();
    await game.waitForEvent('trackStarted', 'menu');
    const { start, before, position, after } = await game.page.peek(() => {
      const [context] = window.audioTap.contexts;
      const { contextFrame, left } = window.audioTap.chunks.find((chunk) => chunk.left.at(-1) !== 0);
      return {
        start: (contextFrame + left.findIndex((sample) => sample !== 0)) / context.sampleRate,
        before: context.currentTime,
        position: window.audio.nowPlaying().positionSeconds,
        after: context.currentTime,
      };
    });
    // The clock is smoothed, over at most 0.1 s.
    assert.ok(after - start > 0.39, 'the event came before its sound');
    const [earliest, latest] = [before - start - 0.5, after - start - 0.5];
    assert.ok(position > earliest - 0.11 && position < latest + 0.11, `${position} is not in ${earliest} to ${latest}`);
  });

  test('without the focus it is silent, if the player asks, and the music keeps its time', async (t) => {
    const game = await openGame(t, browser, { options: { settings: { muteWhenUnfocused: true } } });
    await game.playMenu();
    const setFocus = (hasFocus) => {
      document.hasFocus = () => hasFocus;
      dispatchEvent(new Event(hasFocus ? 'focus' : 'blur'));
    };
    const mark = await recordedFrames(game.page);
    await game.page.peek(setFocus, false);
    await until('silence', async () => isSilent(await record(game.page, 0.1)));
    await game.page.peek(setFocus, true);
    await game.waitForLevel(LEVELS.menu);
    const recording = await recordFrom(game.page, mark);
    assert.equal(placeAt(recording, -1), (placeAt(recording, 0) + recording.left.length - 1) % (SONG_SECONDS * RATE));
  });

  test('closing the service closes its context, even while it is loading', async (t) => {
    const game = await openGame(t, browser);
    await game.playMenu();
    await game.call('close');
    await game.page.peek((options) => window.start(options).then(() => window.audio.close()), game.options);
    await until('both contexts to close', () =>
      game.page.peek(() => window.audioTap.contexts.map(({ state }) => state).join() === 'closed,closed'),
    );
    assert.deepEqual(await game.problems(), []);
  });

  test("the npm package plays into the game's own context and node, and leaves them open", async (t) => {
    const makeOwnOutput = () => {
      const context = new AudioContext();
      const destination = new GainNode(context, { gain: 0.5 });
      destination.connect(context.destination);
      window.moreOptions = { audioContext: context, destination };
    };
    const game = await openGame(t, browser, { build: 'npm', beforeScripts: [makeOwnOutput] });
    await game.call('onScreenChanged', 'menu');
    await game.unlock();
    await game.waitForLevel(LEVELS.menu / 2);
    await game.call('close');
    await game.waitForLevel(0);
    assert.deepEqual(await game.page.peek(() => window.audioTap.contexts.map(({ state }) => state)), ['running']);
    await game.expectProblems();
  });

  test('a game with a mixer of its own gets samples from render', async (t) => {
    const game = await openGame(t, browser, { options: { mixerRate: RATE } });
    await game.call('onScreenChanged', 'menu');
    await until('the music', () => game.page.peek((level) => window.audio.render(256).at(-2) === level, LEVELS.menu));
    assert.equal(await game.page.peek(() => window.audioTap.contexts.length), 0);
  });
});
