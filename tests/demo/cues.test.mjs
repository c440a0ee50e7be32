// The stinger, and the boss's pickup and outro, land on the frame.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { openDesktop } from './devices/desktop.mjs';
import { Player } from './player.mjs';
import { MUSIC_LEVEL, ticks, writeStandInBank } from './stand_in_bank.mjs';
import { peakOf } from './tone_bank.mjs';

const RATE = 48000;
const BOSS_BEAT_FRAMES = (RATE * 60) / 164;
const firstAbove = (samples, level) => samples.findIndex((sample) => sample > level);

function assertNear(frames, wanted, what) {
  assert.ok(Math.abs(frames - wanted) <= 1, `${what} is ${frames} frames, not ${wanted}`);
}

function assertOnBeat(frame, ticking, bpm) {
  const [tick, beatFrames] = [firstAbove(ticking, 0.3), (RATE * 60) / bpm];
  assert.ok(tick >= 0 && frame > tick, `there is a tick at ${tick}, and the cue at ${frame}`);
  assertNear(frame - tick, Math.round((frame - tick) / beatFrames) * beatFrames, 'the time since the first beat');
}

test("a killing blow's stinger lands on the beat, and a lesser blow has none", async (context) => {
  const bank = writeStandInBank({ elite_battle: `${ticks(144)}|0`, killing_blow: '0|0.5*gte(t,0.125)' });
  const run = { version: 2, seed: 1, health: 50, mostHealth: 50, gold: 0, might: 30, path: [0, 2, 5], picks: [7] };
  const player = await Player.start(context, openDesktop, { bank, autosave: { ...run, deck: ['strike', 'cleave'] } });
  const mark = await player.device.mark();
  await player.click('Continue');
  await player.reach({ room: 'elite' }, /^elite_battle$/);
  await player.click('Strike');
  await player.record(0.6);
  assert.equal(peakOf((await player.device.recordFrom(mark)).right), 0);

  await player.sounds('killing_blow', () => player.click('Cleave'));
  await player.record(0.2);
  const { left, right } = await player.device.recordFrom(mark);
  assertOnBeat(firstAbove(right, 0.1), left, 144);
});

test("the boss's pickup sounds over the fight, and its downbeat lands on the fight's beat", async (context) => {
  const boss = `0|0.1+0.4*gte(n,${Math.round(3 * BOSS_BEAT_FRAMES)})`;
  const bank = writeStandInBank({ dungeon_fight: `${ticks(128)}|0`, dungeon_boss: boss });
  const player = await Player.start(context, openDesktop, { bank });
  const mark = await player.device.mark();
  await player.click('Jump', 'Gallery');
  await player.reach({ dungeon: 'gallery' }, /^dungeon_fight$/);
  await player.click('Bell Vault');
  await player.reach({ dungeon: 'final' }, /^dungeon_boss$/);
  await player.record(1.3);

  const { left, right } = await player.device.recordFrom(mark);
  const [pickup, downbeat] = [firstAbove(right, 0.01), firstAbove(right, 0.2)];
  assertNear(downbeat - pickup, 3 * BOSS_BEAT_FRAMES, 'the pickup');
  assertOnBeat(downbeat, left, 128);
  assert.ok(peakOf(left.subarray(pickup, downbeat - 2)) > 0.3, 'the fight plays on beneath the pickup');
});

test("the boss's death ends its theme at once in an outro, whose tail rings over the calm", async (context) => {
  const bank = writeStandInBank({ dungeon_boss: '0|-0.5', dungeon_boss_outro: '0.5|0', dungeon_calm: '0|0.5' });
  const player = await Player.start(context, openDesktop, { bank });
  await player.click('Jump', 'Gallery', 'Attack');
  await player.reach({ cleared: true }, /^dungeon_calm$/);
  await player.click('Bell Vault');
  await player.reach({ dungeon: 'final' }, /^dungeon_boss$/);
  await player.click('Gallery');
  const fled = await player.reach({ dungeon: 'gallery' }, /^dungeon_calm$/);
  assert.equal(fled.starts.dungeon_boss_outro, undefined, 'running away earns no outro');

  await player.click('Bell Vault');
  await player.reach({ dungeon: 'final' }, /^dungeon_boss$/);
  await player.click('Attack');
  await player.see('the second stage', ({ facts }) => facts.stage === '2');
  const mark = await player.device.mark();
  await player.reach({ dungeon: 'final', cleared: true }, /^dungeon_calm$/);
  await player.record(1.1);

  const { left, right } = await player.device.recordFrom(mark);
  const [outro, calm] = [firstAbove(left, 0.1), firstAbove(right, 0.1)];
  assertNear(calm - outro, 7 * BOSS_BEAT_FRAMES, 'the outro');
  assert.ok(right[outro - 1] < -0.3 && peakOf(right.subarray(outro + 0.2 * RATE, calm)) === 0, 'the theme gives way');
  assert.ok(Math.abs(left[calm + RATE] - 0.5 * MUSIC_LEVEL) < 0.001, `the tail is at ${left[calm + RATE]}`);
});
