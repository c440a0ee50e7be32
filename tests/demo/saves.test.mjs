// A save brings its music back, and those of earlier versions still load.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

import { until } from '../browser/harness/index.mjs';
import { openDesktop } from './devices/desktop.mjs';
import { Player, testBoth } from './player.mjs';
import { MUSIC_LEVEL, writeStandInBank } from './stand_in_bank.mjs';

const SONG_SECONDS = 200;
const LEVELS = { map_wanderer: 0.3, map_fog: 0.6, map_crossroads: 0.9 };
// The left side says which song it is, and the right side how far it has played.
const songs = Object.entries(LEVELS).map(([name, level]) => [name, `${level}|${level}*t/${SONG_SECONDS}`]);
const bank = writeStandInBank(Object.fromEntries(songs), { trackSeconds: SONG_SECONDS, rate: 6000 });

/** Waits for that song at its full level. Gives its place, and how long after `mark` it was heard there. */
function hearPlace(player, song, mark = 0) {
  return until(song, async () => {
    const frame = await player.device.mark();
    const { rate, left, right } = await player.device.recordFrom(frame, 0.01);
    const isFull = Math.abs(left[0] - LEVELS[song] * MUSIC_LEVEL) < 0.001;
    return isFull && { seconds: (right[0] / left[0]) * SONG_SECONDS, sinceMarkSeconds: (frame - mark) / rate };
  });
}

testBoth('Continue and Load bring back the song, at its place', { bank }, async (player) => {
  await player.click('New Run');
  const { track } = await player.reach({ screen: 'map' }, /^map_/);
  await player.record(4);
  const before = await hearPlace(player, track);
  await player.click('Save', 'Save', 'Back');
  const after = await hearPlace(player, track);

  async function assertComesBack(...clicks) {
    const mark = await player.device.mark();
    await player.click(...clicks);
    const { seconds, sinceMarkSeconds } = await hearPlace(player, track, mark);
    const isAtPlace = seconds > before.seconds && seconds - sinceMarkSeconds < after.seconds;
    assert.ok(isAtPlace, `it was left after ${before.seconds} s, and is at ${seconds} s`);
    assert.ok(seconds > sinceMarkSeconds, 'it has not started afresh');
  }

  await player.restart();
  await assertComesBack('Continue');
  await player.click('Pause', 'Exit to Main Menu', 'New Run', 'Start Anew', 'Reed Marsh');
  await player.click('Pause', 'Exit to Main Menu', 'Save / Load', 'Load');
  await assertComesBack('Load It');
  assert.deepEqual((await player.look()).problems, []);
});

for (const [version, facts, music] of [
  [1, { screen: 'map' }, /^map_/],
  [2, { screen: 'encounter', room: 'shop' }, /^shop$/],
]) {
  test(`a save of version ${version} continues, with its screen's music`, async (context) => {
    const autosave = JSON.parse(fs.readFileSync(`tests/demo/save_version_${version}.json`));
    const player = await Player.start(context, openDesktop, { autosave });
    await player.click('Continue');
    assert.deepEqual((await player.reach(facts, music)).problems, []);
    await player.reads(/^Health 41\/50, gold 43, might 1$/);
  });
}
