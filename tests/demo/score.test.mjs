// The inspector shows the score and the mix of a bank that is dropped on the page.
import path from 'node:path';
import { test } from 'node:test';

import { drop } from '../browser/harness/index.mjs';
import { run } from '../examples/programs.mjs';
import { openWebPage } from './devices/page.mjs';
import { Player } from './player.mjs';
import { writeToneBank } from './tone_bank.mjs';

/** Each state that the test looks for lasts for minutes, so that a slow machine cannot miss it. */
const BANK = {
  buses: ['air'],
  tracks: {
    opening: { file: 'long.wav', loop: { start: 0, end: '1s' }, exit: '1s', markers: { hello: '0.5s' } },
    song: { file: 'long.wav', markers: { chorus: '280s' } },
    rising: { file: 'long.wav', entry: '280s' },
  },
  playlists: { suite: { tracks: ['opening', 'song'], order: 'sequence', advance: true } },
  sounds: {
    line: { file: 'long.wav', maxVoices: 1, duckDb: { air: 6 } },
    swell: { file: 'music/tone.wav', at: 'marker' },
  },
  rules: [{ when: { screen: 'settings' }, play: 'suite', sound: 'swell' }, { play: 'suite' }],
  channels: { air: { bus: 'air', rules: [{ play: 'rising' }] } },
  buttons: { sound: 'line', screens: ['main_menu', 'settings'] },
  mixes: [
    { when: { screen: 'settings' }, bus: 'music', lowpassHz: 800 },
    { bus: 'air', volume: { fact: 'depth', curve: [[0, 0.25], [1, 1]] } },
  ],
};

test('the inspector shows pickups, tails, markers, stingers, mixes, ducks and how sounds end', async (context) => {
  const folder = path.dirname(writeToneBank(BANK));
  run('ffmpeg', ['-f', 'lavfi', '-i', 'sine=r=6000:d=300', 'long.wav'], { cwd: folder });
  const player = await Player.start(context, openWebPage, { width: 1020, height: 500 });
  await drop(player.device.page, [folder]);
  await player.reach({ screen: 'main_menu' }, /^song$/);
  await player.press('F1');
  await player.reads(/^opening: marker hello$/);
  await player.reads(/^opening: playing, in its tail$/);
  await player.reads(/^song: playing, before chorus$/);
  await player.reads(/^rising: playing, in its pickup$/);
  await player.reads(/^air: volume 0\.25 from mixes\[1]: always, by depth$/);

  await player.click('Settings');
  await player.reads(/^Stingers waiting: swell at marker$/);
  await player.reads(/^music: lowpassHz 800 from mixes\[0]: screen=settings$/);
  await player.reads(/^air: duck -6\.0 dB$/);
  await player.click('Back');
  await player.reads(/^sound line: 2 started, 1 stolen$/);
  await player.see('the filter to go', ({ texts }) => !texts.some((text) => text.includes('lowpassHz')));
});
