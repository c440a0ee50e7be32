/** @import { EngineNode, EngineReport, FromEngine, Runtime, ToEngine } from './types.js' */
import { describe } from './files.js';

/**
 * @typedef {object} ConnectionListener
 * @property {(report: EngineReport) => void} onReport
 * @property {(cause: string) => void} onUnavailable The engine could not be started.
 * @property {(cause: string) => void} onDeath It had started, and will not sound again.
 */

/**
 * @param {BaseAudioContext} context
 * @param {URL | string} url Of worklet.js.
 */
export function addWorklet(context, url) {
  return context.audioWorklet.addModule(String(url)).catch((error) => {
    throw new Error(`${url}: it could not be loaded (${describe(error)})`);
  });
}

/**
 * @param {BaseAudioContext} context
 * @param {Runtime} runtime
 * @param {Promise<ArrayBuffer>} engine Goes as bytes, since Chromium cannot pass a compiled module to a worklet.
 * @returns {Promise<EngineNode>}
 */
export async function makeWorkletNode(context, runtime, engine) {
  const [wasm] = await Promise.all([engine, runtime.loadWorklet(context)]);
  const node = new AudioWorkletNode(context, 'segue', {
    numberOfInputs: 0,
    outputChannelCount: [2],
    processorOptions: { wasm },
  });
  return { node, port: node.port };
}

/** The page's end of the line to one engine. Calls wait here until the engine's node exists. */
export class EngineConnection {
  /** @type {EngineNode | undefined} */
  #engine;
  /** @type {ToEngine[]} */
  #waiting = [];
  #isClosed = false;
  #listener;

  /**
   * @param {Promise<EngineNode>} engine
   * @param {AudioNode} destination
   * @param {ConnectionListener} listener Hears nothing after `close`.
   */
  constructor(engine, destination, listener) {
    this.#listener = listener;
    engine
      .then((made) => this.#attach(made, destination))
      .catch((error) => this.#receive({ failure: describe(error), hadStarted: false }));
  }

  get isAttached() {
    return this.#engine !== undefined;
  }

  /** @param {ToEngine} message */
  post(message) {
    if (this.#engine) {
      const buffers = typeof message === 'object' && message.asset ? [message.asset.buffer] : [];
      this.#engine.port.postMessage(message, buffers);
    } else if (!this.#isClosed) {
      this.#waiting.push(message);
    }
  }

  close() {
    this.post('close');
    this.#engine?.node.disconnect();
    this.#engine?.port.close();
    this.#engine = undefined;
    this.#waiting = [];
    this.#isClosed = true;
  }

  /**
   * @param {EngineNode} engine
   * @param {AudioNode} destination
   */
  #attach(engine, destination) {
    this.#engine = engine;
    if (this.#isClosed) {
      this.close();
      return;
    }
    engine.port.onmessage = ({ data }) => this.#receive(data);
    // Chromium calls this handler, but no listener for the event of that name.
    const onprocessorerror = () => this.#receive({ failure: 'the browser stopped it', hadStarted: true });
    Object.assign(engine.node, { onprocessorerror });
    for (const message of this.#waiting.splice(0)) this.post(message);
    engine.node.connect(destination);
  }

  /** @param {FromEngine} message */
  #receive(message) {
    if (this.#isClosed) return;
    if ('report' in message) {
      this.post('ready');
      this.#listener.onReport(message);
    } else if ('failure' in message) {
      if (message.hadStarted) this.#listener.onDeath(message.failure);
      else this.#listener.onUnavailable(message.failure);
    }
  }
}
