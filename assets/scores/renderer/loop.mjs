// Closes a loop so that its seam cannot be heard, even after a lossy codec.

import { decode, encode, writeLoopTags } from './programs.mjs';
import { framesIn } from './signal.mjs';

/** @typedef {{start: number, length: number}} Loop In frames. */

/** How far past the loop's nominal end a file runs, which is how much later the seam may move. */
export const SEAM_SEARCH_FRAMES = framesIn(0.02);
const BLEND_FRAMES = framesIn(0.4);
/** The two ends are the same for this long before the seam, which is how much earlier it may move. */
const SETTLE_FRAMES = framesIn(0.05);

/**
 * Blends, in place, the end of `samples` into what precedes the loop's start.
 * @param {Float32Array} samples @param {Loop} loop
 */
function closeLoop(samples, { start, length }) {
  const first = start + length - SETTLE_FRAMES - BLEND_FRAMES;
  for (let index = 2 * first; index < samples.length; index++) {
    const progress = Math.min(1, (index / 2 - first) / BLEND_FRAMES);
    samples[index] += (samples[index - 2 * length] - samples[index]) * progress;
  }
}

/**
 * The largest step that a jump over `loop` adds to the waveform.
 * @param {Float32Array} samples @param {Loop} loop
 */
export function seamStep(samples, { start, length }) {
  const around = [-4, -3, -2, -1, 0, 1].map((offset) => 2 * start + offset);
  return Math.max(...around.map((index) => Math.abs(samples[index] - samples[index + 2 * length])));
}

/**
 * The codec's noise differs at a loop's two ends, so this finds the nearby seam where the decoded stems agree best.
 * @param {Float32Array[]} decoded @param {Loop} loop
 */
export function quietestSeam(decoded, { start, length }) {
  const candidates = Array.from({ length: SETTLE_FRAMES + SEAM_SEARCH_FRAMES }, (_, shift) => ({
    start: start - SETTLE_FRAMES + shift,
    length,
  }));
  const step = (/** @type {Loop} */ loop) => Math.max(...decoded.map((stem) => seamStep(stem, loop)));
  // A seam that is exact where it was written stays there.
  return candidates.reduce((best, loop) => (step(loop) < step(best) ? loop : best), { start, length });
}

/**
 * Encodes stems that share one loop.
 * @param {{samples: Float32Array, path: string, quality: number}[]} stems @param {Loop} loop
 */
export function encodeLoop(stems, loop) {
  const decoded = stems.map(({ samples, path, quality }) => {
    closeLoop(samples, loop);
    encode(samples, path, { quality });
    return decode(path);
  });
  const tags = quietestSeam(decoded, loop);
  for (const { path } of stems) writeLoopTags(path, tags);
}
