// The game's own bank, with signals in place of its files, so that a recording shows exactly what the bank did.
import fs from 'node:fs';
import path from 'node:path';

import { newFolder, run } from '../examples/programs.mjs';

/** Whole bars of the tracks whose beats are tested. */
const TRACK_SECONDS = 7.5;
const SOUND_SECONDS = 0.25;

/** The bank's `musicLevel`. */
export const MUSIC_LEVEL = 0.7;

/**
 * Gives the bank's path. `signals` maps a file's name, without its folder or extension, to an expression of FFmpeg's
 * `aevalsrc` for both sides or for "left|right". Every other file is silent.
 */
export function writeStandInBank(signals, { trackSeconds = TRACK_SECONDS, rate = 48000 } = {}) {
  const root = newFolder();
  for (const [folder, seconds] of [['music', trackSeconds], ['sounds', SOUND_SECONDS]]) {
    const write = (file, signal) =>
      run('ffmpeg', ['-f', 'lavfi', '-i', `aevalsrc='${signal}':s=${rate}:d=${seconds}`, '-f', 'wav', file]);
    const silence = path.join(root, `${folder}.wav`);
    write(silence, '0');
    fs.mkdirSync(path.join(root, folder));
    for (const name of fs.readdirSync(`assets/${folder}`)) {
      const [file, signal] = [path.join(root, folder, name), signals[path.parse(name).name]];
      if (signal) write(file, signal);
      else fs.linkSync(silence, file);
    }
  }
  fs.copyFileSync('assets/audio.json', path.join(root, 'audio.json'));
  return path.join(root, 'audio.json');
}

export const TONE_LEVEL = 0.25;
export const tone = (hz) => `${TONE_LEVEL}*sin(2*PI*${hz}*t)`;
export const ticks = (bpm) => `0.5*eq(mod(n,${(48000 * 60) / bpm}),0)`;

/** The gain at which a recording has that `tone`. It must hold whole cycles of every tone in it. */
export function gainOfTone({ rate, left }, hz) {
  const sumWith = (wave) => left.reduce((sum, sample, n) => sum + sample * wave((2 * Math.PI * hz * n) / rate), 0);
  return (2 * Math.hypot(sumWith(Math.sin), sumWith(Math.cos))) / left.length / TONE_LEVEL;
}
