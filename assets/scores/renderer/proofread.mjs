// Finds the slips in a score that a player would point out.

import { pitchName } from './harmony.mjs';

/** @import { Score, Section } from './score.mjs' */

/** Passing notes may rub for this long; anything longer is heard as a wrong note. */
const LONGEST_CLASH_SECONDS = 0.4;

/** @param {Score} score @param {Section} section */
function proofreadSection(score, section) {
  const notes = score.parts
    .filter((part) => part.instrument.touch !== 'drum')
    .flatMap((part) => (section.notes.get(part.name) ?? []).map((note) => ({ ...note, part })));
  const place = (/** @type {number} */ tick) => `${section.name} bar ${Math.floor(tick / score.barTicks) + 1}`;
  const label = (/** @type {typeof notes[0]} */ note) => `${note.part.name} ${pitchName(note.pitch)}`;

  /** @type {string[]} */
  const slips = [];
  for (const note of notes) {
    const { lowest, highest } = note.part.instrument;
    if (note.pitch < lowest || note.pitch > highest) slips.push(`${place(note.start)}: ${label(note)} is out of range`);
    for (const below of notes.filter(({ pitch }) => [1, 13, 25].includes(note.pitch - pitch))) {
      const start = Math.max(note.start, below.start);
      if ((Math.min(note.end, below.end) - start) * score.tickSeconds > LONGEST_CLASH_SECONDS) {
        slips.push(`${place(start)}: ${label(note)} clashes with ${label(below)}`);
      }
    }
  }
  return slips;
}

/**
 * Notes out of an instrument's range, and minor seconds or ninths that are held.
 * @param {Score} score
 */
export function proofread(score) {
  return [...new Set([...score.intro, ...score.form].flatMap((section) => proofreadSection(score, section)))];
}
