// Balances parts by their measured loudness, puts them in a room, and keeps peaks down.

import { perform } from './perform.mjs';
import { convolve, filtered, measure, synthesize } from './programs.mjs';
import { addInto, filteredNoise, framesIn, gainOf, interleave, RATE, rms, scaled, sum } from './signal.mjs';

/** @import { Part, Score, Section } from './score.mjs' */

/** The loudness of a part at level 0, before the whole is brought to its target. */
const PART_LUFS = -24;
/** Leaves room under -1 dBTP for peaks between samples, and for those that the codec adds. */
const CEILING = gainOf(-2.8);
const LIMITER_ATTACK_SECONDS = 0.004;
const LIMITER_RELEASE_SECONDS = 0.09;
/** Takes out rumble, clears the low middle where parts pile up, and opens the top. */
const TONE = 'highpass=f=32,equalizer=f=280:t=o:w=1.6:g=-1.5,highshelf=f=4500:g=2';

/**
 * A hall's impulse response: bands of noise, of which the higher die sooner.
 * @param {number} decaySeconds
 */
function hall(decaySeconds) {
  const preDelaySeconds = 0.018;
  const bands = [
    { hz: 260, decay: 1, level: 0.6 },
    { hz: 700, decay: 1, level: 1 },
    { hz: 1900, decay: 0.8, level: 1.4 },
    { hz: 5000, decay: 0.45, level: 1.5 },
  ];
  const [left, right] = [100, 200].map((seed) =>
    sum(
      bands.map(({ hz, decay, level }, index) =>
        filteredNoise(decaySeconds, seed + index, {
          hz: () => hz,
          q: 0.9,
          gain: (time) =>
            level *
            Math.min(1, Math.max(0, time / preDelaySeconds - 1)) *
            gainOf((-60 * time) / (decay * decaySeconds)),
        }),
      ),
    ),
  );
  return filtered(interleave(left, right), 'highpass=f=160');
}

/**
 * Adds a room's reverb; a larger room gives more of it.
 * @param {Float32Array} dry @param {Float32Array} send What the room hears. @param {number} roomSeconds
 */
export function withReverb(dry, send, roomSeconds) {
  const wet = convolve(send, hall(roomSeconds));
  const wetLevel = 0.27 * Math.sqrt(roomSeconds);
  return addInto(dry, wet, (wetLevel * rms(send)) / rms(wet));
}

/**
 * Plays some of a score's parts through `passages`.
 * @param {Score} score @param {Part[]} parts
 * @param {{sections: Section[], startSeconds: number}[]} passages
 * @param {number} seconds The length of the result.
 */
export function mixParts(score, parts, passages, seconds) {
  const dry = new Float32Array(2 * framesIn(seconds));
  const send = new Float32Array(dry.length);
  for (const part of parts) {
    const performances = passages.map(({ sections, startSeconds }) => perform(score, part, sections, startSeconds));
    // FluidSynth's output is quiet enough to fall under the loudness meter's gate.
    const samples = scaled(synthesize(part, performances, seconds), gainOf(20));
    const { loudness } = measure(samples);
    if (!(loudness > -70)) throw new Error(`the part "${part.name}" is silent`);
    const gain = gainOf(PART_LUFS + part.level - loudness);
    addInto(dry, samples, gain);
    addInto(send, samples, gain * part.instrument.reverb);
  }
  return filtered(withReverb(dry, send, score.roomSeconds), TONE);
}

/** @param {Float32Array} samples @param {number} loudness In LUFS. */
export function atLoudness(samples, loudness) {
  return scaled(samples, gainOf(loudness - measure(samples).loudness));
}

/**
 * Limits stems in place with one gain curve, so that the base with any number of its layers stays under the ceiling.
 * @param {Float32Array[]} stems
 */
export function limit(stems) {
  const gains = new Float32Array(stems[0].length / 2).fill(1);
  for (let index = 0; index < stems[0].length; index++) {
    let total = 0;
    for (const stem of stems) {
      total += stem[index];
      gains[index >> 1] = Math.min(gains[index >> 1], CEILING / Math.abs(total));
    }
  }
  const [attack, release] = [LIMITER_ATTACK_SECONDS, LIMITER_RELEASE_SECONDS].map((seconds) => 1 / (seconds * RATE));
  for (let frame = gains.length - 2; frame >= 0; frame--) {
    gains[frame] = Math.min(gains[frame], gains[frame + 1] + (1 - gains[frame + 1]) * attack);
  }
  for (let frame = 1; frame < gains.length; frame++) {
    gains[frame] = Math.min(gains[frame], gains[frame - 1] + (1 - gains[frame - 1]) * release);
  }
  for (const stem of stems) for (let index = 0; index < stem.length; index++) stem[index] *= gains[index >> 1];
}
