// What really reaches the speakers, judged from a recording.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';

import { identify, until } from '../browser/harness/index.mjs';
import { testBoth } from './player.mjs';

const OWN_BANK = 'assets/audio.json';
const REAL_AUDIO = process.env.SEGUE_TEST_AUDIO;

// `identify` compares at a low rate, where a bright sound matches only near its grid. So each piece slips a little.
const GRID_SLIP_FRAMES = 5;

const BANKS = {
  'its own bank': { bank: OWN_BANK, menu: /^menu_/, map: /^map_/, battle: /^battle_/, pause: /^pause$/ },
  'real music': {
    bank: REAL_AUDIO && path.join(REAL_AUDIO, 'real/audio.json'),
    menu: /^carrousel$/,
    map: /^(frozen_jam|rise_of_spirit)$/,
    battle: /^orbital_colossus$/,
    pause: /^carrousel$/,
  },
};

/** The file of a track or a sound. */
function fileOf(bank, name) {
  const { tracks, sounds } = JSON.parse(fs.readFileSync(bank, 'utf8'));
  const entry = tracks[name] ?? sounds[name];
  return path.join(path.dirname(bank), entry.file ?? entry);
}

/** Listens until the output is that file alone, as it is once fades and effects have passed. */
async function hear({ device }, file, mark) {
  let frame = mark ?? (await device.mark());
  await until(`the output to be ${file}`, async () => {
    // Each piece overlaps the last, so that a slow machine does not miss a short sound.
    const piece = await device.recordFrom(frame, 0.5);
    frame += Math.round(piece.left.length / 2) + GRID_SLIP_FRAMES;
    return (await identify(piece, { file })).score > 0.95;
  });
}

for (const [name, music] of Object.entries(BANKS)) {
  const skip = !music.bank && 'SEGUE_TEST_AUDIO is not set';
  const options = { skip, bank: music.bank === OWN_BANK ? undefined : music.bank };
  testBoth(`${name}: menu, settings, map, battle, pause, resume, victory`, options, async (player) => {
    async function hearOn(screen, pattern) {
      const { track } = await player.reach({ screen }, pattern);
      await hear(player, fileOf(music.bank, track));
    }

    await hearOn('main_menu', music.menu);
    await player.carriesOn(() => player.click('Settings'), { screen: 'settings' });
    await hearOn('settings', music.menu);
    await player.click('Back', 'New Run');
    await hearOn('map', music.map);
    await player.click('Reed Marsh');
    await hearOn('battle', music.battle);
    await player.carriesOn(async () => {
      await player.press('Escape');
      await hearOn('battle', music.pause);
      await player.click('Resume');
      await hearOn('battle', music.battle);
    }, { screen: 'battle' });

    await hear(player, fileOf(music.bank, 'victory'), await player.fight());
    assert.deepEqual((await player.reach({ screen: 'victory' }, /^$/)).problems, []);
  });
}
