// Mono noises, of which the effects and the ambience are made.

import { addInto, filteredNoise, framesIn, RATE } from './signal.mjs';

/** @typedef {[seconds: number, gain: number, mono: Float32Array][]} Layers */

/** @param {number} time @param {number} decaySeconds */
export const decay = (time, decaySeconds) => Math.min(1, time / 0.0007) * Math.exp(-time / decaySeconds);

/**
 * A burst of noise: the contact of two things.
 * @param {number} hz @param {number} decaySeconds
 */
export const tap = (hz, decaySeconds) =>
  filteredNoise(8 * decaySeconds, hz, { hz: () => hz, q: 1.2, gain: (time) => decay(time, decaySeconds) });

/**
 * Air or cloth, rising and falling.
 * @param {number} seconds @param {number} fromHz @param {number} peakHz
 */
export function whoosh(seconds, fromHz, peakHz, q = 2) {
  const arch = (/** @type {number} */ time) => Math.sin(Math.PI * (time / seconds) ** 0.7) ** 2;
  const hz = (/** @type {number} */ time) => fromHz + (peakHz - fromHz) * arch(time);
  return filteredNoise(seconds, peakHz, { hz, q, gain: (time) => arch(time) ** 1.5 });
}

/**
 * A struck body, whose higher modes are weaker and shorter.
 * @param {number[]} modesHz @param {number} decaySeconds
 */
export function ring(modesHz, decaySeconds) {
  return Float32Array.from({ length: framesIn(8 * decaySeconds) }, (_, frame) =>
    modesHz.reduce((total, hz, mode) => {
      const weight = 1 / (1 + 0.35 * mode);
      return total + weight * Math.sin((2 * Math.PI * hz * frame) / RATE) * decay(frame / RATE, decaySeconds * weight);
    }, 0),
  );
}

/**
 * A heavy blow: a saturated tone that drops an octave.
 * @param {number} hz @param {number} decaySeconds
 */
export function thump(hz, decaySeconds) {
  return Float32Array.from({ length: framesIn(8 * decaySeconds) }, (_, frame) => {
    const time = frame / RATE;
    const cycles = hz * (time + 0.03 * (1 - Math.exp(-time / 0.03)));
    return Math.tanh(2.5 * Math.sin(2 * Math.PI * cycles) * decay(time, decaySeconds));
  });
}

/**
 * A drop of water, whose bubble rises in pitch.
 * @param {number} hz
 */
export const drip = (hz) =>
  Float32Array.from({ length: framesIn(0.15) }, (_, frame) => {
    const time = frame / RATE;
    return Math.sin(2 * Math.PI * hz * time * (1 + 7 * time)) * decay(time, 0.018);
  });

/** @param {Layers} layers @param {number} seconds */
export function layered(layers, seconds) {
  const mono = new Float32Array(framesIn(seconds));
  for (const [time, gain, samples] of layers) addInto(mono, samples, gain, framesIn(time));
  return mono;
}
