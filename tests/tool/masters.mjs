// WAV files as a composer's tools export them, and the commands that start from them.
import assert from 'node:assert/strict';
import fs from 'node:fs';

import { run } from '../examples/programs.mjs';

const words = (...numbers) => Buffer.from(Uint32Array.from(numbers).buffer);

function chunk(name, ...parts) {
  const content = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return Buffer.concat([Buffer.from(name), words(content.length), content, Buffer.alloc(content.length % 2)]);
}

function tagChunks({ loop, cues, bpm }) {
  const chunks = [];
  if (loop) chunks.push(chunk('smpl', words(0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, loop[0], loop[1] - 1, 0, 0)));
  if (cues) {
    const points = cues.map(([, frame], id) => words(id, frame, 0x61746164, 0, 0, frame));
    const labels = cues.map(([name], id) => chunk('labl', words(id), `${name}\0`));
    chunks.push(chunk('cue ', words(cues.length), ...points), chunk('LIST', 'adtl', ...labels));
  }
  if (bpm) chunks.push(chunk('acid', words(0, 0, 0, 0, 0), Buffer.from(Float32Array.of(bpm).buffer)));
  return chunks;
}

/**
 * Its sample is `shape(second, channel)`. `bits` is 16, 24, or 32 for floats. The tags are `loop`, as two frames,
 * `cues`, as pairs of a name and a frame, and `bpm`.
 */
export function master(frames, shape, { rate = 44100, channels = 2, bits = 24, ...tags } = {}) {
  const size = bits / 8;
  const data = Buffer.alloc(frames * channels * size);
  for (let index = 0; index < frames * channels; index++) {
    const sample = shape(Math.floor(index / channels) / rate, index % channels);
    if (bits === 32) data.writeFloatLE(sample, index * size);
    else data.writeIntLE(Math.round(sample * (2 ** (bits - 1) - 1)), index * size, size);
  }
  const frameBytes = channels * size;
  const format = words((bits === 32 ? 3 : 1) | (channels << 16), rate, rate * frameBytes, frameBytes | (bits << 16));
  return chunk('RIFF', 'WAVE', chunk('fmt ', format), chunk('data', data), ...tagChunks(tags));
}

/** Three low tones that repeat every `period` seconds. They mask no tick, and none starts at a zero crossing. */
export const chord =
  (period, root = 110) =>
  (second, channel) =>
    [1, 1.5, 2.52].reduce((sum, ratio, index) => {
      const cycles = Math.round(root * ratio * period);
      return sum + 0.15 * Math.sin((2 * Math.PI * cycles * second) / period + index + 1 + channel);
    }, 0);

/** A tone that never repeats, so that each moment of it can be told from every other. */
export const sweep =
  (from = 200) =>
  (second, channel) =>
    0.25 * Math.sin(2 * Math.PI * (from * second + 150 * second ** 2) + channel);

/** Has ffmpeg convert one of the project's files. */
export const convert = (project, from, to, ...options) =>
  run('ffmpeg', ['-v', 'error', '-i', from, ...options, to], { cwd: project.folder });

/** Builds audio.json into `built`, where nothing may be reported, and gives what was printed. */
export function build(project, ...options) {
  const { status, stdout, stderr } = project.segue('build', 'audio.json', '-o', 'built', ...options);
  assert.deepEqual([status, stderr], [0, '']);
  return stdout;
}

/** A script's samples and events at 48 kHz. */
export function hear(project, bank, script) {
  project.write({ 'script.txt': script });
  const { status, stdout, stderr } = project.segue('render', bank, 'script.txt', '-o', 'out.wav');
  assert.deepEqual([status, stderr], [0, '']);
  return { samples: project.samples(), events: stdout.split('\n').filter(Boolean).map(JSON.parse) };
}

/** The paths of all the files under one of the project's folders, but for the build's own record. */
export const filesIn = (project, folder) =>
  fs
    .readdirSync(project.path(folder), { recursive: true })
    .filter((name) => name !== '.segue-build' && !fs.lstatSync(project.path(`${folder}/${name}`)).isDirectory())
    .sort();
