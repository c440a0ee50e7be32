/** @import { EngineNode, EngineReport, FetchedCodec, FromEngine, ToEngine } from './types.js' */
import { describe } from './errors.js';

/**
 * @typedef {object} ConnectionListener
 * @property {(report: EngineReport) => void} onReport
 * @property {(cause: string) => void} onUnavailable The engine could not be started.
 * @property {(cause: string) => void} onDeath It had started, and will not sound again.
 */

/**
 * @param {BaseAudioContext} context
 * @param {Promise<void>} worklet Resolves once the context has worklet.js.
 * @param {Promise<ArrayBuffer>} engine Goes as bytes, since Chromium cannot pass a compiled module to a worklet.
 * @returns {Promise<EngineNode>}
 */
export async function makeWorkletNode(context, worklet, engine) {
  const [wasm] = await Promise.all([engine, worklet]);
  const node = new AudioWorkletNode(context, 'segue', {
    numberOfInputs: 0,
    outputChannelCount: [2],
    processorOptions: { wasm },
  });
  return { node, port: node.port };
}

/** @type {MessagePort | undefined} */
let closedPort;

/**
 * Frees a buffer now, by sending it nowhere. A collection may not come until tens of megabytes have piled up.
 * @param {ArrayBuffer} buffer
 */
function discard(buffer) {
  if (!closedPort) (closedPort = new MessageChannel().port1).close();
  closedPort.postMessage(0, [buffer]);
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
      const pieces = (typeof message === 'object' && 'call' in message && message.asset) || [];
      const buffers = pieces.map(({ buffer }) => buffer);
      try {
        this.#engine.port.postMessage(message, buffers);
      } catch (error) {
        if (!(Object(message).code instanceof WebAssembly.Module)) throw error;
      }
    } else if (!this.#isClosed) {
      this.#waiting.push(message);
    }
  }

  /**
   * Compiling on the audio thread would make it late, so a codec goes as a compiled module. Its bytes follow for a
   * browser that cannot pass that on, such as Chromium, which finds the page's compiled code by them.
   * @param {FetchedCodec} codec
   */
  postCodec({ library, module, wasm }) {
    this.post({ library, code: module });
    this.post({ library, code: wasm });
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
    } else if ('spent' in message) {
      discard(message.spent);
    } else {
      if (message.hadStarted) this.#listener.onDeath(message.failure);
      else this.#listener.onUnavailable(message.failure);
    }
  }
}
