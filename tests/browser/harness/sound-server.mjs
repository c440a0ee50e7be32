// Records what a browser's private PulseAudio server plays. It runs on the server's clock, so a block that came late
// shows as silence, as a player would hear it.
import { spawn } from 'node:child_process';

import { findProgram, SERVER_RATE } from './programs.mjs';
import { until } from './until.mjs';

const FRAME_BYTES = 2 * Float32Array.BYTES_PER_ELEMENT;
/** Longer than any browser's samples take to reach the server. */
const LATENCY_SECONDS = 0.5;

/**
 * What the server played while `action` ran, as `{rate, left, right}`. One page of the browser must be sounding, and no
 * other. The recording starts with sound, and ends once the last samples of that time have arrived.
 * @param {{env: NodeJS.ProcessEnv}} browser
 * @param {() => Promise<unknown>} action
 */
export async function recordSoundServer({ env }, action) {
  const format = ['--format=float32le', `--rate=${SERVER_RATE}`, '--channels=2'];
  const recorder = spawn(findProgram('parec'), ['--device=@DEFAULT_MONITOR@', ...format, '--latency-msec=20'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  /** @type {Buffer[]} */
  const chunks = [];
  recorder.stdout.on('data', (chunk) => chunks.push(chunk));
  const framesSoFar = () => Math.floor(chunks.reduce((bytes, { length }) => bytes + length, 0) / FRAME_BYTES);
  try {
    await until('sound at the sound server', () => chunks.some((chunk) => chunk.some(Boolean)));
    await action();
    const end = framesSoFar() + LATENCY_SECONDS * SERVER_RATE;
    await until('the last samples to reach the sound server', () => framesSoFar() >= end);
  } finally {
    recorder.kill();
  }
  const samples = new Float32Array(new Uint8Array(Buffer.concat(chunks)).buffer, 0, 2 * framesSoFar());
  const sound = samples.subarray(2 * Math.floor(samples.findIndex(Boolean) / 2));
  const [left, right] = [0, 1].map((side) => sound.filter((_, index) => index % 2 === side));
  return { rate: SERVER_RATE, left, right };
}
