// The effects that no instrument plays, built from filtered noise and decaying resonances.

import { encodeLoop, SEAM_SEARCH_FRAMES } from './loop.mjs';
import { atLoudness, withReverb } from './mix.mjs';
import { filtered } from './programs.mjs';
import { finishSound } from './render.mjs';
import { addInto, fadeEnds, filteredNoise, framesIn, interleave, RATE, seededRandom } from './signal.mjs';

/** @typedef {[seconds: number, gain: number, mono: Float32Array][]} Layers */

/** @param {number} time @param {number} decaySeconds */
const decay = (time, decaySeconds) => Math.min(1, time / 0.0007) * Math.exp(-time / decaySeconds);

/**
 * A burst of noise: the contact of two things.
 * @param {number} hz @param {number} decaySeconds
 */
const tap = (hz, decaySeconds) =>
  filteredNoise(8 * decaySeconds, hz, { hz: () => hz, q: 1.2, gain: (time) => decay(time, decaySeconds) });

/**
 * Air or cloth, rising and falling.
 * @param {number} seconds @param {number} fromHz @param {number} peakHz
 */
function whoosh(seconds, fromHz, peakHz, q = 2) {
  const arch = (/** @type {number} */ time) => Math.sin(Math.PI * (time / seconds) ** 0.7) ** 2;
  const hz = (/** @type {number} */ time) => fromHz + (peakHz - fromHz) * arch(time);
  return filteredNoise(seconds, peakHz, { hz, q, gain: (time) => arch(time) ** 1.5 });
}

/**
 * A struck body, whose higher modes are weaker and shorter.
 * @param {number[]} modesHz @param {number} decaySeconds
 */
function ring(modesHz, decaySeconds) {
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
function thump(hz, decaySeconds) {
  return Float32Array.from({ length: framesIn(8 * decaySeconds) }, (_, frame) => {
    const time = frame / RATE;
    const cycles = hz * (time + 0.03 * (1 - Math.exp(-time / 0.03)));
    return Math.tanh(2.5 * Math.sin(2 * Math.PI * cycles) * decay(time, decaySeconds));
  });
}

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
 * A drop of water, whose bubble rises in pitch.
 * @param {number} hz
 */
const drip = (hz) =>
  Float32Array.from({ length: framesIn(0.15) }, (_, frame) => {
    const time = frame / RATE;
    return Math.sin(2 * Math.PI * hz * time * (1 + 7 * time)) * decay(time, 0.018);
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
};

/** @param {Layers} layers @param {number} seconds */
function layered(layers, seconds) {
  const mono = new Float32Array(framesIn(seconds));
  for (const [time, gain, samples] of layers) addInto(mono, samples, gain, framesIn(time));
  return mono;
}

/**
 * Wind in a stone passage and dripping water, which repeat exactly.
 * @param {string} path
 */
function renderAmbience(path) {
  const period = 16;
  const loop = { start: framesIn(1), length: framesIn(period) };
  const gust = (/** @type {number} */ time, /** @type {number} */ count) =>
    Math.sin((2 * Math.PI * count * time) / period);
  const [left, right] = [0, 1].map((side) => {
    const wind = filteredNoise(period + 2, side, {
      hz: (time) => 330 + 90 * gust(time + side, 2) + 45 * gust(time, 5),
      q: 6,
      gain: (time) => 0.6 + 0.3 * gust(time + side, 2) + 0.1 * gust(time, 3),
    });
    const rumble = filteredNoise(period + 2, side + 2, { hz: () => 75, q: 2, gain: () => 0.7 });
    /** @type {Layers} */
    const drips = [1.9, 4.6, 5.1, 8.3, 11.2, 13.4].map((time, index) => [
      time,
      index % 2 === side ? 7 : 2.5,
      drip(950 + ((index * 310) % 800)),
    ]);
    return layered([[0, 1, wind], [0, 1, rumble], ...drips], period + 2);
  });
  const dry = filtered(interleave(left, right), 'lowpass=f=2200');
  const samples = atLoudness(withReverb(dry, dry, 3), -33).subarray(
    0,
    2 * (loop.start + loop.length + SEAM_SEARCH_FRAMES),
  );
  encodeLoop([{ samples: fadeEnds(samples, 2 * framesIn(0.3)), path, quality: 0 }], loop);
}

export const FOLEY_NAMES = [...Object.keys(EFFECTS), 'dungeon_ambience'];

/** @param {string} name One of FOLEY_NAMES. @param {string} path */
export function renderFoley(name, path) {
  if (!EFFECTS[name]) return renderAmbience(path);
  const { loudness, room, layers } = EFFECTS[name];
  const mono = layered(layers(), 3);
  const dry = interleave(mono, mono);
  return finishSound(atLoudness(withReverb(dry, dry, room), loudness), path);
}
