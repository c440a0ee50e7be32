// Writes one small tune as each kind of tracker module, since no encoder does.
//
// At 3 ticks a row, and 48 kHz:
//   order 0, from frame 0:        16 rows at 125 bpm. A note of about 260 Hz starts.
//   order 1, from frame 46,080:   32 rows. The fifth above starts at row 4, frame 57,600.
//   order 2, from frame 138,240:  16 rows at 150 bpm, of the octave. At frame 176,640 it jumps back to order 1.

/** @typedef {{row: number, channel: number, semitones?: number, effect?: string, value?: number}} Cell */

/** @type {Cell[][]} */
const PATTERNS = [
  [
    { row: 0, channel: 0, semitones: 0 },
    { row: 0, channel: 1, effect: 'speed', value: 3 },
    { row: 15, channel: 1, effect: 'break', value: 0 },
  ],
  [
    { row: 0, channel: 1, effect: 'tempo', value: 125 },
    { row: 4, channel: 0, semitones: 7 },
    { row: 31, channel: 1, effect: 'break', value: 0 },
  ],
  [
    { row: 0, channel: 0, semitones: 12 },
    { row: 0, channel: 1, effect: 'tempo', value: 150 },
    { row: 15, channel: 1, effect: 'jump', value: 1 },
  ],
];
const ROWS = 64;
const PROTRACKER_EFFECTS = { speed: 0xf, tempo: 0xf, jump: 0xb, break: 0xd };
const SCREAM_TRACKER_EFFECTS = { speed: 1, jump: 2, break: 3, tempo: 20 };

/** Signed 8-bit samples of a sine of 32 frames, which loop. */
const sine = (frames) => Int8Array.from({ length: frames }, (_, i) => Math.round(100 * Math.sin((Math.PI * i) / 16)));

const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const padded = (part, size) => Buffer.concat([Buffer.from(part)], size);
const u16 = (...values) => bytes(...values.map((value) => [value, value >> 8]));
const u32 = (...values) => bytes(...values.map((value) => u16(value, value >> 16)));
const times = (count, make) => Buffer.concat(Array.from({ length: count }, (_, index) => Buffer.from(make(index))));
const cellAt = (cells, row, channel) => cells.find((cell) => cell.row === row && cell.channel === channel) ?? {};
const ORDERS = [...PATTERNS.keys()];

export function mod({ channels = 4, mark = 'M.K.', patterns = PATTERNS, orders = ORDERS } = {}) {
  const sample = sine(512);
  const bigEndian = (...values) => u16(...values).swap16();
  const cell = ({ semitones, effect, value = 0 }) => {
    const period = semitones === undefined ? 0 : Math.round(428 / 2 ** (semitones / 12));
    return [period >> 8, period, (period ? 0x10 : 0) | (PROTRACKER_EFFECTS[effect] ?? 0), value];
  };
  return bytes(
    padded('tune', 20),
    bytes(padded('sine', 22), bigEndian(sample.length / 2, 64, 0, sample.length / 2)),
    times(30, () => bytes(Buffer.alloc(22), bigEndian(0, 0, 0, 1))),
    [orders.length, 127],
    padded(orders, 128),
    mark,
    ...patterns.map((cells) => times(ROWS, (row) => times(channels, (channel) => cell(cellAt(cells, row, channel))))),
    sample,
  );
}

export function xm() {
  const sample = sine(512);
  const cell = ({ semitones, effect, value }) => {
    if (semitones !== undefined) return [0x83, 49 + semitones, 1];
    return effect ? [0x98, PROTRACKER_EFFECTS[effect], value] : [0x80];
  };
  const pattern = (cells) => {
    const data = times(ROWS, (row) => times(2, (channel) => cell(cellAt(cells, row, channel))));
    return bytes(u32(9), [0], u16(ROWS, data.length), data);
  };
  return bytes(
    bytes('Extended Module: ', padded('tune', 20), [0x1a], 'FastTracker v2.00   ', u16(0x104)),
    bytes(u32(276), u16(ORDERS.length, 0, 2, PATTERNS.length, 1, 1, 6, 125), padded(ORDERS, 256)),
    ...PATTERNS.map(pattern),
    padded(bytes(u32(263), padded('sine', 23), u16(1), u32(40)), 263),
    padded(bytes(u32(sample.length, 0, sample.length), [64, 0, 1, 128]), 40),
    sample.map((value, index) => value - (sample[index - 1] ?? 0)),
  );
}

