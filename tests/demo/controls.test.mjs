// The keyboard, the strip's tools, and problems as the player sees them.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

import { openDesktop } from './devices/desktop.mjs';
import { Player, testBoth } from './player.mjs';
import { writeToneBank } from './tone_bank.mjs';

async function playByKeyboard(player) {
  await player.press('Enter');
  await player.focusIsOn('New Run');
  await player.press('Enter');
  await player.focusIsOn('Reed Marsh');
  await player.press('Enter');
  await player.sounds('card_play', () => player.press('1'));
  await player.press('Escape');
  await player.focusIsOn('Resume');
  await player.press('ArrowDown', 'Enter');
  await player.focusIsOn('Master');
  await player.press('ArrowLeft');
  assert.equal(Math.round((await player.find('Master')).value * 100), 95);
  await player.press('Escape', 'ArrowDown', 'ArrowDown', 'Enter');
  await player.focusIsOn('Continue');
  await player.press('ArrowDown', 'Enter');
  await player.reach({ screen: 'dungeon' }, /^dungeon_calm$/);
  await player.device.keyDown('ArrowRight');
  await player.see('the next room', ({ facts }) => facts.dungeon);
  await player.act(() => player.device.keyUp('ArrowRight'));
  await player.sounds('enemy_death', () => player.press('Space'));
}

async function useTheTools(player) {
  await player.click('Jump', 'Battle');
  await player.reach({ screen: 'battle', room: 'fight' }, /^battle_/);
  await player.press('F1');
  await player.reads(/^Rule \d+ lost: room is fight, not elite$/);
  await player.click('room');
  await player.device.type('elite');
  await player.press('Enter');
  await player.reach({ room: 'elite' }, /^elite_battle$/);
  await player.reads(/^Rule \d+ wins: .*room=elite/);
  await player.click('Close inspector', 'Tour');
  await player.reach({ screen: 'main_menu' }, /^menu_/);
  await player.click('Next');
  await player.reads(/No rule names the settings screen/);
  await player.click('Stop');
  await player.reach({ screen: 'battle', room: 'fight' }, /^battle_/);
  await player.click('Pause', 'Exit to Main Menu');
  await player.find('Continue');
}

testBoth('the keyboard, the jump list, the inspector and the tour', { width: 780, height: 560 }, async (player) => {
  await playByKeyboard(player);
  await useTheTools(player);
});

test('the focus stays on Attack when a room clears, and a door opens by its name plate', async (context) => {
  const size = { width: 900, height: 560 };
  const player = await Player.start(context, openDesktop, size);
  await player.click('Jump', 'Crypt');
  await player.press('Enter');
  await player.focusIsOn('Attack');
  await player.press('Enter');
  await player.see('the room to clear', ({ facts }) => facts.cleared === 'true');
  await player.press('Enter');
  await player.focusIsOn('Attack');

  const [x, y, width, height] = (await player.find('Gallery')).box;
  assert.ok(height * size.height > width * size.width * 1.1, 'the square arch has its plate beneath it');
  await player.act(() => player.device.click([x + width / 2, y + height * 0.9]));
  await player.see('the gallery', ({ facts }) => facts.dungeon === 'gallery');
});

test('the deck is listed, and the bar counts the might of Kindle', async (context) => {
  const autosave = JSON.parse(fs.readFileSync('tests/demo/save_version_1.json'));
  const player = await Player.start(context, openDesktop, { autosave: { ...autosave, deck: ['kindle', 'kindle'] } });
  await player.click('Continue', 'Pedlar', 'Deck');
  await player.reads(/^2 × Kindle/);
  await player.press('Escape');
  await player.click('Leave', 'Iron Gate', 'Kindle');
  await player.reads(/, might 4$/);
});

test('a missing track is shown once, and the game runs on', async (context) => {
  const player = await Player.start(context, openDesktop, { bank: writeToneBank() });
  await player.click('Jump', 'Temple');
  await player.reads(/^Now playing: Silence\. Lost could not be played$/);
  const { texts } = await player.reads(/^Some of the music or sound could not be played\./);
  assert.doesNotMatch(texts.join(), /lost\.ogg/);
  await player.press('F1');
  await player.reads(/lost\.ogg/);
  await player.press('F1');
  await player.click('Vigour');
  assert.equal((await player.reach({ screen: 'map' }, /^tone$/)).problems.length, 1);
});

test('a broken bank is shown with its line and column, and plays once it is mended', async (context) => {
  const bank = writeToneBank();
  const mended = fs.readFileSync(bank);
  fs.writeFileSync(bank, '{"version": 1,\n "tracks": oops}');
  const player = await Player.start(context, openDesktop, { bank });
  await player.reads(/^Now playing: Silence\. The bank is broken/);
  await player.reads(/^The music's bank is broken/);
  await player.press('F1');
  await player.reads(/bank\.json:2:\d+: /);
  await player.press('F1');
  await player.click('New Run', 'Reed Marsh', 'End Turn');
  await player.find('End Turn');
  assert.equal((await player.look()).problems.length, 1);
  fs.writeFileSync(bank, mended);
  await player.reach({ screen: 'battle' }, /^tone$/);
});

test('with nowhere to write, the game says that neither the settings nor the run are saved', async (context) => {
  const player = await Player.start(context, openDesktop);
  for (const name of ['settings.json', 'autosave.json']) player.device.blockFile(name);
  await player.click('Settings', 'Mono', 'Apply');
  await player.reads(/^Not saved/);
  assert.doesNotMatch((await player.reads(/^Your settings could not be saved/)).texts.join(), /Saved|\.json/);
  await player.click('Back', 'New Run');
  await player.reads(/this run lasts only until the game closes/);
});

test('with no sound device the game says so, and runs on', async (context) => {
  const player = await Player.start(context, openDesktop, { env: { SDL_AUDIODRIVER: 'none' } });
  await player.reads(/No sound device/);
  await player.click('New Run');
  await player.find('Reed Marsh');
  assert.equal((await player.look()).problems.length, 1);
});
