// What must outlast a restart or a reload: the settings, the run and the save slot.
import assert from 'node:assert/strict';

import { sightOf, testBoth } from './player.mjs';
import { hearGain, peakOf, TONE_PEAK, writeToneBank } from './tone_bank.mjs';

const bank = writeToneBank();

async function previewAndRevert(player) {
  await player.click('Settings');
  await hearGain(player, await player.slide('Music', 0.5));
  await player.click('Mute');
  await hearGain(player, 0);
  await player.click('Back');
  await hearGain(player, 1);
}

async function assertStartsAt(player, volume) {
  await hearGain(player, volume);
  const { rate, left } = await player.device.recordFrom(0);
  const first = left.findIndex((sample) => sample !== 0);
  for (const samples of [left.subarray(first, first + rate / 100), left]) {
    const gain = peakOf(samples) / TONE_PEAK;
    assert.ok(Math.abs(gain - volume) < 0.01, `the gain is ${gain}, not ${volume}`);
  }
}

testBoth('a volume, a battle and a saved run outlast the game', { bank }, async (player) => {
  await previewAndRevert(player);
  await player.click('Settings');
  const volume = await player.slide('Master', 0.35);
  assert.ok(Math.abs(volume - 0.35) < 0.05);
  await player.click('Apply');
  await player.reads(/^Saved/);
  await player.click('Back', 'New Run', 'Damp Hollow');
  await player.fight();
  await player.click('Continue');
  await player.find('Lost Choir');
  const mapWhenSaved = await player.look();
  await player.click('Save');
  await player.reads(/^The slot is empty\.$/);
  await player.click('Save');
  await player.reads(/^Saved/);
  assert.deepEqual((await player.look()).problems, [], 'sounds that this bank lacks are no problem');

  await player.click('Back', 'Grey Copse', 'End Turn');
  const turn = await player.nextTurn();

  await player.restart();
  await assertStartsAt(player, volume);
  await player.click('Continue');
  assert.deepEqual(sightOf(await player.nextTurn()), sightOf(turn));
  await player.click('Pause', 'Exit to Main Menu');
  await player.click('Save / Load');
  await player.reads(/Past Damp Hollow/);
  await player.click('Load', 'Load It');
  await player.find('Lost Choir');
  const summary = ({ widgets, texts }) => [widgets.map((w) => w.enabled), texts.find((text) => /gold/.test(text))];
  assert.deepEqual(summary(await player.look()), summary(mapWhenSaved));

  await player.device.damageSave();
  await player.click('Save');
  await player.reads(/damaged/);
});
