// Plays the fixtures of tests/decode in a page.
import assert from 'node:assert/strict';
import fs from 'node:fs';

import { openOffline } from '../../../build/web/npm/npm/node.js';
import { openGame } from './game.mjs';
import { fromFirstSound, RATE } from './signals.mjs';

export const FILES_OF_CODECS = {
  wav: 'ms_adpcm.wav',
  flac: 'stereo.flac',
  mp3: 'stereo.mp3',
  opus: 'stereo.opus',
  tracker: 'tune.it',
};

export const fixture = (name) => fs.readFileSync(`tests/decode/fixtures/${name}`);

export const codecsFetched = ({ requests }) =>
  requests.flatMap(({ url }) => /(?:segue|embedded)-(wav|flac|mp3|opus|tracker)\./.exec(url)?.[1] ?? []);

/** The test game, with that fixture as its track "song". */
export const openGameWith = (t, browser, name, setUp) =>
  openGame(t, browser, { files: { [name]: fixture(name) }, bank: { tracks: { song: name } }, ...setUp });

/** Starts "song" from silence. Its first 1.3 s, in which Opus loops, must be those of an offline render. */
export async function assertPlaysFile(game, name) {
  const seconds = 1.3;
  await game.call('playMusic', 'song');
  await game.unlock();
  const heard = await game.firstSound(seconds);

  const offline = await openOffline({ bank: `${game.site.assets}/audio.json` });
  offline.playMusic('song');
  const samples = offline.render(2 * RATE);
  offline.close();
  const [left, right] = [0, 1].map((side) => samples.filter((_, index) => index % 2 === side));
  const expected = fromFirstSound({ left, right }).left;
  const wrong = heard.left.findIndex((sample, index) => Math.abs(sample - expected[index]) > 1e-6);
  assert.equal(wrong, -1, `${name} differs at frame ${wrong}`);
}
