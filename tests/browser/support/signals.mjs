// Audio whose samples say what they are. In a counting track the left side is a constant level and the right side
// counts frames, so one output frame gives the gain and the place in the file.
import assert from 'node:assert/strict';

export const RATE = 48000;
const FRAMES_PER_LEVEL = 2 ** 19;

/** A 32-bit float WAV file. */
function wav(seconds, left, rightAt) {
  const samples = new Float32Array(2 * Math.round(seconds * RATE));
  samples.fill(left);
  for (let frame = 0; 2 * frame < samples.length; frame++) samples[2 * frame + 1] = rightAt(frame);
  const chunk = (name, ...parts) => {
    const body = Buffer.concat(parts);
    return Buffer.concat([Buffer.from(name), Buffer.from(Uint32Array.of(body.length).buffer), body]);
  };
  const [IEEE_FLOAT, CHANNELS, FRAME_BYTES, BITS] = [3, 2, 8, 32];
  const format = Uint32Array.of(IEEE_FLOAT | (CHANNELS << 16), RATE, RATE * FRAME_BYTES, FRAME_BYTES | (BITS << 16));
  const chunks = [chunk('fmt ', Buffer.from(format.buffer)), chunk('data', Buffer.from(samples.buffer))];
  return chunk('RIFF', Buffer.from('WAVE'), ...chunks);
}

export const steady = (seconds, left, right) => wav(seconds, left, () => right);

export const counting = (seconds, level) => wav(seconds, level, (frame) => (level * frame) / FRAMES_PER_LEVEL);

/** The left side is the level, and the right side is noise that no other `seed` gives. */
export function noisy(seconds, level, seed) {
  let state = seed;
  return wav(seconds, level, () => level * ((state = (state * 48271) % (2 ** 31 - 1)) / 2 ** 30 - 1));
}

/** The frame of a counting track's file that a recording holds at `index`. */
export const placeAt = ({ left, right }, index) => Math.round((right.at(index) / left.at(index)) * FRAMES_PER_LEVEL);

export const slice = ({ rate, left, right }, start, end) => ({
  rate,
  left: left.subarray(start, end),
  right: right.subarray(start, end),
});

export const isSilent = ({ left, right }) => left.every((sample, index) => sample === 0 && right[index] === 0);

export function fromFirstSound(recording) {
  const start = recording.left.findIndex((sample, index) => sample !== 0 || recording.right[index] !== 0);
  assert.notEqual(start, -1, 'the recording is silent');
  return slice(recording, start);
}

/** Every frame follows the one before it, in a counting track that loops after `seconds`. */
export function assertUnbroken(recording, seconds) {
  assert.ok(recording.left.length > 0);
  const first = placeAt(recording, 0);
  for (let index = 0; index < recording.left.length; index++) {
    const [heard, due] = [placeAt(recording, index), (first + index) % Math.round(seconds * RATE)];
    if (heard !== due) assert.fail(`at frame ${index} of the recording, the track is at ${heard}, not ${due}`);
  }
}

export function assertLevel(samples, level, tolerance = 1e-6) {
  assert.ok(samples.length > 0);
  const index = samples.findIndex((sample) => !(Math.abs(sample - level) <= tolerance));
  assert.equal(index, -1, `frame ${index} of ${samples.length} is ${samples[index]}, not ${level}`);
}
