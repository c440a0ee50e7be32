// Turns a part's written notes into a performance: touch, timing, accents and swells.

import { seededRandom } from './signal.mjs';

/** @import { Note } from './line.mjs' */
/** @import { Part, Score, Section } from './score.mjs' */

/** @typedef {{start: number, end: number, pitch: number, velocity: number}} Stroke Times are in seconds. */
/** @typedef {{time: number, value: number}} Expression A value of MIDI controller 11. */
/** @typedef {{strokes: Stroke[], expression: Expression[]}} Performance */

const PLAIN_EXPRESSION = 100;
const ROLL_STROKE_SECONDS = 0.062;
const STRUM_SECONDS = 0.011;
const LEGATO_OVERLAP_SECONDS = 0.02;
const REPEAT_GAP_SECONDS = 0.03;
const UNEVENNESS_SECONDS = 0.005;

/** @param {Score} score @param {number} tick */
function swungSeconds({ beatTicks, swing, tickSeconds }, tick) {
  const phase = (tick % beatTicks) / beatTicks;
  const delay = (swing - 0.5) * (1 - Math.abs(2 * phase - 1));
  return (tick + delay * beatTicks) * tickSeconds;
}

/**
 * How much harder than its dynamic a note is played.
 * @param {Score} score @param {Note} note
 */
function stress(score, note) {
  if (note.marks.includes('!')) return 14;
  if (note.start % score.barTicks === 0) return 4;
  return note.start % score.beatTicks === 0 ? 0 : -5;
}

/** @param {Part} part @param {Note & {from: number, to: number, ringsTo: number}} note */
function releaseTime({ instrument }, { from, to, ringsTo, marks }) {
  if (marks.includes("'")) return from + Math.min(0.16, (to - from) * 0.6);
  if (instrument.touch === 'drum') return from + 2;
  if (instrument.touch === 'ringing') return ringsTo + 0.05;
  return instrument.touch === 'held' && to - from > 0.15 ? to + LEGATO_OVERLAP_SECONDS - instrument.speaksSeconds : to;
}

/** @param {Stroke} stroke @param {number} growth The last stroke's velocity over the first's. @param {number} end */
function roll(stroke, growth, end) {
  const count = Math.round((end - stroke.start) / ROLL_STROKE_SECONDS);
  return Array.from({ length: count }, (_, index) => ({
    ...stroke,
    start: stroke.start + ((end - stroke.start) * index) / count,
    velocity: stroke.velocity * (1 + ((growth - 1) * index) / count) * (index % 2 ? 0.72 : 0.8),
  }));
}

/**
 * A long note grows, then tapers, on top of any hairpin.
 * @param {number} from @param {number} to @param {number} growth
 */
function swell(from, to, growth) {
  const depth = Math.min(1, Math.max(0, to - from - 0.35));
  const steps = depth ? Math.floor((to - from) / 0.03) : 1;
  return Array.from({ length: steps }, (_, step) => {
    const progress = step / steps;
    const shape = 1 + depth * (0.11 * Math.sin(Math.PI * progress) - 0.08 * progress ** 2);
    return { time: from + (to - from) * progress, value: PLAIN_EXPRESSION * shape * (1 + (growth - 1) * progress) };
  });
}

/**
 * A key cannot be down twice: each stroke ends before the next of its pitch.
 * @param {Stroke[]} strokes
 */
function separateRepeats(strokes) {
  strokes.sort((a, b) => a.pitch - b.pitch || a.start - b.start);
  return strokes.flatMap((stroke, index) => {
    const next = strokes[index + 1];
    const end = next?.pitch === stroke.pitch ? Math.min(stroke.end, next.start - REPEAT_GAP_SECONDS) : stroke.end;
    return end > stroke.start ? [{ ...stroke, end }] : [];
  });
}

/**
 * @param {Score} score @param {Part} part @param {Section[]} sections
 * @param {number} startSeconds Where the first section begins.
 * @returns {Performance}
 */
export function perform(score, part, sections, startSeconds) {
  const random = seededRandom(score.parts.indexOf(part));
  const { touch, speaksSeconds } = part.instrument;
  let sectionTick = 0;
  const notes = sections.flatMap((section) => {
    const offset = sectionTick;
    const seconds = (/** @type {number} */ tick) => startSeconds + swungSeconds(score, offset + tick);
    sectionTick += section.bars * score.barTicks;
    return (section.notes.get(part.name) ?? []).map((note) => {
      return { ...note, from: seconds(note.start), to: seconds(note.end), ringsTo: seconds(note.ringsUntil) };
    });
  });
  notes.sort((a, b) => a.from - b.from || a.pitch - b.pitch);

  /** @type {Expression[]} */
  const expression = [];
  const strokes = notes.flatMap((note, index) => {
    const placeInChord = index - notes.findIndex(({ from }) => from === note.from);
    const lag = touch === 'ringing' ? placeInChord * STRUM_SECONDS : -speaksSeconds;
    const start = Math.max(startSeconds, note.from + lag + random() * UNEVENNESS_SECONDS);
    const velocity = note.velocity + stress(score, note) + random() * 3;
    const stroke = { start, end: releaseTime(part, note), pitch: note.pitch, velocity };
    const growth = note.endVelocity / note.velocity;
    if (touch === 'held' && placeInChord === 0) {
      const next = notes.find(({ from }) => from > note.from);
      expression.push(...swell(start, Math.min(note.to, next?.from ?? Infinity), growth));
    }
    return note.marks.includes('z') ? roll(stroke, growth, note.to) : [stroke];
  });
  return { strokes: separateRepeats(strokes), expression };
}
