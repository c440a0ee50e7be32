// How the page serves a player whose connection is poor.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

import { identify, until } from '../browser/harness/index.mjs';
import { gate, serveFile } from '../browser/support/servers.mjs';
import { openWebPage } from './devices/page.mjs';
import { Player } from './player.mjs';

const SONG = 'assets/music/dungeon_calm.ogg';

test('a song that runs dry and loses its connection is explained, and then goes on', async (context) => {
  // The narrowest window that is not scaled down.
  const player = await Player.start(context, openWebPage, { width: 360, height: 620 });
  const [drop, rest] = [gate(), gate()];
  const faults = [
    { cutAt: 0.04, until: drop },
    { stallAt: 0, until: rest },
  ];
  serveFile(player.device.site, `/games/demo/${SONG}`, fs.readFileSync(SONG), { ranges: true }, faults);

  await player.click('The Dungeon');
  await player.reads(/^Now playing: Dungeon Calm\. Waiting for more of it to arrive$/);
  drop.open();
  const { flawedTexts, problems } = await player.reads(/^The connection is poor, so some sound may be late\./);
  assert.deepEqual(flawedTexts, []);
  assert.match(problems.join('\n'), /dungeon_calm\.ogg: .*trying again/);

  rest.open();
  const { starts } = await player.reads(/^Now playing: Dungeon Calm\. Rule \d+: /);
  assert.equal(starts.dungeon_calm, 1);
});

test('the next fight is preloaded, and so plays when the network has gone', async (context) => {
  const player = await Player.start(context, openWebPage);
  const { page, site } = player.device;
  const fetched = new Set();
  page.on('requestfinished', (request) => fetched.add(request.url().split('/').at(-1)));
  const files = fs.readdirSync('assets/music');
  const hasFetched = (pattern) => files.filter((file) => pattern.test(file)).every((file) => fetched.has(file));

  for (const [way, fight, music] of [
    [['New Run'], 'Reed Marsh', /^battle_/],
    [['Jump', 'Hub'], 'Crypt', /^dungeon_fight/],
  ]) {
    await player.click(...way);
    await until(`the files ${music}`, () => hasFetched(music));
    for (const file of files) site.routes.set(`/games/demo/assets/music/${file}`, () => new Promise(() => {}));
    await player.click(fight);
    const { track } = await player.reach({}, music);
    const file = `assets/music/${track}.ogg`;
    const isHeard = async () => (await identify(await player.record(0.5), { file })).score > 0.8;
    await until(`the output to be ${track}`, isHeard);
    site.routes.clear();
  }
  assert.deepEqual(site.requests.filter(({ url }) => /boss|elite/.test(url)), [], 'fights further off are left alone');
});
