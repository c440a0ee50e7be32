// Reads a .score file. docs/soundtrack.md describes the notation.

import { parseChord, parsePitch } from './harmony.mjs';
import { instrumentNamed } from './instruments.mjs';
import { DYNAMICS, readLine, splitBars, ticksOf, WHOLE_NOTE_TICKS } from './line.mjs';

/** @import { Chord } from './harmony.mjs' */
/** @import { Instrument } from './instruments.mjs' */
/** @import { Note } from './line.mjs' */

/**
 * @typedef {object} Part
 * @property {string} name
 * @property {Instrument} instrument
 * @property {number} level Its loudness while it plays, in LU against the other parts of its stem.
 * @property {number} pan From -100 to 100.
 * @property {number} stem 0 is the base.
 * @property {number} around The pitch on which its chords centre.
 * @property {number} low The lowest pitch that its bass notes may have.
 */

/**
 * @typedef {object} Section
 * @property {string} name
 * @property {number} bars
 * @property {{start: number, end: number, chord: Chord}[]} chords
 * @property {Map<string, Note[]>} notes By part, with ticks counted from the section's start.
 */

/**
 * @typedef {object} Score
 * @property {Part[]} parts
 * @property {Section[]} intro
 * @property {Section[]} form
 * @property {boolean} loops Otherwise its form plays once and rings out.
 * @property {number} restTicks The silent part of a first bar that is a pickup, which the file leaves out.
 * @property {number} barTicks
 * @property {number} beatTicks
 * @property {number} tickSeconds
 * @property {number} swing Where the second eighth of a beat falls; 0.5 is straight.
 * @property {number} roomSeconds The reverb's decay time.
 * @property {number} loudness In LUFS.
 */

/** @typedef {Map<string, Map<string, string>>} Blocks The `label: text` entries of each `[block]`. */

/** @param {string} text @returns {Blocks} */
function splitBlocks(text) {
  /** @type {Map<string, string>} */
  let block = new Map();
  const blocks = new Map([['', block]]);
  const lines = text.replace(/(^|\s)#\s.*/g, '').replace(/\n +/g, ' ');
  for (const line of lines.split('\n').filter((each) => each.trim())) {
    const heading = /^\[(\w+)(?: like (\w+))?\]\s*$/.exec(line);
    const entry = /^([\w.]+):\s+(.*\S)/.exec(line);
    if (heading) blocks.set(heading[1], (block = new Map(blocks.get(heading[2] ?? 'none'))));
    else if (!entry) throw new Error(`cannot read "${line}"`);
    else if (entry[2] === 'tacet') block.delete(entry[1]);
    else block.set(entry[1], entry[2]);
  }
  return blocks;
}

/** @param {string} name @param {string} text @returns {Part} */
function readPart(name, text) {
  const [instrument, ...words] = text.split(/\s+/);
  const options = Object.fromEntries(words.map((word) => word.split('=')));
  return {
    name,
    instrument: instrumentNamed(instrument),
    level: Number(options.level ?? 0),
    pan: Number(options.pan ?? 0),
    stem: Number(options.stem ?? 0),
    around: Number(parsePitch(options.around ?? 'C4')),
    low: Number(parsePitch(options.low ?? 'C2')),
  };
}

/**
 * A bar's symbols share it equally, and a dot prolongs the one before.
 * @param {string[][]} bars @param {number} barTicks
 */
function readChords(bars, barTicks) {
  /** @type {Section["chords"]} */
  const spans = [];
  bars.forEach((symbols, bar) => {
    const length = barTicks / symbols.length;
    symbols.forEach((symbol, index) => {
      const start = bar * barTicks + index * length;
      if (symbol === '.') spans[spans.length - 1].end = start + length;
      else spans.push({ start, end: start + length, chord: parseChord(symbol) });
    });
  });
  return spans;
}

/**
 * Follows `[dynamic] = [Section/]label [semitones]` to the bars that it quotes.
 * @param {string} text @param {string} sectionName @param {Blocks} blocks
 * @returns {{bars: string[][], semitones: number}}
 */
function followQuote(text, sectionName, blocks) {
  const quote = /^(?:(\w+) )?= (?:(\w+)\/)?([\w.]+)(?: ([+-]\d+))?$/.exec(text);
  if (!quote) return { bars: splitBars(text), semitones: 0 };
  const [, dynamic, source = sectionName, label, shift = '0'] = quote;
  const quoted = blocks.get(source)?.get(label);
  if (!quoted) throw new Error(`there is no line ${source}/${label}`);
  const { bars, semitones } = followQuote(quoted, source, blocks);
  const level = (/** @type {string[]} */ bar) => [dynamic, ...bar.filter((word) => !(word in DYNAMICS))];
  return { bars: dynamic ? bars.map(level) : bars, semitones: semitones + Number(shift) };
}

/** @param {string} name @param {Blocks} blocks @param {Part[]} parts @param {number} barTicks */
function readSection(name, blocks, parts, barTicks) {
  const { chords, ...lines } = Object.fromEntries(blocks.get(name) ?? []);
  if (!chords) throw new Error(`section ${name} has no chords`);
  const chordBars = splitBars(chords);
  /** @type {Section} */
  const section = { name, bars: chordBars.length, chords: readChords(chordBars, barTicks), notes: new Map() };
  for (const [label, text] of Object.entries(lines)) {
    try {
      const part = parts.find((each) => each.name === label.split('.')[0]);
      if (!part) throw new Error('no such part');
      const { bars, semitones } = followQuote(text, name, blocks);
      const notes = readLine(bars, part, section, barTicks).map((note) => ({ ...note, pitch: note.pitch + semitones }));
      section.notes.set(part.name, [...(section.notes.get(part.name) ?? []), ...notes]);
    } catch (error) {
      throw new Error(`${name}/${label}: ${/** @type {Error} */ (error).message}`, { cause: error });
    }
  }
  return section;
}

/** @param {string} text @returns {Score} */
export function readScore(text) {
  const blocks = splitBlocks(text);
  const header = Object.fromEntries(blocks.get('') ?? []);
  const [count, unit] = header.meter.split('/').map(Number);
  const [beat, bpm] = header.tempo.split('=');
  const barTicks = (WHOLE_NOTE_TICKS * count) / unit;
  const parts = [...(blocks.get('parts') ?? [])].map(([name, entry]) => readPart(name, entry));
  const sections = (names = '') =>
    (names.match(/\w+/g) ?? []).map((name) => readSection(name, blocks, parts, barTicks));
  return {
    parts,
    intro: sections(header.intro),
    form: sections(header.form),
    loops: header.loops !== 'no',
    restTicks: header.pickup ? barTicks - Number(header.pickup) * ticksOf(beat) : 0,
    barTicks,
    beatTicks: ticksOf(beat),
    tickSeconds: 60 / Number(bpm) / ticksOf(beat),
    swing: Number(header.swing ?? 0.5),
    roomSeconds: Number(header.room),
    loudness: Number(header.loudness),
  };
}

/** @param {Score} score @param {Section[]} sections */
export function secondsOf(score, sections) {
  return sections.reduce((bars, section) => bars + section.bars, 0) * score.barTicks * score.tickSeconds;
}
