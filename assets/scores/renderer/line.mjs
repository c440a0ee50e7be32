// One line of a score: bars of notes, rests and dynamics.

import { figurePitches, parsePitch } from './harmony.mjs';
import { DRUMS } from './instruments.mjs';

/** @import { Part, Section } from './score.mjs' */

/**
 * @typedef {object} Note
 * @property {number} start In ticks.
 * @property {number} end
 * @property {number} ringsUntil Where a figure's chord changes; otherwise `end`.
 * @property {number} pitch
 * @property {number} velocity
 * @property {number} endVelocity Differs from `velocity` under a hairpin.
 * @property {string} marks Any of ' (staccato), ! (accent) and z (roll).
 */

/** @typedef {{tick: number, velocity: number, hairpin: boolean}} Dynamic */

export const WHOLE_NOTE_TICKS = 1920;

/** @type {Record<string, number>} */
export const DYNAMICS = { pp: 50, p: 61, mp: 72, mf: 83, f: 96, ff: 109 };

/** @param {string} value Such as `4`, `8.` or `12` (a triplet eighth). */
export function ticksOf(value) {
  return (WHOLE_NOTE_TICKS / parseInt(value)) * (value.endsWith('.') ? 1.5 : 1);
}

/**
 * Splits a line into bars of words, with each `%` replaced by the bar before.
 * @param {string} text
 */
export function splitBars(text) {
  /** @type {string[][]} */
  const bars = [];
  for (const bar of text.replace(/\|\s*$/, '').split('|')) {
    bars.push(bar.trim() === '%' ? bars[bars.length - 1] : bar.trim().split(/\s+/));
  }
  return bars;
}

/** @param {Dynamic[]} dynamics @param {number} tick */
function velocityAt(dynamics, tick) {
  const index = dynamics.findLastIndex((dynamic) => dynamic.tick <= tick);
  const [from, to] = dynamics.slice(index);
  if (!from.hairpin || !to) return from.velocity;
  return from.velocity + ((to.velocity - from.velocity) * (tick - from.tick)) / (to.tick - from.tick);
}

/**
 * The pitches of one name, and the tick until which they may ring.
 * @param {string} name @param {number} tick @param {Part} part @param {Section} section
 */
function resolve(name, tick, part, section) {
  const written = parsePitch(name) ?? DRUMS[name];
  if (written) return { pitches: [written], ringsUntil: 0 };
  const span = section.chords.find(({ end }) => tick < end);
  const pitches = span && figurePitches(name, span.chord, part);
  if (!pitches) throw new Error(`unknown note "${name}"`);
  return { pitches, ringsUntil: span.end };
}

/** Writes out `hold` and `root`: each chord's voicing or bass, for as long as it lasts. */
const SUSTAINED = /** @type {Record<string, string>} */ ({ hold: '*', root: 'L' });

/**
 * Reads a line, repeating it until it fills its section.
 * @param {string[][]} bars @param {Part} part @param {Section} section @param {number} barTicks
 * @returns {Note[]}
 */
export function readLine(bars, part, section, barTicks) {
  if (section.bars % bars.length) throw new Error(`${bars.length} bars do not fill a section of ${section.bars}`);
  /** @type {Dynamic[]} */
  const dynamics = [{ tick: 0, velocity: DYNAMICS.mf, hairpin: false }];
  /** @type {Omit<Note, "velocity" | "endVelocity">[]} */
  const notes = [];
  let tick = 0;
  let length = barTicks;

  const add = (/** @type {string} */ names, /** @type {number} */ end, /** @type {string} */ marks) => {
    for (const name of names === 'r' ? [] : names.split('+')) {
      const { pitches, ringsUntil } = resolve(name, tick, part, section);
      for (const pitch of pitches) {
        const tied = notes.findLast((note) => note.end === tick && note.pitch === pitch && note.marks.includes('~'));
        if (tied) Object.assign(tied, { end, ringsUntil: end, marks: tied.marks.replace('~', '') + marks });
        else notes.push({ start: tick, end, ringsUntil: Math.max(end, ringsUntil), pitch, marks });
      }
    }
    tick = end;
  };

  for (let bar = 0; bar < section.bars; bar++) {
    const barEnd = (bar + 1) * barTicks;
    for (const word of bars[bar % bars.length]) {
      const note = /^([^:]+?)(?::(\d+\.?))?([~'!z]*)$/.exec(word);
      if (word in DYNAMICS) dynamics.push({ tick, velocity: DYNAMICS[word], hairpin: false });
      else if (word === '<' || word === '>') {
        dynamics.push({ tick, velocity: dynamics[dynamics.length - 1].velocity, hairpin: true });
      } else if (word === 'R') tick = barEnd;
      else if (word in SUSTAINED) {
        const spans = section.chords.filter(({ start, end }) => start < barEnd && end > tick);
        for (const { end } of spans) add(SUSTAINED[word], Math.min(end, barEnd), bar % 2 && end >= barEnd ? '' : '~');
      } else if (note) {
        if (note[2]) length = ticksOf(note[2]);
        add(note[1], tick + length, note[3]);
      } else throw new Error(`bar ${bar + 1}: cannot read "${word}"`);
    }
    if (tick !== barEnd) {
      const [written, wanted] = [tick - bar * barTicks, barTicks].map((ticks) => ticks / ticksOf('8'));
      throw new Error(`bar ${bar + 1} lasts ${written} eighths, not ${wanted}`);
    }
  }
  return notes.map((note) => ({
    ...note,
    velocity: velocityAt(dynamics, note.start),
    endVelocity: velocityAt(dynamics, note.end - 1),
  }));
}
