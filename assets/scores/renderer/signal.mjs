// Samples at 48 kHz. Unless a function says otherwise they are interleaved stereo.

export const RATE = 48000;

/** @param {number} seconds */
export const framesIn = (seconds) => Math.round(seconds * RATE);

/** @param {number} decibels */
export const gainOf = (decibels) => 10 ** (decibels / 20);

/**
 * Numbers in [-1, 1) that are the same on every run (a Weyl sequence, hashed).
 * @param {number} seed
 */
export function seededRandom(seed) {
  let state = Math.imul(seed + 1, 0x2c1b3c6d);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) / 2 ** 31;
  };
}

/**
 * Adds as much of `source` as fits, from sample `offset` of `target` on.
 * @param {Float32Array} target @param {Float32Array} source
 */
export function addInto(target, source, gain = 1, offset = 0) {
  const count = Math.min(source.length, target.length - offset);
  for (let index = 0; index < count; index++) target[offset + index] += source[index] * gain;
  return target;
}

/** @param {Float32Array} samples @param {number} gain */
export function scaled(samples, gain) {
  return addInto(new Float32Array(samples.length), samples, gain);
}

/** @param {Float32Array[]} signals Of one length. */
export function sum(signals) {
  return signals.reduce((total, signal) => addInto(total, signal), new Float32Array(signals[0].length));
}

/** @param {Float32Array} samples */
export function rms(samples) {
  let energy = 0;
  for (let index = 0; index < samples.length; index++) energy += samples[index] ** 2;
  return Math.sqrt(energy / samples.length);
}

/**
 * Fades the first and last samples in place, so that neither end clicks.
 * @param {Float32Array} samples
 */
export function fadeEnds(samples, inSamples = 0, outSamples = 0) {
  for (let index = 0; index < inSamples; index++) samples[index] *= index / inSamples;
  for (let index = 0; index < outSamples; index++) samples[samples.length - 1 - index] *= index / outSamples;
  return samples;
}

/** @param {Float32Array} left @param {Float32Array} right */
export function interleave(left, right) {
  return Float32Array.from({ length: 2 * left.length }, (_, index) => (index % 2 ? right : left)[index >> 1]);
}

/**
 * Mono noise through a resonant band-pass filter.
 * @param {number} seconds @param {number} seed
 * @param {{hz: (time: number) => number, q: number, gain: (time: number) => number}} shape
 */
export function filteredNoise(seconds, seed, { hz, q, gain }) {
  const random = seededRandom(seed);
  let [low, band] = [0, 0];
  return Float32Array.from({ length: framesIn(seconds) }, (_, frame) => {
    const time = frame / RATE;
    const g = Math.tan((Math.PI * hz(time)) / RATE);
    const output = (g * (random() - low) + band) / (1 + g * (g + 1 / q));
    low += 2 * g * output;
    band = 2 * output - band;
    return (output / Math.sqrt(g * q)) * gain(time);
  });
}
