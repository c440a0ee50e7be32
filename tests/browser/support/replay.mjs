// Compares a recording with the offline render of the same calls.
//
// Nobody knows in which quantum a call will reach the worklet. So each is replayed in the last quantum that accounts
// for the recording's first departure from a render without it. A change that missed its beat by a frame still differs.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';

import { openOffline } from '../../../build/web/npm/npm/node.js';
import { fromFirstSound, RATE, slice } from './signals.mjs';

const QUANTUM_FRAMES = 128;
const DELAY_FRAMES = 64;
/** The reverb's first echo comes some time after the call. */
const MOST_FRAMES_UNTIL_HEARD = RATE / 20;

/** Each call is `{frame, name, values}`. The samples are interleaved, and do not lag the events. */
async function render(assets, calls, frames) {
  const events = [];
  const read = (name) => readFileSync(path.join(assets, name));
  const onEvent = (event) => events.push(event);
  const audio = await openOffline({ bank: 'audio.json', read, sampleRate: RATE, onEvent });
  const samples = new Float32Array(2 * (frames + DELAY_FRAMES));
  let done = 0;
  for (const { frame, name, values } of [...calls, { frame: frames + DELAY_FRAMES, name: 'close', values: [] }]) {
    samples.set(audio.render(frame - done), 2 * done);
    done = frame;
    audio[name](...values);
  }
  return { samples: samples.subarray(2 * DELAY_FRAMES), events };
}

function firstDifference({ left, right }, samples) {
  return left.findIndex((sample, frame) => sample !== samples[2 * frame] || right[frame] !== samples[2 * frame + 1]);
}

/**
 * `whole` is silent until the first call, and `assets` is the bank's folder. Each call is `[name, ...values]`, and must
 * have been heard before the next was made. Gives the offline render's events, and the frames that were compared.
 */
export async function assertAsOffline(whole, assets, calls) {
  const [firstName, ...firstValues] = calls[0];
  const opening = await render(assets, [{ frame: 0, name: firstName, values: firstValues }], RATE);
  const silentFrames = Math.floor(opening.samples.findIndex((sample) => sample !== 0) / 2);
  const recording = slice(whole, whole.left.length - fromFirstSound(whole).left.length - silentFrames);
  const placed = [];
  let departure = 0;
  let offline;
  for (const [name, ...values] of calls) {
    assert.notEqual(departure, -1, `call ${placed.length}, ${name}, changed nothing`);
    const heardAt = departure;
    const latest = heardAt - (heardAt % QUANTUM_FRAMES);
    const earliest = Math.max(placed.at(-1)?.frame ?? 0, latest - MOST_FRAMES_UNTIL_HEARD);
    const call = { frame: latest, name, values };
    placed.push(call);
    for (; ; call.frame -= QUANTUM_FRAMES) {
      assert.ok(call.frame >= earliest, `call ${placed.length - 1}, ${name}, does not account for frame ${heardAt}`);
      offline = await render(assets, placed, recording.left.length);
      departure = firstDifference(recording, offline.samples);
      if (departure === -1 || departure > heardAt) break;
    }
  }
  assert.equal(departure, -1, `frame ${departure} differs, after calls at ${placed.map(({ frame }) => frame)}`);
  return { events: offline.events, frames: recording.left.length };
}
