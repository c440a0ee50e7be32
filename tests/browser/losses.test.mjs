// These listen to the sound server, so they have a browser to themselves and run one at a time.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { launchChromiumWithDevice, missingProgram } from './harness/index.mjs';
import { browserFor, openGame, SONG_SECONDS } from './support/game.mjs';
import { LATE_SECONDS, openLateScene } from './support/late-scene.mjs';
import { assertLosesNothing } from './support/losses.mjs';
import { assertUnbroken, RATE, steady } from './support/signals.mjs';
import { installWorkletSpy, workletMemoryBytes } from './support/worklet-spy.mjs';

const MEGABYTE = 2 ** 20;
const browser = await browserFor(after, launchChromiumWithDevice);

test('loading a large song of many stems and a long effect, which grows both memories, loses nothing', async (t) => {
  const files = { 'large.wav': steady(60, 0, 0), 'stem.wav': steady(60, 0, 0), 'long.wav': steady(30, 0, 0) };
  await assertLosesNothing(t, browser, async (scope) => {
    const game = await openGame(scope, browser, { files, beforeScripts: [installWorkletSpy] });
    await game.playMenu();
    const gameMemoryBytes = () => game.page.peek(() => window.gameMemoryBytes());
    const [workletBefore, gameBefore] = [await workletMemoryBytes(game), await gameMemoryBytes()];

    const act = async () => {
      await game.call('define', {
        tracks: { large: { file: 'large.wav', layers: Array(15).fill({ file: 'stem.wav', when: {} }) } },
        sounds: { long: 'long.wav' },
      });
      // The new song is silent, and the old one's fade so slow that it plays on.
      await game.call('playMusic', 'large', { fadeOutMs: 3_600_000, fadeInMs: 0 });
      await game.waitForEvent('trackStarted', 'large');
      await game.playOnceReady('long');
      assert.ok((await workletMemoryBytes(game)) > workletBefore + 40 * MEGABYTE);
      assert.ok((await gameMemoryBytes()) > gameBefore);
      await game.expectProblems();
    };
    return { game, act, assertWhole: (recording) => assertUnbroken(recording, SONG_SECONDS) };
  });
});

const skip = missingProgram(['pulseaudio']);

test('a worklet that is late every time fails that check, in spite of its retries', { skip }, async (t) => {
  let note = 'it passed';
  const keep = (text) => (note = text);
  const openScene = (scope) => openLateScene(scope, browser);
  const maxAttempts = 2;
  const verdict = assertLosesNothing({ skip: keep, diagnostic: keep }, browser, openScene, maxAttempts);
  await verdict.catch(({ message }) => keep(message));
  // Only a control that has itself lost a good part of the late block's time may excuse it.
  const controlLosses = /^the machine is too busy.*without: (.*)\)/.exec(note)?.[1].split(', ') ?? [];
  if (controlLosses.some((lost) => lost > (LATE_SECONDS / 4) * RATE)) return t.diagnostic(note);
  assert.match(note, /^the sound server never got it whole/);
});
