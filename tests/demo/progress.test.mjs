// No click loses the player's game unasked, or acts on a screen that they have not seen.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

import { openDesktop } from './devices/desktop.mjs';
import { Player, sightOf } from './player.mjs';

async function startABattle(context) {
  const player = await Player.start(context, openDesktop);
  await player.click('New Run', 'Reed Marsh', 'Strike');
  return [player, sightOf(await player.look())];
}

const WAYS_BACK = {
  'the main menu': ['Pause', 'Exit to Main Menu', 'Continue'],
  'the tour': ['Tour', 'Next', 'Stop'],
  'a gift after a jump': ['Jump', 'Temple', 'Fervour', 'Return'],
  'a defeat after a jump': ['Jump', 'Defeat', 'Main Menu', 'Continue'],
  'a new run that is cancelled': ['Pause', 'Exit to Main Menu', 'New Run', 'Cancel', 'Continue'],
};

test('a battle is as it was', async (context) => {
  const [player, battle] = await startABattle(context);
  for (const [name, clicks] of Object.entries(WAYS_BACK)) {
    await player.click(...clicks);
    assert.deepEqual(sightOf(await player.look()), battle, `after ${name}`);
  }
});

test('New Run, Save and Load ask before they replace a run', async (context) => {
  const [player, battle] = await startABattle(context);
  await player.click('Pause', 'Exit to Main Menu', 'Save / Load', 'Save', 'Back', 'New Run', 'Start Anew', 'Save');
  await player.click('Save', 'Cancel', 'Load');
  await player.press('Escape');
  await player.reads(/^At Reed Marsh$/);
  await player.click('Load', 'Load It');
  assert.deepEqual(sightOf(await player.look()), battle);
  await player.click('Pause', 'Exit to Main Menu', 'New Run', 'Start Anew', 'Save', 'Save', 'Save Over');
  await player.reads(/^Setting out$/);
});

test('a double click is one action', async (context) => {
  const player = await Player.start(context, openDesktop, { width: 260, height: 480 });
  await player.click('Jump', 'Portal');
  const [x, y, width, height] = (await player.find('Step Through')).box;
  const { facts, widgets } = await player.doubleClick('Step Through');
  assert.equal(facts.screen, 'temple');
  const [, top, , tall] = widgets.find(({ label }) => label === 'Fervour').box;
  assert.ok(x < 0.5 && x + width > 0.5 && Math.abs(y + height / 2 - top - tall / 2) < tall / 2, 'a gift lay beneath');
});

test('a double click on a stop of the map makes no choice there', async (context) => {
  const autosave = { ...JSON.parse(fs.readFileSync('tests/demo/save_version_1.json')), path: [0] };
  const player = await Player.start(context, openDesktop, { width: 360, height: 620, autosave });
  await player.click('Continue');
  const [x, y, width, height] = (await player.find('Old Well')).box;
  const { facts, widgets } = await player.doubleClick('Old Well');
  assert.equal(facts.room, 'event');
  const liesBeneath = ({ box: [left, top, wide, tall] }) =>
    Math.abs(x + width / 2 - left - wide / 2) < wide / 2 && Math.abs(y + height / 2 - top - tall / 2) < tall / 2;
  assert.ok(widgets.some(liesBeneath), 'a choice lay beneath');
});