export function s3m() {
  const sample = sine(512);
  const cell = ({ channel, semitones, effect, value }) =>
    effect
      ? [0x80 | channel, SCREAM_TRACKER_EFFECTS[effect], value]
      : [0x20 | channel, 0x40 + 16 * Math.floor(semitones / 12) + (semitones % 12), 1];
  const pattern = (cells) => {
    const data = times(ROWS, (row) => bytes(...cells.filter((each) => each.row === row).map(cell), [0]));
    return padded(bytes(u16(data.length + 2), data), 128);
  };
  // The parts are found by their offsets, in units of 16 bytes.
  const [instrumentAt, patternsAt, sampleAt] = [8, 16, 16 + 8 * PATTERNS.length];
  const header = bytes(
    bytes(padded('tune', 28), [0x1a, 16], u16(0, 4, 1, PATTERNS.length, 0, 0x1320, 2), 'SCRM'),
    bytes(padded([64, 6, 125, 0xb0], 16), [0, 8], Buffer.alloc(30, 255), ORDERS, [255]),
    u16(instrumentAt, ...ORDERS.map((index) => patternsAt + 8 * index)),
  );
  const instrument = bytes(
    bytes(padded([1], 14), u16(sampleAt), u32(sample.length, 0, sample.length), [64, 0, 0, 1]),
    bytes(padded(u32(8363), 16), padded('sine', 28), 'SCRS'),
  );
  const unsigned = Uint8Array.from(sample, (value) => value + 128);
  return bytes(padded(header, 128), padded(instrument, 128), ...PATTERNS.map(pattern), unsigned);
}

export function it({ sample = sine(512), frames = sample.length, isCompressed = false } = {}) {
  const cell = ({ channel, semitones, effect, value }) =>
    effect ? [0x81 + channel, 8, SCREAM_TRACKER_EFFECTS[effect], value] : [0x81 + channel, 3, 60 + semitones, 1];
  const pattern = (cells) => {
    const data = times(ROWS, (row) => bytes(...cells.filter((each) => each.row === row).map(cell), [0]));
    return padded(bytes(u16(data.length, ROWS, 0, 0), data), 128);
  };
  const [sampleHeaderAt, patternsAt, sampleAt] = [256, 384, 384 + 128 * PATTERNS.length];
  const header = bytes(
    bytes('IMPM', padded('tune', 28), u16(4, 0, 1, PATTERNS.length, 0x214, 0x214, 9, 0)),
    bytes(padded([128, 48, 6, 125, 128], 16), Buffer.alloc(64, 32), Buffer.alloc(64, 64), ORDERS, [255]),
    u32(sampleHeaderAt, ...ORDERS.map((index) => patternsAt + 128 * index)),
  );
  const sampleHeader = bytes(
    bytes(padded('IMPS', 17), [64, isCompressed ? 0x19 : 0x11, 64], padded('sine', 26), [1, 32]),
    u32(frames, 0, frames, 8363, 0, 0, sampleAt, 0),
  );
  return bytes(padded(header, 256), padded(sampleHeader, 128), ...PATTERNS.map(pattern), sample);
}

/** A large module, whose one sample is silence that takes as long to unpack as any sound. */
export function compressedIt({ sampleFrames }) {
  // Each block holds up to 32,768 differences of 9 bits.
  const [blockFrames, blockBytes] = [32768, (32768 * 9) / 8];
  const sample = times(Math.ceil(sampleFrames / blockFrames), () => padded(u16(blockBytes), 2 + blockBytes));
  return it({ sample, frames: sampleFrames, isCompressed: true });
}

/** For the benchmarks: 4:29 in which 16 channels always sound, and four of them strike a note in each row. */
export function busyMod() {
  const cells = Array.from({ length: 4 * ROWS }, (_, i) => ({ row: i >> 2, channel: i % 16, semitones: (7 * i) % 13 }));
  return mod({ channels: 16, mark: '16CH', patterns: [cells], orders: Array(35).fill(0) });
}
