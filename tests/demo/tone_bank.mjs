// A bank of one steady tone, whose level in a recording tells the gain.
import fs from 'node:fs';
import path from 'node:path';

import { until } from '../browser/harness/index.mjs';
import { newFolder, run } from '../examples/programs.mjs';

export const TONE_PEAK = 0.5;

/** Gives the bank's path. It has no sounds, and the temple's track is missing. `keys` replace its own. */
export function writeToneBank(keys = {}) {
  const folder = newFolder();
  fs.mkdirSync(path.join(folder, 'music'));
  const tone = `aevalsrc=${TONE_PEAK}*sin(2*PI*400*t):s=48000:d=1`;
  run('ffmpeg', ['-f', 'lavfi', '-i', tone, 'music/tone.wav'], { cwd: folder });
  const bank = {
    version: 1,
    musicLevel: 1,
    tracks: { tone: 'music/tone.wav', lost: 'music/lost.ogg' },
    rules: [{ when: { screen: 'temple' }, play: 'lost' }, { when: {}, play: 'tone' }],
    ...keys,
  };
  fs.writeFileSync(path.join(folder, 'bank.json'), JSON.stringify(bank));
  return path.join(folder, 'bank.json');
}

export const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

/** Listens until the tone has that gain; 0 must be exact silence. */
export function hearGain(player, gain) {
  const isHeard = async () => Math.abs(peakOf((await player.record(0.1)).left) - TONE_PEAK * gain) <= 0.01 * gain;
  return until(`a gain of ${gain}`, isHeard);
}
