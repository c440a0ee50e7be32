// What follows a track starts on the next frame, though the worklet's reports reach the page late.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { launchChromium, until } from './harness/index.mjs';
import { browserFor, LEVELS, openGame, SONG_SECONDS } from './support/game.mjs';
import { assertLevel, assertUnbroken, counting, placeAt, RATE, slice, steady } from './support/signals.mjs';
import { stall } from './support/stall.mjs';

const browser = await browserFor(after, launchChromium);

test("the rules' music follows once on the next frame, while the page is stalled", async (t) => {
  const game = await openGame(t, browser, {
    files: { 'jingle.wav': steady(2, 0.125, 0) },
    bank: { tracks: { jingle: 'jingle.wav' } },
  });
  await game.call('onScreenChanged', 'menu');
  await game.call('playMusic', 'jingle', { once: true });
  await game.unlock();
  await until('both tracks', async () => (await game.call('inspect')).tracks.length === 2);
  await game.page.peek(stall, 2200);
  const recording = await game.firstSound(2.5);
  assertLevel(slice(recording, 0, 2 * RATE).left, 0.125);
  const music = slice(recording, 2 * RATE);
  assertLevel(music.left, LEVELS.menu);
  assert.equal(placeAt(music, 0), 0);
  assertUnbroken(music, SONG_SECONDS);
});

test('an advancing playlist of 10 ms tracks has one bridge and no gap', async (t) => {
  const levels = { a: 0.25, b: 0.375, c: 0.5, bridge: 0.125 };
  const names = Object.keys(levels);
  const game = await openGame(t, browser, {
    files: Object.fromEntries(names.map((name) => [`${name}.wav`, counting(0.01, levels[name])])),
    bank: {
      tracks: Object.fromEntries(names.map((name) => [name, `${name}.wav`])),
      playlists: { patter: { tracks: ['a', 'b', 'c'], order: 'sequence', advance: true } },
      transitions: [{ via: 'bridge' }],
    },
  });
  await game.call('playMusic', 'patter');
  await game.unlock();
  const recording = await game.firstSound(2);
  assertUnbroken(recording, 0.01);
  for (let index = 0; index < 200; index++) {
    const { left } = slice(recording, (index * RATE) / 100, ((index + 1) * RATE) / 100);
    assertLevel(left, levels[index === 0 ? 'bridge' : names[(index - 1) % 3]]);
  }
});
