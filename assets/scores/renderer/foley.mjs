// The effects that no instrument plays, built from filtered noise and decaying resonances.

import { atLoudness, withReverb } from './mix.mjs';
import { decay, drip, layered, ring, tap, thump, whoosh } from './noises.mjs';
import { finishSound } from './render.mjs';
import { filteredNoise, framesIn, interleave, RATE, seededRandom } from './signal.mjs';

/** @import { Layers } from './noises.mjs' */

/**
 * A hinge: wood that sticks and slips, faster as the door gathers speed.
 * @param {number} seconds @returns {Layers}
 */
function creak(seconds) {
  const slip = ring([410, 730, 1190, 1870], 0.005);
  const random = seededRandom(1);
  /** @type {Layers} */
  const slips = [];
  for (let time = 0; time < seconds; time += (1 + 0.08 * random()) / (45 + (110 * time) / seconds)) {
    slips.push([time, 0.45 * Math.sin((Math.PI * time) / seconds), slip]);
  }
  return slips;
}

/** @param {number} hz */
const coin = (hz) => ring([hz, hz * 1.68, hz * 2.31, hz * 2.93], 0.06);

/**
 * A thin cry that falls by a third, and trembles.
 * @param {number} hz @param {number} seconds
 */
const squeak = (hz, seconds) =>
  Float32Array.from({ length: framesIn(seconds) }, (_, frame) => {
    const time = frame / RATE;
    const phase = 2 * Math.PI * hz * time * (1 - (0.1 * time) / seconds) + 2 * Math.sin(2 * Math.PI * 95 * time);
    return (Math.sin(phase) + 0.3 * Math.sin(2 * phase)) * Math.sin((Math.PI * time) / seconds) ** 2;
  });

/** @param {number} hz @returns {Layers} */
const swing = (hz) => [
  [0, 1, whoosh(0.26, hz / 5, hz, 3)],
  [0.02, 0.35, whoosh(0.2, hz, hz * 3, 5)],
  [0.07, 0.08, ring([hz * 2.1, hz * 3.3, hz * 4.2], 0.09)],
];

/** @param {number} hz @returns {Layers} */
const hit = (hz) => [
  [0, 1.4, thump(hz, 0.045)],
  [0, 1.1, tap(hz * 9, 0.035)],
  [0, 0.8, tap(hz * 30, 0.014)],
  [0.025, 0.4, tap(hz * 17, 0.03)],
];

/** @param {number} hz @returns {Layers} */
const footstep = (hz) => [
  [0, 1, tap(hz, 0.018)],
  [0, 0.25, thump(hz / 4, 0.012)],
  [0.045, 0.3, tap(hz * 5, 0.016)],
];

/**
 * Loudness is in LUFS and rooms in seconds.
 * @type {Record<string, {loudness: number, room: number, layers: () => Layers}>}
 */
const EFFECTS = {
  click: {
    loudness: -29,
    room: 0.25,
    layers: () => [
      [0, 1, ring([880, 1760, 2990], 0.012)],
      [0, 0.6, tap(3200, 0.003)],
    ],
  },
  card_draw: {
    loudness: -28,
    room: 0.25,
    layers: () => [
      [0, 0.6, whoosh(0.15, 1500, 4800, 1.2)],
      [0.12, 0.9, tap(3000, 0.006)],
    ],
  },
  card_play: {
    loudness: -25,
    room: 0.35,
    layers: () => [
      [0, 0.3, whoosh(0.08, 900, 3000, 1)],
      [0.06, 1.2, tap(1500, 0.013)],
      [0.06, 0.35, thump(150, 0.018)],
    ],
  },
  sword_swing1: { loudness: -22, room: 0.4, layers: () => swing(1500) },
  sword_swing2: { loudness: -22, room: 0.4, layers: () => swing(1900) },
  sword_swing3: { loudness: -22, room: 0.4, layers: () => swing(1200) },
  shield_block: {
    loudness: -20,
    room: 0.7,
    layers: () => [
      [0, 0.9, ring([392, 611, 947, 1388, 1403, 2130, 2975, 3862, 5210], 0.15)],
      [0, 1.2, tap(2600, 0.012)],
      [0, 0.5, thump(120, 0.025)],
    ],
  },
  hit1: { loudness: -20, room: 0.45, layers: () => hit(82) },
  hit2: { loudness: -20, room: 0.45, layers: () => hit(101) },
  coins: {
    loudness: -23,
    room: 0.5,
    layers: () =>
      [0, 0.07, 0.115, 0.2, 0.245, 0.31, 0.41].map((time, index) => [
        time,
        1 - 1.6 * time,
        coin(2500 + ((index * 437) % 1100)),
      ]),
  },
  door: {
    loudness: -23,
    room: 1.1,
    layers: () => [
      [0, 0.25, ring([1250, 2040, 3310], 0.015)],
      ...creak(0.42),
      [0.45, 0.5, thump(62, 0.05)],
      [0.45, 0.9, tap(330, 0.04)],
    ],
  },
  enemy_death: {
    loudness: -20,
    room: 1.2,
    layers: () => [
      ...hit(58),
      [0.03, 0.5, filteredNoise(1, 7, { hz: (time) => 2600 * 0.04 ** time, q: 7, gain: (time) => decay(time, 0.25) })],
      [0.19, 0.4, tap(420, 0.04)],
      [0.31, 0.25, tap(610, 0.03)],
    ],
  },
  footstep1: { loudness: -32, room: 0.6, layers: () => footstep(380) },
  footstep2: { loudness: -32, room: 0.6, layers: () => footstep(450) },
  ooze: {
    loudness: -25,
    room: 0.5,
    layers: () => [
      [0, 0.35, whoosh(0.34, 220, 950, 7)],
      [0.03, 1, drip(170)],
      [0.13, 0.8, drip(260)],
      [0.2, 0.9, drip(205)],
      [0.31, 0.5, drip(390)],
    ],
  },
  bat: {
    loudness: -28,
    room: 0.5,
    layers: () => [
      [0, 0.5, squeak(3300, 0.07)],
      [0.1, 0.4, squeak(3700, 0.05)],
      [0.04, 0.6, whoosh(0.08, 250, 700, 1)],
      [0.16, 0.5, whoosh(0.08, 250, 640, 1)],
      [0.28, 0.3, whoosh(0.08, 250, 600, 1)],
    ],
  },
  // A bell on B flat, the key of its theme, whose crack makes two of its partials beat.
  warden: {
    loudness: -24,
    room: 0.9,
    layers: () => [
      [0, 1, ring([116.5, 233.1, 277.2, 349.2, 466.2, 471, 698.5, 932.3, 941], 0.3)],
      [0, 0.7, tap(1400, 0.012)],
    ],
  },
};

export const FOLEY_NAMES = Object.keys(EFFECTS);

/** @param {string} name One of FOLEY_NAMES. @param {string} path */
export function renderFoley(name, path) {
  const { loudness, room, layers } = EFFECTS[name];
  const mono = layered(layers(), 3);
  const dry = interleave(mono, mono);
  return finishSound(atLoudness(withReverb(dry, dry, room), loudness), path);
}
