// What the page tells a player whose connection is poor.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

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
