// The mix follows the game: its ambience, its rooms, its stems and its monsters, judged from what reaches the speakers.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { until } from '../browser/harness/index.mjs';
import { openDesktop } from './devices/desktop.mjs';
import { Player, testBoth } from './player.mjs';
import { gainOfTone, MUSIC_LEVEL, tone, writeStandInBank } from './stand_in_bank.mjs';
import { peakOf } from './tone_bank.mjs';

const BURST = `${tone(1000)}*lt(t,0.05)`;
const start = (context, signals, size) =>
  Player.start(context, openDesktop, { bank: writeStandInBank(signals), ...size });

/** Listens until the tone of each of those frequencies has its gain. */
async function hearTones(player, gains) {
  let heard;
  await until(`the gains ${JSON.stringify(gains)}`, async () => {
    const recording = await player.record(0.1);
    heard = Object.keys(gains).map((hz) => gainOfTone(recording, hz));
    return Object.values(gains).every((gain, index) => Math.abs(heard[index] - gain) < 0.005);
  }).catch((error) => assert.fail(`${error.message}; they were ${heard}`));
}

/** The monsters wait beneath the jump list, and the sound goes on. */
const standIn = (player, place) => player.click(place, 'Jump');

const BEDS = { Hub: 'hub', Crypt: 'crypt', Cistern: 'cistern', Gallery: 'gallery', Boss: 'vault' };
const bedHz = (index) => 200 + 100 * index;
const beds = Object.fromEntries(Object.values(BEDS).map((bed, index) => [`ambience_${bed}`, tone(bedHz(index))]));
const onlyBed = (heard) =>
  Object.fromEntries(Object.keys(BEDS).map((place, index) => [bedHz(index), +(place === heard)]));

testBoth('each room has an ambience, which outlasts its fight', { bank: writeStandInBank(beds) }, async (player) => {
  await player.click('Jump');
  for (const place of Object.keys(BEDS)) {
    await standIn(player, place);
    await hearTones(player, onlyBed(place));
  }
  await player.click('Gallery');
  const fighting = await player.see('the wings', ({ starts }) => starts.ambience_gallery === 2);
  await player.click('Attack');
  const calm = await player.reach({ dungeon: 'gallery', cleared: true }, /^dungeon_calm$/);
  assert.equal(calm.starts.ambience_gallery, fighting.starts.ambience_gallery);
  await player.click('Pause');
  await hearTones(player, onlyBed());
  await player.click('Resume');
  await hearTones(player, onlyBed('Gallery'));
  await player.click('Inspect');
  await player.reads(/^Channel ambience: play ambience_gallery \(dungeon=gallery\)$/);
  await player.click('Close inspector', 'Return');
  await hearTones(player, onlyBed());
});

/** Goes somewhere, and gives the recording from the first sound that follows. */
async function firstSoundAfter(player, clicks, seconds) {
  let frame = await player.device.mark();
  await player.click(...clicks);
  await until('a sound', async () => {
    const { left, right } = await player.device.recordFrom(frame, 0.1);
    const index = left.findIndex((sample, at) => sample !== 0 || right[at] !== 0);
    frame += index < 0 ? left.length : index;
    return index >= 0;
  });
  return player.device.recordFrom(frame, seconds);
}

test('an effect rings on in the crypt, and not in the hub', async (context) => {
  const player = await start(context, { door: BURST, dialogue: BURST });
  const tailOf = ({ rate, left }) => peakOf(left.subarray(0.3 * rate)) / peakOf(left);
  await player.click('The Dungeon');
  assert.equal(tailOf(await firstSoundAfter(player, ['Talk'], 0.5)), 0);
  const tail = tailOf(await firstSoundAfter(player, ['Crypt'], 0.5));
  assert.ok(tail > 0.02, `the tail is ${tail} of the sound`);
});

test('the cistern muffles its music, but not the pause track', async (context) => {
  const chord = `${tone(100)}+${tone(2800)}`;
  const player = await start(context, { dungeon_fight: chord, pause: chord });
  const clear = { 100: MUSIC_LEVEL, 2800: MUSIC_LEVEL };
  await player.click('Jump');
  await standIn(player, 'Cistern');
  await hearTones(player, { 100: MUSIC_LEVEL, 2800: MUSIC_LEVEL / 16 });
  await standIn(player, 'Crypt');
  await hearTones(player, clear);
  await player.click('Cistern', 'Pause');
  await player.reach({ dungeon: 'cistern' }, /^pause$/);
  await hearTones(player, clear);
});

test('the stems rise along a curve as health falls', async (context) => {
  const stems = { elite_battle: tone(200), elite_battle_layer1: tone(300), elite_battle_layer2: tone(500) };
  const player = await start(context, stems);
  await player.click('Jump', 'Elite battle');
  for (const [health, drums, voices] of [[0.82, 0, 0], [0.54, 13 / 15, 0], [0.4, 1, 1 / 3], [0.22, 1, 14 / 15]]) {
    await player.click('End Turn');
    await player.reach({ health }, /^elite_battle$/);
    await hearTones(player, { 200: MUSIC_LEVEL, 300: MUSIC_LEVEL * drums, 500: MUSIC_LEVEL * voices });
  }
});

/** The peaks of each side as a bat first cries. */
async function hearBat(player, ...clicks) {
  const { left, right } = await firstSoundAfter(player, clicks, 0.05);
  return { left: peakOf(left), right: peakOf(right) };
}

test('a monster is heard from its side, and is louder when it is near', async (context) => {
  const player = await start(context, { bat: BURST });
  const far = await hearBat(player, 'Jump', 'Gallery');
  assert.ok(far.right > 2 * far.left, `from the entrance it is ${JSON.stringify(far)}`);
  await player.click('Jump', 'Boss');
  await player.see('the boss', ({ starts }) => starts.warden);
  const near = await hearBat(player, 'Gallery');
  assert.ok(near.left > 2 * near.right && near.left > 1.2 * far.right, `from behind it is ${JSON.stringify(near)}`);
});

test('upright, a monster that is shown ahead is heard from the middle', async (context) => {
  const player = await start(context, { bat: BURST }, { width: 260, height: 480 });
  const { left, right } = await hearBat(player, 'Jump', 'Gallery');
  assert.ok(Math.abs(left - right) < 0.25 * left, `it is ${left} and ${right}`);
});
