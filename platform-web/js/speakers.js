/** @import { EngineReport, FetchedCodec, HostProblem, Runtime, ToEngine } from './types.js' */
import { EngineConnection, makeWorkletNode } from './engine-connection.js';
import { describe } from './errors.js';
import { HeardClock } from './heard-clock.js';
import { reportingOnce } from './own-files.js';

/** Time is counted in ticks, not on a clock, so that a stalled page does not take its own stall for the engine's. */
export const TICK_MS = 100;
const TICKS_UNTIL_REBUILD = 20;
const TICKS_UNTIL_RECOVERED = 100;
const TICKS_UNTIL_NO_DEVICE = 50;
/** Short, so that the gesture still lets the new context start. */
const TICKS_UNTIL_STUCK = 10;

/** `segue::OutputState`. */
const OUTPUT_STATE = { opening: 0, locked: 1, running: 2, missing: 3 };

/**
 * @typedef {object} SpeakersListener Never called from inside one of the core's own calls.
 * @property {(report: Uint8Array) => void} onReport
 * @property {() => void} onStateChange
 * @property {() => void} onEngineReplaced
 * @property {(cause: string) => void} onWorkletUnavailable For a runtime with no `makeMainThreadNode`.
 * @property {(problem: HostProblem) => void} onProblem
 */

/** Keeps an engine sounding: owns its AudioContext and its node, and replaces either one when it stops working. */
export class Speakers {
  #runtime;
  #listener;
  #life = new AbortController();
  #patienceWithFiles;
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {EngineConnection | undefined} */
  #connection;
  /** @type {Promise<ArrayBuffer> | undefined} */
  #engineBytes;
  /** @type {EngineReport | undefined} */
  #latest;
  /** @type {HeardClock | undefined} */
  #clock;
  /** @type {FetchedCodec[]} */
  #codecs = [];
  #usesWorklet = true;
  #heardFrame = 0;

  #recentRebuilds = 0;
  #ticksSinceRebuild = 0;
  #ticksSinceReport = 0;
  #timeAtLastTick = 0;
  /** @type {number | undefined} Since the first gesture that should have started the context, and has not. */
  #ticksSinceGesture;

