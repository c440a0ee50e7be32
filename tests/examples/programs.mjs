// Runs desktop programs, and records what they play through SDL's disk driver.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

import { identify, until } from '../browser/harness/index.mjs';

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'segue-'));
process.once('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));

/** A new folder outside the checkout, which goes when the process ends. */
export const newFolder = (prefix = 'test-') => fs.mkdtempSync(path.join(scratch, prefix));

/** Writes texts, by their paths in `folder`. */
export function writeFiles(folder, files, mode) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text, { mode });
  }
}

/** Runs a program to its end, and fails with its output unless it succeeds. */
export function run(program, args, { env, ...options } = {}) {
  const result = spawnSync(program, args, { encoding: 'utf8', env: { ...process.env, ...env }, ...options });
  assert.equal(result.status, 0, `${program} ${args.join(' ')}\n${result.error ?? result.stdout + result.stderr}`);
  return result;
}

/** Interleaved samples as a recording. */
export function stereo(samples, rate) {
  const side = (parity) => samples.filter((_, index) => index % 2 === parity);
  return { rate, left: side(0), right: side(1) };
}

function readSamples(file, is16Bit) {
  const bytes = fs.existsSync(file) ? new Uint8Array(fs.readFileSync(file)) : new Uint8Array();
  const whole = bytes.buffer.slice(0, bytes.length - (bytes.length % 8));
  return is16Bit ? Float32Array.from(new Int16Array(whole), (sample) => sample / 32768) : new Float32Array(whole);
}

/** The first `seconds` of sound in a file of SDL's disk driver as `{rate, left, right}`, or false if it has less. */
export function firstSoundIn(file, { seconds = 1.5, rate = 48000, is16Bit } = {}) {
  const samples = readSamples(file, is16Bit);
  const start = samples.findIndex((sample) => sample !== 0) & ~1;
  const end = start + 2 * Math.round(seconds * rate);
  return start >= 0 && samples.length >= end && stereo(samples.subarray(start, end), rate);
}

/** Starts a program with fresh settings, and gives its first sound, as `firstSoundIn` does. */
export async function recordProgram(program, args = [], { cwd, env, ...format } = {}) {
  const home = newFolder();
  const file = path.join(home, 'output.raw');
  const drivers = { SDL_AUDIODRIVER: 'disk', SDL_DISKAUDIOFILE: file, SDL_VIDEODRIVER: 'dummy' };
  const child = spawn(program, args, { cwd, env: { ...process.env, ...drivers, XDG_DATA_HOME: home, ...env } });
  const closed = once(child, 'exit');
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  child.stdout.resume();

  try {
    return await until(`sound from ${program}`, () => {
      const hasEnded = child.exitCode !== null || child.signalCode !== null;
      const sound = firstSoundIn(file, format);
      assert.ok(sound || !hasEnded, `${program} ended before it had played\n${log}`);
      return sound;
    });
  } finally {
    child.kill('SIGKILL');
    await closed;
  }
}

/** Asserts that a recording is one of these tracks of the demo's soundtrack. */
export async function assertPlays(recording, ...tracks) {
  const files = Object.fromEntries(tracks.map((name) => [name, `assets/music/${name}.ogg`]));
  const { score } = await identify(recording, files);
  assert.ok(score > 0.9, `the recording is not ${tracks.join(' or ')}: its best score is ${score}`);
}
