// Every row of the two reference games' tables, reached by playing.
import assert from 'node:assert/strict';

import { testBoth } from './player.mjs';

const SILENCE = /^$/;

async function browseTheMenus(player) {
  await player.reach({ screen: 'main_menu' }, /^menu_/);
  for (const [button, screen] of [
    ['Settings', 'settings'],
    ['Save / Load', 'save_load'],
  ]) {
    await player.carriesOn(() => player.sounds('click', () => player.click(button)), { screen });
    await player.carriesOn(() => player.sounds('click', () => player.click('Back')), { screen: 'main_menu' });
  }
  await player.click('Settings');
  const { starts } = await player.see('five clicks', (view) => view.starts.click === 5);
  await player.slide('Sound Effects', 0.5);
  await player.sounds('click', () => player.click('Mute When Unfocused'));
  await player.click('Back', 'Library');
  const library = await player.reach({ screen: 'library' }, /^library_/);
  assert.equal(library.starts.click, starts.click + 3, 'checkboxes and buttons click, and sliders do not');
  await player.carriesOn(() => player.sounds('click', () => player.click('Cards')), { screen: 'card_library' });
  await player.carriesOn(() => player.sounds('click', () => player.click('Bestiary')), { screen: 'bestiary' });
  await player.sounds('click', () => player.click('Back'));
  await player.reach({ screen: 'main_menu' }, /^menu_/);
}

async function pauseAndResume(player) {
  const { track, facts, starts } = await player.look();
  await player.click('Pause');
  assert.equal((await player.reach(facts, /^pause$/)).held, track);
  await player.click('Settings');
  await player.find('Master');
  assert.equal((await player.reach(facts, /^pause$/)).held, track);
  await player.click('Back', 'Resume');
  const resumed = await player.reach(facts, new RegExp(`^${track}$`));
  assert.equal(resumed.starts[track], starts[track]);
}

async function winAndLeave(player) {
  await player.sounds('victory', () => player.fight());
  await player.reach({ screen: 'victory' }, SILENCE);
  await player.click('Continue');
}

async function walkTheRoad(player) {
  await player.sounds('click', () => player.click('New Run'));
  const { starts } = await player.reach({ screen: 'map' }, /^map_/);
  await player.click('Reed Marsh');
  await player.reach({ screen: 'battle', room: 'fight' }, /^battle_/);
  await pauseAndResume(player);
  await winAndLeave(player);

  await player.reach({ screen: 'map' }, /^map_/);
  await player.carriesOn(() => player.click('Old Well'), { screen: 'encounter', room: 'event' });
  await player.carriesOn(() => player.click('Drink'), { screen: 'map' });
  await player.click('Pedlar');
  const { widgets } = await player.reach({ screen: 'encounter', room: 'shop' }, /^shop$/);
  await player.sounds('purchase', () => player.click(widgets[0].label));
  await player.sounds('error', () => player.click(widgets[1].label));
  await player.click('Leave', 'Iron Gate');
  await player.reach({ screen: 'battle', room: 'elite' }, /^elite_battle$/);
  await winAndLeave(player);

  await player.reach({ screen: 'elite_portal' }, /^map_/);
  await player.carriesOn(() => player.click('Step Through'), { screen: 'temple' });
  await player.click('Vigour', 'Last Market', 'Leave');
  await player.reach({ screen: 'map' }, /^map_/);
  await player.carriesOn(() => player.click('Ledge Camp'), { screen: 'campfire' });
  await player.click('Rest', 'The Beacon');
  const boss = await player.reach({ screen: 'battle', room: 'final' }, /^boss_battle$/);
  assert.equal(boss.starts.click, starts.click, 'gameplay screens do not click');
}

async function loseToTheKing(player) {
  const stemsHeard = new Set();
  await player.sounds('defeat', async () => {
    for (let view; (view = await player.nextTurn()); await player.press('e')) {
      const stems = 1 + (view.facts.health < 0.8) + (view.facts.health < 0.5);
      await player.see(`${stems} stems`, (now) => now.stems === stems);
      stemsHeard.add(stems);
    }
  });
  assert.deepEqual([...stemsHeard].slice(-2), [2, 3]);
  assert.equal((await player.reach({ screen: 'defeat' }, SILENCE)).starts.boss_battle, 1);
  await player.click('Main Menu');
  await player.reach({ screen: 'main_menu' }, /^menu_/);
}

async function crawlTheDungeon(player) {
  await player.sounds('ambience_hub', () => player.click('The Dungeon'));
  await player.reach({ screen: 'dungeon', dungeon: null }, /^dungeon_calm$/);
  await player.carriesOn(() => player.sounds('dialogue', () => player.click('Talk')), { dungeon: null });
  await player.click('Crypt');
  await player.reach({ dungeon: 'crypt', cleared: false }, /^dungeon_fight$/);
  await player.carriesOn(() => player.click('Gallery'), { dungeon: 'gallery', cleared: false });
  await player.click('Attack');
  await player.reach({ dungeon: 'gallery', cleared: true }, /^dungeon_calm$/);
  await player.click('Crypt');
  await player.reach({ dungeon: 'crypt', cleared: false }, /^dungeon_fight$/);
  await player.click('Gallery');
  await player.reach({ dungeon: 'gallery', cleared: true }, /^dungeon_calm$/);

  await player.click('Bell Vault');
  await player.reach({ dungeon: 'final', stage: 1 }, /^dungeon_boss$/);
  await player.click('Attack');
  for (const stage of [2, 3]) {
    await player.see(`stage ${stage}`, ({ facts, stems }) => facts.stage >= stage && stems >= stage);
  }
  const won = await player.reach({ dungeon: 'final', cleared: true, stage: null }, /^dungeon_calm$/);
  assert.equal(won.starts.dungeon_boss, 1);
  assert.equal(won.starts.ambience_vault, 1);
  await player.reads(/You have won/);
  const [attack, home] = [won.widgets.find(({ label }) => label === 'Attack'), await player.find('Main Menu')];
  assert.ok(home.box[1] + home.box[3] < attack.box[1], 'one blow too many does not press Main Menu');
  await player.click('Gallery');
  await player.reach({ dungeon: 'gallery' }, /^dungeon_calm$/);
  await player.click('Crypt');
  assert.doesNotMatch((await player.reach({ dungeon: 'crypt' }, /^dungeon_fight$/)).texts.join(), /You have won/);

  await player.press('Escape');
  await player.reach({ screen: 'dungeon' }, /^pause$/);
  await player.click('Exit to Main Menu');
  const menu = await player.reach({ screen: 'main_menu', dungeon: null }, /^menu_/);
  assert.equal(menu.held, '');
  assert.deepEqual(menu.problems, []);
}

testBoth('both games play the right music from end to end', {}, async (player) => {
  await browseTheMenus(player);
  await walkTheRoad(player);
  await loseToTheKing(player);
  await crawlTheDungeon(player);
});