  /**
   * @param {Runtime} runtime
   * @param {SpeakersListener} listener
   * @param {string} [whyNoWorklet] Mixes on the main thread from the start.
   */
  constructor(runtime, listener, whyNoWorklet) {
    this.#runtime = runtime;
    this.#listener = listener;
    this.#patienceWithFiles = reportingOnce(listener.onProblem, this.#life.signal);
    this.#openContext();
    if (!this.#context) return;
    // On plain http AudioWorkletNode exists, but this does not.
    const cause = whyNoWorklet ?? (this.#context.audioWorklet ? undefined : 'an AudioWorklet needs https or localhost');
    if (cause) queueMicrotask(() => this.#leaveWorklet(cause));
    else this.#connect();
  }

  get state() {
    const state = this.#context?.state ?? 'closed';
    if (state === 'closed') return this.#ownsContext && this.#context ? OUTPUT_STATE.opening : OUTPUT_STATE.missing;
    if (state === 'running') return this.#latest ? OUTPUT_STATE.running : OUTPUT_STATE.opening;
    return (this.#ticksSinceGesture ?? 0) >= TICKS_UNTIL_NO_DEVICE ? OUTPUT_STATE.missing : OUTPUT_STATE.locked;
  }

  get context() {
    return this.#context;
  }

  get sampleRate() {
    return this.#context?.sampleRate ?? 48000;
  }

  get load() {
    return this.#latest?.load ?? 0;
  }

  /** The engine's frame that is at the speakers now. */
  get heardFrame() {
    if (this.#clock && this.#latest) {
      const frame = Math.floor((this.#clock.seconds() - this.#latest.originSeconds) * this.sampleRate);
      this.#heardFrame = Math.max(this.#heardFrame, frame);
    }
    return this.#heardFrame;
  }

  /** @param {ToEngine} message */
  post(message) {
    this.#connection?.post(message);
  }

  /** @param {FetchedCodec} codec For this engine, and any that replaces it. */
  addCodec(codec) {
    this.#codecs.push(codec);
    this.#connection?.postCodec(codec);
  }

  /** @param {boolean} isPermitted By a gesture, so that something is wrong if it does not start. */
  tryToStart(isPermitted) {
    this.#context?.resume().catch(() => {});
    if (isPermitted) this.#ticksSinceGesture ??= 0;
  }

  tick() {
    const context = this.#context;
    if (!context) return;
    const isFrozen = context.currentTime === this.#timeAtLastTick;
    this.#timeAtLastTick = context.currentTime;
    if (++this.#ticksSinceRebuild >= TICKS_UNTIL_RECOVERED + this.#patience) this.#recentRebuilds = 0;

    if (context.state === 'running') {
      if (this.#connection?.isAttached && ++this.#ticksSinceReport >= this.#patience) {
        this.#rebuild(isFrozen ? 'the audio clock froze' : 'the audio engine stopped answering', isFrozen);
      }
    } else if (context.state === 'closed') {
      if (this.#ownsContext) this.#rebuild('the browser closed the audio context', true);
    } else if (this.#ticksSinceGesture !== undefined) {
      this.#awaitStart(context, ++this.#ticksSinceGesture);
    }
  }

  close() {
    this.#life.abort();
    this.#connection?.close();
    this.#connection = undefined;
    this.#closeContext();
  }

  get #ownsContext() {
    return !this.#runtime.destination;
  }

  /** Grows with each rebuild in a row, so that a slow device gets its time and a broken one costs little. */
  get #patience() {
    return TICKS_UNTIL_REBUILD * 2 ** this.#recentRebuilds;
  }

  /**
   * @param {AudioContext} context
   * @param {number} ticksSinceGesture
   */
  #awaitStart(context, ticksSinceGesture) {
    const hasRun = context.currentTime > 0;
    if (hasRun && ticksSinceGesture >= TICKS_UNTIL_STUCK) {
      // After an interruption, iOS can leave a context that nothing will resume.
      this.#ticksSinceGesture = undefined;
      if (!this.#ownsContext) return;
      this.#rebuild('a gesture did not bring the sound back', true);
      this.tryToStart(false);
    } else if (ticksSinceGesture === TICKS_UNTIL_NO_DEVICE) {
      // This is all that Firefox shows of a missing device.
      this.#report('error', 'no sound device (audio does not start after a gesture); running silent');
    }
  }

  /**
   * @param {HostProblem['severity']} severity
   * @param {string} message
   */
  #report(severity, message) {
    this.#listener.onProblem({ severity, code: 'output', message });
  }

  #onStateChange = () => {
    if (this.#context?.state === 'running') this.#ticksSinceGesture = undefined;
    this.#listener.onStateChange();
  };

  #openContext() {
    try {
      this.#context =
        /** @type {AudioContext | undefined} */ (this.#runtime.destination?.context) ?? new AudioContext();
      this.#context.addEventListener('statechange', this.#onStateChange);
    } catch (error) {
      this.#report('error', `no sound device (${describe(error)}); running silent`);
    }
  }

  #closeContext() {
    this.#context?.removeEventListener('statechange', this.#onStateChange);
    if (this.#ownsContext) this.#context?.close().catch(() => {});
    this.#context = undefined;
  }

  /** Starts a new, empty engine. */
  #connect() {
    this.#connection?.close();
    this.#latest = undefined;
    this.#heardFrame = this.#ticksSinceReport = 0;
    const context = this.#context;
    if (!context) return;

    this.#clock = new HeardClock(context);
    const runtime = this.#runtime;
    const { makeMainThreadNode } = runtime;
    this.#engineBytes ??= runtime.loadEngine(this.#patienceWithFiles);
    const engine =
      this.#usesWorklet || !makeMainThreadNode
        ? makeWorkletNode(context, runtime.loadWorklet(context, this.#patienceWithFiles), this.#engineBytes)
        : this.#engineBytes.then((bytes) => makeMainThreadNode(context, bytes));
    this.#connection = new EngineConnection(engine, runtime.destination ?? context.destination, {
      onReport: (report) => {
        this.#latest = report;
        this.#ticksSinceReport = 0;
        this.#listener.onReport(report.report);
      },
      onUnavailable: (cause) => this.#leaveWorklet(cause),
      // An engine that keeps dying is left to `tick`, which waits longer each time.
      onDeath: (cause) => this.#recentRebuilds === 0 && this.#rebuild(`the audio engine failed (${cause})`, false),
    });
    for (const codec of this.#codecs) this.#connection.postCodec(codec);
  }

  /**
   * @param {string} cause
   * @param {boolean} contextToo
   */
  #rebuild(cause, contextToo) {
    if (this.#recentRebuilds++ === 0) this.#report('warning', `${cause}; rebuilding the output`);
    this.#ticksSinceRebuild = 0;
    const context = this.#context;
    if (contextToo && this.#ownsContext) {
      this.#closeContext();
      this.#openContext();
    } else if (contextToo && context) {
      // The game's context cannot be replaced, only restarted.
      Promise.all([context.suspend(), context.resume()]).catch(() => {});
    }
    this.#connect();
    this.#listener.onEngineReplaced();
  }

  /** @param {string} cause */
  #leaveWorklet(cause) {
    if (!this.#context) return;
    if (!this.#runtime.makeMainThreadNode) {
      this.#listener.onWorkletUnavailable(cause);
    } else if (this.#usesWorklet) {
      this.#usesWorklet = false;
      this.#report('warning', `${cause}; mixing on the main thread, where a slow frame can be heard`);
      this.#connect();
      this.#listener.onEngineReplaced();
    } else {
      this.close();
      this.#report('error', `the audio engine could not start (${cause}); running silent`);
    }
  }
}
