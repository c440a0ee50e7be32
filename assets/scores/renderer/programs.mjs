// The outside programs: FluidSynth plays, FFmpeg measures and convolves, oggenc encodes.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { DRUM_BANK } from './instruments.mjs';
import { framesIn, RATE, scaled } from './signal.mjs';

/** @import { Performance } from './perform.mjs' */
/** @import { Part } from './score.mjs' */

const RAW_STEREO = ['-f', 'f32le', '-ar', `${RATE}`, '-ac', '2'];

/** @param {string} program @param {string[]} args @param {string | NodeJS.ArrayBufferView} [input] */
function run(program, args, input) {
  const result = spawnSync(program, args, { input, maxBuffer: Infinity });
  if (result.status !== 0) throw new Error(`${program} failed: ${result.error?.message ?? result.stderr}`);
  return result;
}

/** @param {string[]} args @param {Float32Array} [input] */
const ffmpeg = (args, input) => run('ffmpeg', ['-hide_banner', '-nostats', ...args], input);

/** @param {Uint8Array} bytes */
const samplesIn = (bytes) => new Float32Array(new Uint8Array(bytes).buffer);

/** @template T @param {(folder: string) => T} work */
function inTemporaryFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), 'segue-soundtrack-'));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * A MIDI file as csvmidi reads it, with one tick a millisecond.
 * @param {Part} part @param {Performance[]} performances
 */
function midiText({ instrument, pan }, performances) {
  const channel = instrument.bank === DRUM_BANK ? 9 : 0;
  const byte = (/** @type {number} */ value) => Math.max(0, Math.min(127, Math.round(value)));
  /** @type {[seconds: number, kind: string, ...values: number[]][]} */
  const events = [
    [0, 'Control_c', 0, instrument.bank % DRUM_BANK],
    [0, 'Program_c', instrument.program],
    [0, 'Control_c', 10, 64 + pan * 0.63],
  ];
  for (const [generator, offset] of Object.entries(instrument.generators)) {
    // A SoundFont NRPN: 120, the generator, then 14 bits centred on 8192.
    const data = 8192 + offset;
    const controls = [
      [99, 120],
      [98, Number(generator)],
      [38, data % 128],
      [6, data >> 7],
    ];
    for (const control of controls) events.push([0, 'Control_c', ...control]);
  }
  for (const { strokes, expression } of performances) {
    for (const { time, value } of expression) events.push([time, 'Control_c', 11, value]);
    for (const { start, end, pitch, velocity } of strokes) {
      events.push([start, 'Note_on_c', pitch, velocity], [end, 'Note_off_c', pitch, 0]);
    }
  }
  events.sort((a, b) => a[0] - b[0]);
  const tick = (/** @type {number} */ seconds) => Math.round(seconds * 1000);
  return [
    '0, 0, Header, 0, 1, 500',
    '1, 0, Start_track',
    ...events.map(([time, kind, ...values]) => [1, tick(time), kind, channel, ...values.map(byte)].join(', ')),
    `1, ${tick(events[events.length - 1][0])}, End_track`,
    '0, 0, End_of_file\n',
  ].join('\n');
}

/**
 * One part, dry and panned.
 * @param {Part} part @param {Performance[]} performances @param {number} seconds
 */
export function synthesize(part, performances, seconds) {
  return inTemporaryFolder((folder) => {
    const [midi, raw] = [join(folder, 'part.mid'), join(folder, 'part.raw')];
    run('csvmidi', ['-z', '-', midi], midiText(part, performances));
    const options = `-ni -q -R 0 -C 0 -r ${RATE} -O float -T raw -o synth.dynamic-sample-loading=1`.split(' ');
    run('fluidsynth', [...options, '-F', raw, String(process.env.SEGUE_SOUNDFONT), midi]);
    const samples = new Float32Array(2 * framesIn(seconds));
    samples.set(samplesIn(readFileSync(raw)).subarray(0, samples.length));
    return samples;
  });
}

/**
 * Integrated loudness in LUFS and, if asked for, true peak in dBTP.
 * @param {Float32Array} samples
 */
export function measure(samples, { truePeak = false } = {}) {
  const filter = `ebur128=framelog=verbose:peak=${truePeak ? 'true' : 'none'}`;
  const report = ffmpeg([...RAW_STEREO, '-i', '-', '-af', filter, '-f', 'null', '-'], samples).stderr.toString();
  return { loudness: Number(/I: +(\S+) LUFS/.exec(report)?.[1]), truePeak: Number(/Peak: +(\S+)/.exec(report)?.[1]) };
}

/**
 * Convolves each channel with that of `impulse`, at an arbitrary gain.
 * @param {Float32Array} samples @param {Float32Array} impulse
 */
export function convolve(samples, impulse) {
  return inTemporaryFolder((folder) => {
    const file = join(folder, 'impulse.raw');
    writeFileSync(file, impulse);
    const inputs = [...RAW_STEREO, '-i', '-', ...RAW_STEREO, '-i', file];
    return samplesIn(ffmpeg([...inputs, '-filter_complex', 'afir=gtype=gn', ...RAW_STEREO, '-'], samples).stdout);
  });
}

/** @param {Float32Array} samples @param {string} filters In FFmpeg's syntax. */
export function filtered(samples, filters) {
  return samplesIn(ffmpeg([...RAW_STEREO, '-i', '-', '-af', filters, ...RAW_STEREO, '-'], samples).stdout);
}

/** @param {Float32Array} samples @param {string} path @param {{quality: number, mono?: boolean}} options */
export function encode(samples, path, { quality, mono = false }) {
  const pcm = new Int16Array(samples.length);
  for (let index = 0; index < pcm.length; index++) pcm[index] = Math.round(samples[index] * 32767);
  const options = `-Q --serial 1 --raw --raw-rate ${RATE} -q ${quality}${mono ? ' --downmix' : ''}`.split(' ');
  run('oggenc', [...options, '-o', path, '-'], pcm);
}

/**
 * An Ogg Vorbis file's samples, as they are stored: one channel or two.
 * @param {string} path
 */
export function decode(path) {
  const { stdout } = run('oggdec', ['-Q', '--raw', '-o', '-', path]);
  const pcm = new Int16Array(new Uint8Array(stdout).buffer);
  return scaled(new Float32Array(pcm), 1 / 32768);
}

/** @param {string} path @param {{start: number, length: number}} loop In frames. */
export function writeLoopTags(path, { start, length }) {
  run('vorbiscomment', ['-w', '-t', `LOOPSTART=${start}`, '-t', `LOOPLENGTH=${length}`, path]);
}

/** @param {string} path */
export function readLoopTags(path) {
  const tags = run('vorbiscomment', ['-l', path]).stdout.toString();
  return { start: Number(/LOOPSTART=(\d+)/.exec(tags)?.[1]), length: Number(/LOOPLENGTH=(\d+)/.exec(tags)?.[1]) };
}
