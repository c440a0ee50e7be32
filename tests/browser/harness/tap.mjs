// Records whatever a page connects to its speakers. A recording is `{rate, left, right}`.
//
// The tap runs on the audio clock: it shows every frame that the page left silent or repeated, but not a block that
// reached the device late. For that, see sound-server.mjs.
import { until } from './until.mjs';

/** Runs in the page, before its own scripts. */
export function installTap() {
  const tap = { chunks: [], frames: 0, rate: 0, lastSoundFrame: -1, contexts: [] };
  window.audioTap = tap;

  function keep(rate, left, right, contextFrame) {
    if (left.some((sample) => sample !== 0) || right.some((sample) => sample !== 0)) tap.lastSoundFrame = tap.frames;
    tap.chunks.push({ start: tap.frames, left, right, contextFrame });
    tap.frames += left.length;
    tap.rate = rate;
  }

  function defineRecorder() {
    const CHUNK_FRAMES = 2048;
    registerProcessor(
      'audio-tap',
      class extends AudioWorkletProcessor {
        filled = 0;
        sides = [new Float32Array(CHUNK_FRAMES), new Float32Array(CHUNK_FRAMES)];

        process([input], [output]) {
          const end = this.filled + output[0].length;
          this.sides.forEach((side, index) => side.fill(0, this.filled, end).set(input[index] ?? [], this.filled));
          this.filled = end % CHUNK_FRAMES;
          if (this.filled === 0) this.port.postMessage([...this.sides, currentFrame + output[0].length - CHUNK_FRAMES]);
          return true;
        }
      },
    );
  }

  const connect = AudioNode.prototype.connect;
  const inlets = new WeakMap();

  function attachRecorder(context) {
    const inlet = new GainNode(context, { channelCount: 2, channelCountMode: 'explicit' });
    inlets.set(context, inlet);
    const addModule = context.audioWorklet.addModule.bind(context.audioWorklet);
    const source = new Blob([`(${defineRecorder})()`], { type: 'text/javascript' });
    const attached = addModule(URL.createObjectURL(source)).then(() => {
      const recorder = new AudioWorkletNode(context, 'audio-tap');
      recorder.port.onmessage = ({ data }) => keep(context.sampleRate, ...data);
      tap.stop = () => recorder.port.close();
      connect.call(inlet, recorder);
      connect.call(recorder, context.destination);
    });
    attached.catch(() => {}); // The page may close its context first.
    // The page's own worklets wait for the recorder, so that it has their first sample.
    context.audioWorklet.addModule = (...request) => attached.then(() => addModule(...request));
  }

  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      tap.contexts.push(this);
      if (this.audioWorklet) attachRecorder(this);
    }
  };

  AudioNode.prototype.connect = function (target, ...ports) {
    const { context } = this;
    if (target === context.destination && inlets.has(context)) {
      connect.call(this, inlets.get(context));
    } else if (target === context.destination) {
      // With no AudioWorklet, only a ScriptProcessorNode can be heard.
      this.addEventListener('audioprocess', ({ outputBuffer }) => {
        keep(context.sampleRate, outputBuffer.getChannelData(0).slice(), outputBuffer.getChannelData(1).slice());
      });
    }
    return connect.call(this, target, ...ports);
  };
}

/** The frames recorded since the page loaded: a mark for `recordFrom`. */
export function recordedFrames(page) {
  return page.peek(() => window.audioTap.frames);
}

/** Waits for a sample that is not zero, from now on. */
export async function waitForSound(page) {
  const start = await recordedFrames(page);
  await until('sound', () => page.peek((from) => window.audioTap.lastSoundFrame >= from, start)).catch((error) => {
    throw new Error([error.message, ...page.uncaught, ...page.logged].join('\n'));
  });
}

function encodeFrames({ start, end }) {
  const chunks = window.audioTap.chunks.filter((chunk) => chunk.start + chunk.left.length > start && chunk.start < end);
  const encode = (side) =>
    chunks.map((chunk) => {
      const samples = chunk[side].slice(Math.max(0, start - chunk.start), end - chunk.start);
      return btoa(String.fromCharCode.apply(null, new Uint8Array(samples.buffer)));
    });
  return { rate: window.audioTap.rate, left: encode('left'), right: encode('right') };
}

function decodeSide(pieces) {
  return new Float32Array(new Uint8Array(Buffer.concat(pieces.map((piece) => Buffer.from(piece, 'base64')))).buffer);
}

/** The recording from the frame `start`: `seconds` of it once they have played, or else all that there is so far. */
export async function recordFrom(page, start, seconds) {
  const findEnd = (wanted) => {
    const { frames, rate } = window.audioTap;
    const end = wanted.seconds === undefined ? frames : wanted.start + Math.round(wanted.seconds * rate);
    return rate > 0 && frames >= end && { end };
  };
  const { end } = await until('the audio clock to run', () => page.peek(findEnd, { start, seconds }));
  const { rate, left, right } = await page.peek(encodeFrames, { start, end });
  return { rate, left: decodeSide(left), right: decodeSide(right) };
}

/** The next `seconds` of sound. */
export async function record(page, seconds) {
  return recordFrom(page, await recordedFrames(page), seconds);
}
