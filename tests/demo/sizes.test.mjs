// Every screen can be read and pressed. Each layout is tried in its smallest window; layout_test.cpp has the others.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { openDesktop } from './devices/desktop.mjs';
import { openWebPage } from './devices/page.mjs';
import { Player } from './player.mjs';
import { writeToneBank } from './tone_bank.mjs';

const LEAST_TEXT_PX = 12;
const LEAST_TARGET_PX = 44;
const ROUNDING_PX = 0.01;

// In a battle, with the wordiest cards in the hand and the widest figures in the bar.
const autosave = {
  ...{ version: 2, seed: 1, health: 60, mostHealth: 60, gold: 188, might: 5, path: [], picks: [0] },
  deck: ['riposte', 'kindle', 'lullaby', 'sunburst'],
};

function assertFits({ widgets, smallestText, flawedTexts, facts }, { width, height }) {
  const where = `on ${facts.screen}`;
  assert.ok(smallestText * height > LEAST_TEXT_PX - ROUNDING_PX, `${smallestText * height} px text ${where}`);
  assert.deepEqual(flawedTexts, [], where);
  const boxes = widgets.map(({ box, ...rest }) => ({ ...rest, box: box.map((n, i) => n * (i % 2 ? height : width)) }));
  for (const [index, { label, enabled, box }] of boxes.entries()) {
    assert.ok(Math.min(box[2], box[3]) > LEAST_TARGET_PX - ROUNDING_PX, `${label} is ${box} ${where}`);
    const meets = (other, i) => box[i] + 1 < other[i] + other[i + 2] && other[i] + 1 < box[i] + box[i + 2];
    const covered = boxes.slice(0, index).find((other) => other.enabled && meets(other.box, 0) && meets(other.box, 1));
    assert.ok(!enabled || !covered, `${label} lies on ${covered?.label} ${where}`);
  }
}

/** Gives a function that clicks each label, and checks the screen that follows. */
const checkedClicks = (player, size) => async (...labels) => {
  for (const label of labels) {
    await player.click(label);
    assertFits(await player.look(), size);
  }
};

const PLACES = ['Final battle', 'Shop', 'Event', 'Campfire', 'Portal', 'Temple', 'Victory', 'Defeat', 'Boss', 'Crypt'];

async function visitEveryScreen(context, size) {
  const player = await Player.start(context, openDesktop, { ...size, autosave });
  const click = checkedClicks(player, size);
  await click('Continue', 'Deck', 'Close', 'Pause', 'Settings', 'Mono', 'Back', 'Exit to Main Menu');
  await click('Library', 'The Road', 'The Dungeon', 'The Music', 'Cards', 'Kindle', 'Bestiary', 'The Hollow King');
  await click('Back', 'New Run', 'Start Anew', 'Save', 'Save');
  for (const place of PLACES) await click('Jump', place);
  await click('Jump', 'Hub', 'Talk');
  assertFits(await player.reads(/^The Chandler$/), size);

  await click('Tour');
  const [x, y] = (await player.find('Next')).box;
  while ((await player.look()).widgets.some(({ label }) => label === 'Next')) {
    assertFits(await player.act(() => player.device.click([x + 0.01, y + 0.01])), size);
  }

  await player.click('Inspect');
  const inspector = await player.look();
  // Its rows scroll out of sight beneath the strip, so they are held to their sizes only.
  assertFits({ ...inspector, widgets: inspector.widgets.map((widget) => ({ ...widget, enabled: false })) }, size);
}

test('every screen fits', { concurrency: 3 }, (context) => {
  const visit = (width, height) => context.test(`${width}x${height}`, (t) => visitEveryScreen(t, { width, height }));
  return Promise.all([visit(900, 560), visit(360, 620), visit(640, 330)]);
});

test('the page fits a phone on its side', async (context) => {
  const size = { width: 750, height: 342 };
  const player = await Player.start(context, openWebPage, { ...size, deviceScaleFactor: 2 });
  await checkedClicks(player, size)('New Run', 'Reed Marsh');
});

test('a bank with eight buses has a slider for each, a page at a time', async (context) => {
  const buses = ['rain', 'wind', 'crowd', 'voice', 'steps', 'birds', 'bells', 'water'];
  const size = { width: 640, height: 330 };
  const player = await Player.start(context, openDesktop, { ...size, bank: writeToneBank({ buses }) });
  const sliders = new Set();
  for (const label of ['Settings', 'More Volumes', 'More Volumes', 'More Volumes']) {
    await checkedClicks(player, size)(label);
    for (const widget of (await player.look()).widgets) if (widget.role === 'slider') sliders.add(widget.label);
  }
  assert.equal(sliders.size, 3 + buses.length);
});

test('names in other alphabets have their letters', async (context) => {
  const name = 'Żółć Ωδή Пісня Việt';
  const bank = writeToneBank({ tracks: { [name]: 'music/tone.wav' }, rules: [{ when: {}, play: name }] });
  const player = await Player.start(context, openDesktop, { bank });
  assert.deepEqual((await player.reads(new RegExp(name))).flawedTexts, []);
});
