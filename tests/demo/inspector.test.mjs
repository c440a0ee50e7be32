// The inspector's lists and boxes, by mouse.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { openDesktop } from './devices/desktop.mjs';
import { Player } from './player.mjs';

async function inspectABattle(context) {
  const player = await Player.start(context, openDesktop, { width: 1020, height: 500 });
  await player.click('Jump', 'Battle', 'Inspect');
  return player;
}

test('the lists play what is clicked', async (context) => {
  const player = await inspectABattle(context);
  await player.device.scroll([0.9, 0.9]);
  await player.click('Play music', 'library');
  await player.see('the library', ({ track }) => track.startsWith('library_'));
  await player.sounds('coins', () => player.click('Play sound', 'coins'));
});

test('a drag that begins on a button scrolls, and presses nothing', async (context) => {
  const player = await inspectABattle(context);
  const [x, y, width, height] = (await player.find('Remove room')).box;
  const start = [x + width / 2, y + height / 2];
  const { facts, widgets } = await player.act(() => player.device.drag(start, [start[0], start[1] - 0.03]));
  assert.equal(facts.room, 'fight');
  assert.ok(widgets.find(({ label }) => label === 'Remove room').box[1] < y);
});

test('a new fact may have spaces round its equals sign', async (context) => {
  const player = await inspectABattle(context);
  await player.click('New fact');
  await player.device.type('room = final');
  await player.press('Enter');
  const { facts } = await player.reach({ room: 'final' }, /^boss_battle$/);
  assert.deepEqual(Object.keys(facts), ['health', 'room', 'screen']);
});

test('an edit takes effect on clicking away, and not on Escape', async (context) => {
  const player = await inspectABattle(context);
  const edit = async (text) => {
    await player.click('room');
    for (const letter of text) await player.press(letter);
  };
  await edit('a');
  await player.click('New fact');
  await player.see('the first edit', ({ facts }) => facts.room === 'a');
  await edit('b');
  await player.press('Escape');
  await edit('');
  assert.equal((await player.look()).facts.room, 'a');
  await player.press('c');
  await player.act(() => player.device.click([0.3, 0.3]));
  await player.see('the last edit', ({ facts }) => facts.room === 'c');
});
