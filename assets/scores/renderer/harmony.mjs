// Pitches, chord symbols, and the chord tones that an accompaniment figure names.

/**
 * @typedef {object} Chord
 * @property {number} bass Pitch class of the lowest note.
 * @property {number[]} tones Pitch classes, the root first.
 */

const NOTE_NAMES = ['C', 'C#', 'D', 'Eb', 'E', 'F', 'F#', 'G', 'Ab', 'A', 'Bb', 'B'];

/**
 * Semitones above the root. The last three are the ones that a voicing plays.
 * @type {Record<string, number[]>}
 */
const QUALITIES = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  dim: [0, 3, 6],
  aug: [0, 4, 8],
  sus2: [0, 2, 7],
  sus4: [0, 5, 7],
  6: [0, 4, 7, 9],
  m6: [0, 3, 7, 9],
  7: [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
  dim7: [0, 3, 6, 9],
  m7b5: [0, 3, 6, 10],
  '7sus4': [0, 5, 7, 10],
  add9: [0, 2, 4, 7],
  9: [0, 7, 2, 4, 10],
};

/**
 * Semitones above the bass at which a figure's `L` notes aim.
 * @type {Record<string, number>}
 */
const BASS_STEPS = { L: 0, L3: 3.5, L5: 7, L8: 12, L10: 15.5, L12: 19 };

/** @param {string} name A letter with an optional # or b. */
function pitchClass(name) {
  const accidental = name[1] === '#' ? 1 : name[1] === 'b' ? -1 : 0;
  return NOTE_NAMES.indexOf(name[0]) + accidental;
}

/**
 * The MIDI number of a name such as `F#4`, or undefined if it is no such name.
 * @param {string} name
 */
export function parsePitch(name) {
  const match = /^([A-G][#b]?)(\d)$/.exec(name);
  return match ? pitchClass(match[1]) + 12 * (Number(match[2]) + 1) : undefined;
}

/** @param {number} pitch */
export function pitchName(pitch) {
  return `${NOTE_NAMES[pitch % 12]}${Math.floor(pitch / 12) - 1}`;
}

/** @param {string} symbol Such as `Bbmaj7` or `C/E`. @returns {Chord} */
export function parseChord(symbol) {
  const match = /^([A-G][#b]?)([^/]*)(?:\/([A-G][#b]?))?$/.exec(symbol);
  if (!match || !QUALITIES[match[2]]) throw new Error(`unknown chord "${symbol}"`);
  const [, root, quality, bass = root] = match;
  return {
    bass: (pitchClass(bass) + 12) % 12,
    tones: QUALITIES[quality].map((step) => (pitchClass(root) + 12 + step) % 12),
  };
}

/**
 * The lowest pitch of a class that is not below `floor`.
 * @param {number} floor @param {number} tone
 */
function atOrAbove(floor, tone) {
  return floor + ((tone - (floor % 12) + 12) % 12);
}

/**
 * Three voices in the close position nearest to `centre`, so that each moves little from chord to chord.
 * @param {Chord} chord @param {number} centre
 */
export function voicing(chord, centre) {
  const inversions = Array.from({ length: 12 }, (_, step) =>
    chord.tones
      .slice(-3)
      .map((tone) => atOrAbove(centre - 10 + step, tone))
      .sort((a, b) => a - b),
  );
  const distance = (/** @type {number[]} */ voices) => Math.abs(voices[0] + voices[1] + voices[2] - 3 * centre);
  return inversions.reduce((best, voices) => (distance(voices) < distance(best) ? voices : best));
}

/**
 * The pitches that one name of a figure stands for, or undefined if it is no such name.
 * @param {string} name `*` is the voicing, 1 to 9 count up through it, and `L`, `L5`... count from the bass.
 * @param {Chord} chord
 * @param {{around: number, low: number}} register
 */
export function figurePitches(name, chord, { around, low }) {
  if (name === '*') return voicing(chord, around);
  if (/^[1-9]$/.test(name)) {
    const voice = Number(name) - 1;
    return [voicing(chord, around)[voice % 3] + 12 * Math.floor(voice / 3)];
  }
  if (!(name in BASS_STEPS)) return undefined;
  const aim = atOrAbove(low, chord.bass) + BASS_STEPS[name];
  const candidates = [chord.bass, ...chord.tones].map((tone) => atOrAbove(Math.floor(aim) - 6, tone));
  return [candidates.sort((a, b) => Math.abs(a - aim) - Math.abs(b - aim) || a - b)[0]];
}
