// A folder of someone's files, and the segue command run in it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

import { newFolder } from '../examples/programs.mjs';

export const NATIVE = [path.resolve('build/native/segue')];
export const NODE = [process.execPath, path.resolve('build/web/segue.js')];
export const BUILDS = Object.entries({ native: NATIVE, node: NODE });

export const RATE = 8000;

/** A mono float WAV whose sample at each frame is `shape(frame)`. */
export function wav(frames, shape, rate = RATE) {
  const header = Buffer.from(`RIFF....WAVEfmt ${'.'.repeat(20)}data....`);
  const fields = { 4: 36 + 4 * frames, 16: 16, 20: 0x10003, 24: rate, 28: 4 * rate, 32: 0x200004, 40: 4 * frames };
  for (const [offset, value] of Object.entries(fields)) header.writeUInt32LE(value, Number(offset));
  return Buffer.concat([header, Buffer.from(Float32Array.from({ length: frames }, (_, frame) => shape(frame)).buffer)]);
}

export const level = (value, frames = RATE) => wav(frames, () => value);
export const tone = (hertz, frames = RATE, amplitude = 0.25, rate = RATE) =>
  wav(frames, (frame) => amplitude * Math.sin((2 * Math.PI * hertz * frame) / rate), rate);

/** Interleaved stereo samples, as ffmpeg reads the file. */
export function decode(file, inputOptions = []) {
  const args = ['-v', 'error', ...inputOptions, '-i', file, '-f', 'f32le', '-'];
  const { status, stdout, stderr } = spawnSync('ffmpeg', args, { maxBuffer: 1 << 30 });
  assert.equal(status, 0, String(stderr));
  return new Float32Array(stdout.buffer.slice(stdout.byteOffset, stdout.byteOffset + stdout.length));
}

export function largestDifference(samples, expectedAt) {
  let largest = 0;
  for (let index = 0; index < samples.length; index++) {
    largest = Math.max(largest, Math.abs(samples[index] - expectedAt(index)));
  }
  return largest;
}

export class Project {
  /** Each file is text, bytes, or an object to be written as JSON. */
  constructor(files = {}, build = NATIVE) {
    this.folder = newFolder();
    this.build = build;
    this.write(files);
  }

  path(name) {
    return path.join(this.folder, name);
  }

  write(files) {
    for (const [name, content] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
      const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
      fs.writeFileSync(this.path(name), isRaw ? content : JSON.stringify(content, null, 2));
    }
  }

  read(name) {
    return fs.readFileSync(this.path(name), 'utf8');
  }

  list() {
    return fs.readdirSync(this.folder).sort();
  }

  segue(...args) {
    const [program, ...first] = this.build;
    return spawnSync(program, [...first, ...args], { cwd: this.folder, encoding: 'utf8', maxBuffer: 1 << 28 });
  }

  /** Renders audio.json to out.wav. */
  tryRender(script, ...options) {
    this.write({ 'script.txt': script });
    const rate = options.includes('--rate') ? [] : ['--rate', RATE];
    const result = this.segue('render', 'audio.json', 'script.txt', '-o', 'out.wav', ...rate, ...options);
    return { ...result, events: result.stdout.split('\n').filter(Boolean).map(JSON.parse) };
  }

  /** The same, where nothing may be reported. */
  render(script, ...options) {
    const result = this.tryRender(script, ...options);
    assert.deepEqual([result.status, result.stderr], [0, '']);
    return { ...result, samples: this.samples() };
  }

  samples() {
    const file = fs.readFileSync(this.path('out.wav'));
    const start = file.byteOffset + file.indexOf('data') + 8;
    return new Float32Array(file.buffer.slice(start, file.byteOffset + file.length));
  }
}

/** Two steady tracks and a click, each told by its level. */
export const smallGame = (more = {}) => ({
  'menu.wav': level(0.125),
  'battle.wav': level(0.25),
  'click.wav': level(0.5, 80),
  'audio.json': {
    version: 1,
    musicLevel: 1,
    tracks: { menu: 'menu.wav', battle: 'battle.wav' },
    sounds: { click: 'click.wav' },
    rules: [
      { when: { screen: 'menu' }, play: 'menu' },
      { when: { screen: 'battle' }, play: 'battle' },
    ],
    transitions: [{ fadeMs: 0 }],
    ...more,
  },
});
