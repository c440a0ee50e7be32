// Renders a score to its files: a looping track with its stems, or a sound that plays once.

import { encodeLoop, SEAM_SEARCH_FRAMES } from './loop.mjs';
import { atLoudness, limit, mixParts } from './mix.mjs';
import { encode } from './programs.mjs';
import { secondsOf } from './score.mjs';
import { addInto, fadeEnds, framesIn, gainOf } from './signal.mjs';

/** @import { Score } from './score.mjs' */

const TAIL_SECONDS = 6;
const FADE_IN_SAMPLES = 2 * framesIn(0.002);
/** The base, then each layer: its loudness against the base, and its Vorbis quality. */
const STEMS = [
  { suffix: '', level: 0, quality: 1.5 },
  { suffix: '_layer1', level: -4, quality: -0.5 },
  { suffix: '_layer2', level: -3, quality: -0.5 },
];

/**
 * A file holds the intro, the loop, and the loop's first bar again under the tail of its last. So the first pass
 * starts clean, and the loop's tags begin one bar in.
 * @param {Score} score @param {string} name The path without `.ogg`.
 */
export function renderTrack(score, name) {
  if (!score.loops) return renderSound(score, name);
  const restSeconds = score.restTicks * score.tickSeconds;
  const [introSeconds, loopSeconds] = [secondsOf(score, score.intro) - restSeconds, secondsOf(score, score.form)];
  const [intro, length] = [framesIn(introSeconds), framesIn(loopSeconds)];
  const loop = { start: intro + framesIn(score.barTicks * score.tickSeconds), length };
  const introAt = Math.ceil(loopSeconds + TAIL_SECONDS);
  const passages = [
    { sections: score.form, startSeconds: 0 },
    { sections: score.intro, startSeconds: introAt - restSeconds },
  ];

  const stems = STEMS.flatMap(({ suffix, level, quality }, index) => {
    const parts = score.parts.filter((part) => part.stem === index);
    if (!parts.length) return [];
    const mix = mixParts(score, parts, passages, introAt + (intro && introSeconds + TAIL_SECONDS));
    const samples = new Float32Array(2 * (loop.start + length + SEAM_SEARCH_FRAMES));
    addInto(samples, fadeEnds(mix.subarray(2 * framesIn(introAt)), FADE_IN_SAMPLES));
    const onePass = fadeEnds(mix.subarray(0, 2 * framesIn(introAt)), FADE_IN_SAMPLES);
    for (const frame of [intro, intro + length]) addInto(samples, onePass, 1, 2 * frame);
    return [{ samples: atLoudness(samples, score.loudness + level), path: `${name}${suffix}.ogg`, quality }];
  });
  limit(stems.map(({ samples }) => samples));
  return encodeLoop(stems, loop);
}

/**
 * Limits a sound, cuts it where it has died away, and encodes it.
 * @param {Float32Array} samples @param {string} path
 */
export function finishSound(samples, path) {
  limit([samples]);
  const lastHeard = samples.findLastIndex((sample) => Math.abs(sample) > gainOf(-52));
  const heard = samples.subarray(0, lastHeard - (lastHeard % 2));
  encode(fadeEnds(heard, 2 * framesIn(0.0005), heard.length >> 3), path, { quality: 3 });
}

/** @param {Score} score @param {string} name The path without `.ogg`. */
export function renderSound(score, name) {
  const seconds = secondsOf(score, score.form) + TAIL_SECONDS;
  const mix = mixParts(score, score.parts, [{ sections: score.form, startSeconds: 0 }], seconds);
  finishSound(atLoudness(mix, score.loudness), `${name}.ogg`);
}
