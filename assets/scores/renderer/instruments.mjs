// The soundfont's presets that the scores use, and how each is played.

import { parsePitch } from './harmony.mjs';

/** @typedef {'held' | 'ringing' | 'struck' | 'drum'} Touch Held notes swell; a ringing figure lasts out its chord. */

/**
 * @typedef {object} Instrument
 * @property {number} bank
 * @property {number} program
 * @property {Touch} touch
 * @property {number} lowest
 * @property {number} highest
 * @property {number} reverb Its share in the room's sound.
 * @property {number} speaksSeconds How long a note takes to be heard, and so how early it is played.
 * @property {Record<number, number>} generators Offsets to the preset's SoundFont generators, by number.
 */

/** @typedef {[bank: number, program: number, touch: Touch, range: string, changes?: Partial<Instrument>]} Preset */

export const DRUM_BANK = 128;

const [SAMPLE_START, ATTACK, RELEASE] = [0, 34, 38];
/** The bowed samples swell for 150 ms, which blurs a tune, so these start some way into them. */
const LEGATO = { generators: { [SAMPLE_START]: 4000, [ATTACK]: -600 }, speaksSeconds: 0.025 };
const SPICCATO = { generators: { [SAMPLE_START]: 8000, [ATTACK]: -2400, [RELEASE]: -700 }, speaksSeconds: 0.008 };

/** @type {Record<string, Preset>} */
const PRESETS = {
  piccolo: [0, 72, 'held', 'D5 C8'],
  flute: [0, 73, 'held', 'C4 C7'],
  recorder: [0, 74, 'held', 'F4 D7'],
  pan_flute: [0, 75, 'held', 'C4 C7', { reverb: 1.3 }],
  oboe: [0, 68, 'held', 'Bb3 F6'],
  english_horn: [0, 69, 'held', 'E3 A5'],
  clarinet: [0, 71, 'held', 'D3 G6'],
  bassoon: [0, 70, 'held', 'Bb1 C5', { reverb: 0.7 }],
  trumpet: [0, 56, 'held', 'F#3 C6', { reverb: 1.2 }],
  horns: [0, 60, 'held', 'F2 F5', { reverb: 1.3 }],
  trombone: [0, 57, 'held', 'E2 C5'],
  tuba: [0, 58, 'held', 'D1 F4', { reverb: 0.5 }],
  brass: [0, 61, 'held', 'E2 C6'],
  violin: [0, 40, 'held', 'G3 B6', LEGATO],
  cello: [0, 42, 'held', 'C2 A5', LEGATO],
  contrabass: [0, 43, 'held', 'C1 G3', { reverb: 0.4 }],
  strings: [0, 48, 'held', 'C1 C7', LEGATO],
  short_strings: [0, 48, 'held', 'C1 C7', { ...SPICCATO, reverb: 0.7 }],
  slow_strings: [0, 49, 'held', 'C1 C7', { speaksSeconds: 0.08, reverb: 1.2 }],
  tremolo_strings: [0, 44, 'held', 'C1 C7', { reverb: 1.2 }],
  choir: [0, 52, 'held', 'E2 Bb5', { speaksSeconds: 0.04, reverb: 1.5 }],
  voices: [0, 53, 'held', 'E2 A5', { reverb: 1.4 }],
  organ: [0, 19, 'held', 'C1 C7', { reverb: 1.2 }],
  accordion: [0, 21, 'held', 'F3 A6', { reverb: 0.7 }],
  warm_pad: [0, 89, 'held', 'C2 C6', { speaksSeconds: 0.15, reverb: 1.4 }],
  piano: [8, 0, 'ringing', 'A0 C8'],
  harp: [0, 46, 'ringing', 'C1 G7'],
  guitar: [0, 24, 'ringing', 'D2 B5', { reverb: 0.8 }],
  steel_guitar: [0, 25, 'ringing', 'D2 B5', { reverb: 0.7 }],
  dulcimer: [0, 15, 'ringing', 'D3 E6'],
  celesta: [0, 8, 'ringing', 'C4 C8', { reverb: 1.3 }],
  music_box: [0, 10, 'ringing', 'C4 C8', { reverb: 1.2 }],
  vibraphone: [0, 11, 'ringing', 'F3 F6', { reverb: 1.3 }],
  glockenspiel: [0, 9, 'ringing', 'G4 C8', { reverb: 1.3 }],
  bells: [0, 14, 'ringing', 'C4 G5', { reverb: 1.5 }],
  harpsichord: [0, 6, 'struck', 'F1 F6', { reverb: 0.8 }],
  mandolin: [16, 25, 'struck', 'G3 E6', { reverb: 0.8 }],
  marimba: [0, 12, 'struck', 'C2 C7'],
  xylophone: [0, 13, 'struck', 'F4 C8'],
  pizzicato: [0, 45, 'struck', 'C1 C6'],
  upright_bass: [0, 32, 'struck', 'E1 G3', { reverb: 0.25 }],
  timpani: [0, 47, 'struck', 'C2 C4', { reverb: 0.8 }],
  taiko: [0, 116, 'drum', 'C2 C5', { reverb: 0.7 }],
  orchestra_kit: [DRUM_BANK, 48, 'drum', 'C1 C7', { reverb: 0.8 }],
  drum_kit: [DRUM_BANK, 0, 'drum', 'C1 C7', { reverb: 0.6 }],
  brush_kit: [DRUM_BANK, 40, 'drum', 'C1 C7', { reverb: 0.5 }],
};

/**
 * General MIDI percussion keys, and two pitches of the taiko.
 * @type {Record<string, number>}
 */
export const DRUMS = {
  kick: 36,
  snare: 38,
  floor: 41,
  pedal: 44,
  tom: 45,
  hitom: 48,
  ride: 51,
  anvil: 53,
  tamb: 54,
  crash: 57,
  slap: 62,
  conga: 63,
  tumba: 64,
  block: 76,
  loblock: 77,
  triangle: 81,
  shaker: 82,
  don: 53,
  ka: 63,
};

/** @param {string} name @returns {Instrument} */
export function instrumentNamed(name) {
  if (!PRESETS[name]) throw new Error(`unknown instrument "${name}"`);
  const [bank, program, touch, range, changes] = PRESETS[name];
  const [lowest, highest] = range.split(' ').map((pitch) => Number(parsePitch(pitch)));
  const speaksSeconds = touch === 'held' ? 0.02 : 0;
  return { bank, program, touch, lowest, highest, reverb: 1, speaksSeconds, generators: {}, ...changes };
}
