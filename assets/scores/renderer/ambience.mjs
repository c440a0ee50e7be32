// The air of each room of the dungeon: beds of noise that repeat exactly.

import { encodeLoop, SEAM_SEARCH_FRAMES } from './loop.mjs';
import { atLoudness, withReverb } from './mix.mjs';
import { drip, layered, tap, whoosh } from './noises.mjs';
import { filtered } from './programs.mjs';
import { fadeEnds, filteredNoise, framesIn, interleave, RATE, seededRandom } from './signal.mjs';

/** @import { Layers } from './noises.mjs' */

const PERIOD_SECONDS = 14;
const SECONDS = PERIOD_SECONDS + 2;
const LOUDNESS = -33;

/** A wave that comes round `count` times in the loop. @param {number} time @param {number} count */
const gust = (time, count) => Math.sin((2 * Math.PI * count * time) / PERIOD_SECONDS);

/** Air in a stone passage; a higher `q` whistles. @param {number} side @param {number} hz @param {number} q */
const wind = (side, hz, q) =>
  filteredNoise(SECONDS, hz + side, {
    hz: (time) => hz * (1 + 0.27 * gust(time + side, 2) + 0.13 * gust(time, 5)),
    q,
    gain: (time) => 0.6 + 0.3 * gust(time + side, 2) + 0.1 * gust(time, 3),
  });

/** @param {number} side @param {number} hz */
const rumble = (side, hz) => filteredNoise(SECONDS, hz + side, { hz: () => hz, q: 2, gain: () => 0.7 });

/** Two tones that beat `count` times in the loop. @param {number} side @param {number} hz @param {number} count */
function hum(side, hz, count) {
  const cycles = Math.round(hz * PERIOD_SECONDS);
  return Float32Array.from(
    { length: framesIn(SECONDS) },
    (_, frame) => gust(frame / RATE, cycles) + 0.6 * gust(frame / RATE + side, cycles + count),
  );
}

/**
 * Noises at uneven times, clear of the seam. Both sides have the same ones, each nearer to one side.
 * @param {number} side @param {number} count @param {number} gain
 * @param {(chance: number) => Float32Array} noise Takes a number from -1 to 1.
 * @returns {Layers}
 */
function scattered(side, count, gain, noise) {
  const random = seededRandom(count);
  return Array.from({ length: count }, (_, index) => [
    1.1 + ((PERIOD_SECONDS - 0.8) * (index + 0.5 + 0.5 * random())) / count,
    gain * (0.7 + 0.3 * random()) * (1 + (side ? 0.6 : -0.6) * random()),
    noise(random()),
  ]);
}

/** @param {number} chance */
function wingBeats(chance) {
  const flap = whoosh(0.08, 300, 900 + 200 * chance, 1);
  return layered([0.5, 0.8, 1, 0.9, 0.6, 0.3].map((gain, beat) => [0.11 * beat, gain, flap]), 0.8);
}

/**
 * Rooms are in seconds, and nothing lies above `topHz`.
 * @type {Record<string, {room: number, topHz: number, layers: (side: number) => Layers}>}
 */
const BEDS = {
  // A hearth.
  ambience_hub: {
    room: 0.7,
    topHz: 4500,
    layers: (side) => [
      [0, 0.8, rumble(side, 110)],
      [0, 0.25, wind(side, 240, 1)],
      ...scattered(side, 46, 5, (chance) => tap(2300 + 1200 * chance, 0.003)),
      ...scattered(side, 7, 7, (chance) => tap(900 + 300 * chance, 0.007)),
    ],
  },
  // Wind among the tombs.
  ambience_crypt: {
    room: 3,
    topHz: 2200,
    layers: (side) => [
      [0, 1, wind(side, 330, 9)],
      [0, 0.3, wind(side, 740, 30)],
      [0, 0.8, rumble(side, 75)],
    ],
  },
  // Water, dripping and lapping.
  ambience_cistern: {
    room: 2.6,
    topHz: 2800,
    layers: (side) => [
      [0, 0.5, rumble(side, 90)],
      ...scattered(side, 17, 3.5, (chance) => drip(1250 + 450 * chance)),
      ...scattered(side, 9, 0.8, (chance) => whoosh(1.2, 180, 480 + 120 * chance, 3)),
    ],
  },
  // A high draught, and wings in the rafters.
  ambience_gallery: {
    room: 1.8,
    topHz: 3000,
    layers: (side) => [
      [0, 0.6, wind(side, 620, 2.5)],
      [0, 0.5, rumble(side, 85)],
      ...scattered(side, 4, 3.5, wingBeats),
    ],
  },
  // The great bell's hum: B flat and F, which suit both the boss's key and the calm's.
  ambience_vault: {
    room: 3,
    topHz: 1500,
    layers: (side) => [
      [0, 0.8, rumble(side, 60)],
      [0, 0.2, wind(side, 280, 3)],
      [0, 0.2, hum(side, 116.5, 5)],
      [0, 0.12, hum(side, 233.1, 8)],
      [0, 0.06, hum(side, 349.2, 13)],
      [0, 0.03, hum(side, 466.2, 19)],
    ],
  },
};

export const AMBIENCE_NAMES = Object.keys(BEDS);

/** @param {string} name One of AMBIENCE_NAMES. @param {string} path */
export function renderAmbience(name, path) {
  const { room, topHz, layers } = BEDS[name];
  const loop = { start: framesIn(1), length: framesIn(PERIOD_SECONDS) };
  const [left, right] = [0, 1].map((side) => layered(layers(side), SECONDS));
  const dry = filtered(interleave(left, right), `lowpass=f=${topHz}`);
  const whole = atLoudness(withReverb(dry, dry, room), LOUDNESS);
  const samples = whole.subarray(0, 2 * (loop.start + loop.length + SEAM_SEARCH_FRAMES));
  encodeLoop([{ samples: fadeEnds(samples, 2 * framesIn(0.3)), path, quality: 0 }], loop);
}
