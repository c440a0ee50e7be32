// Runs the engine in an AudioWorklet. It imports nothing, since bundlers copy a worklet's file as it is.
/** @import { CodecExports, EngineExports, FromEngine, ToEngine } from './types.js' */

/** `kQuantumFrames` of worklet/protocol.hpp. */
const QUANTUM_FRAMES = 128;
const LOAD_WINDOW_SECONDS = 1;
const WASM_PAGE_BYTES = 65536;

/**
 * The functions that a module imports from `known`, and stand-ins for the rest: the C library's, which only write to a
 * terminal, and those of the half of the npm package's module that is not in use.
 * @param {WebAssembly.Module} module
 * @param {Record<string, Function>} known
 */
export function importsFor(module, known) {
  /** @type {Record<string, Record<string, Function>>} */
  const imports = {};
  for (const { module: space, name } of WebAssembly.Module.imports(module)) {
    (imports[space] ??= {})[name] =
      known[name] ??
      (() => {
        throw new Error(`the engine called ${name}`);
      });
  }
  return imports;
}

/** One instance of a codec's module. */
class CodecInstance {
  #exports;
  #bytes;
  #readySize;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    const refreshView = () => (this.#bytes = new Uint8Array(this.#exports.memory.buffer));
    const imports = importsFor(module, { emscripten_notify_memory_growth: refreshView });
    const { exports } = new WebAssembly.Instance(module, imports);
    this.#exports = /** @type {CodecExports} */ (/** @type {any} */ (exports));
    this.#bytes = new Uint8Array(this.#exports.memory.buffer);
    this.#exports._initialize();
    this.#readySize = this.size;
  }

  /**
   * @param {number} call
   * @param {number} decoder
   * @param {Uint8Array} input
   * @param {Uint8Array} output
   */
  call(call, decoder, input, output) {
    const inputAddress = this.#exports.segue_codec_input(input.length);
    const outputAddress = this.#exports.segue_codec_output(output.length);
    this.#bytes.set(input, inputAddress);
    const answer = this.#exports.segue_codec_run(call, decoder);
    this.read(outputAddress, output);
    return answer;
  }

  /** @param {number} step */
  warmUp(step) {
    return this.#exports.segue_codec_warm_up(step) !== 0;
  }

  /**
   * @param {number} address
   * @param {Uint8Array} into
   */
  read(address, into) {
    into.set(this.#bytes.subarray(address, address + into.length));
  }

  /**
   * @param {number} address
   * @param {Uint8Array} bytes
   */
  write(address, bytes) {
    this.#growTo(address + bytes.length);
    this.#bytes.set(bytes, address);
    return true;
  }

  /**
   * It grows in one step, because WebKit takes milliseconds for each.
   * @param {number} size
   * @param {number} readySize
   */
  makeRoom(size, readySize) {
    this.#growTo(size);
    this.#bytes.fill(0, this.#readySize, readySize);
    this.#readySize = Math.max(this.#readySize, readySize);
  }

  get size() {
    return this.#bytes.length;
  }

  /** @param {number} size */
  #growTo(size) {
    if (size <= this.size) return;
    this.#exports.memory.grow(Math.ceil((size - this.size) / WASM_PAGE_BYTES));
    this.#bytes = new Uint8Array(this.#exports.memory.buffer);
  }
}

/** The codecs that are modules of their own, for one user. codecs/fetched_libraries.cpp documents the `imports`. */
export class CodecModules {
  /** @type {Map<number, {module: WebAssembly.Module, shared?: number, spare?: CodecInstance}>} By `CodecLibrary`. */
  #codecs = new Map();
  /** @type {Map<number, {library: number, instance: CodecInstance}>} */
  #instances = new Map();
  #newestId = 0;

  /** @param {() => Uint8Array} userBytes Gives the user's memory as it is now. */
  constructor(userBytes) {
    /** @type {(address: number, size: number) => Uint8Array} */
    const view = (address, size) => userBytes().subarray(address >>> 0, (address >>> 0) + size);
    /** @param {number} id */
    const instance = (id) => this.#instances.get(id)?.instance;
    /** @type {Record<string, (...numbers: number[]) => number | boolean | void>} */
    this.imports = {
      segue_codec_is_loaded: (library) => this.has(library),
      segue_codec_acquire: orZero((library, isShared, mayBeUsed) => this.#acquire(library, !!isShared, !!mayBeUsed)),
      segue_codec_release: (id) => this.#release(id),
      segue_codec_call: orZero((id, call, decoder, input, inputSize, output, outputSize) =>
        instance(id)?.call(call, decoder, view(input, inputSize), view(output, outputSize)),
      ),
      segue_codec_make_room: orZero((library, size, readySize) => this.#spareOf(library)?.makeRoom(size, readySize)),
      segue_codec_read: (id, address, to, size) => instance(id)?.read(address, view(to, size)),
      segue_codec_write: orZero((id, address, from, size) => instance(id)?.write(address, view(from, size))),
    };
  }

  /** @param {number} library */
  has(library) {
    return this.#codecs.has(library);
  }

  /**
   * @param {number} library
   * @param {WebAssembly.Module} module
   */
  add(library, module) {
    if (!this.has(library)) this.#codecs.set(library, { module, spare: new CodecInstance(module) });
  }

  /**
   * True if there is a further step.
   * @param {number} library
   * @param {number} step
   */
  warmUp(library, step) {
    return this.#spareOf(library)?.warmUp(step) ?? false;
  }

  /**
   * @param {number} library
   * @param {boolean} isShared
   * @param {boolean} mayBeUsed
   */
  #acquire(library, isShared, mayBeUsed) {
    const codec = this.#codecs.get(library);
    if (!codec || codec.shared) return codec?.shared;
    const instance = ((isShared || mayBeUsed) && codec.spare) || new CodecInstance(codec.module);
    if (instance === codec.spare) codec.spare = undefined;
    this.#instances.set(++this.#newestId, { library, instance });
    if (isShared) codec.shared = this.#newestId;
    return this.#newestId;
  }

  /** @param {number} library */
  #spareOf(library) {
    const codec = this.#codecs.get(library);
    return codec && (codec.spare ??= new CodecInstance(codec.module));
  }

  /** @param {number} id Its instance is kept for the next, since new memory is slow to fill. */
  #release(id) {
    const { library, instance } = this.#instances.get(id) ?? {};
    const codec = this.#codecs.get(library ?? -1);
    if (codec && instance && instance.size >= (codec.spare?.size ?? 0)) codec.spare = instance;
    this.#instances.delete(id);
  }
}

/**
 * A file that makes its codec trap, or run out of memory, counts as damaged, and the game runs on.
 * @param {(...numbers: number[]) => number | boolean | void} action
 * @returns {(...numbers: number[]) => number | boolean}
 */
function orZero(action) {
  return (...numbers) => {
    try {
      return action(...numbers) ?? 0;
    } catch {
      return 0;
    }
  };
}

/** Carries bytes between a port and an engine, and samples from the engine to an output. It never throws. */
export class EngineRunner {
  #port;
  #sampleRate;
  /** @type {EngineExports | undefined} */
  #engine;
  #bytes = new Uint8Array();
  #floats = new Float32Array();
  /** @type {Map<number, Uint8Array<ArrayBuffer>[]>} What is left to copy of each attachment, by its number. */
  #assets = new Map();
  #assetCount = 0;
  #codecs = new CodecModules(() => this.#bytes);
  #hasStarted = false;
  /** One report at a time, so that none pile up behind a stalled page. */
  #mayReport = true;
  #framesRendered = 0;
  #originSeconds = 0;
  #load = 0;

  /**
   * @param {() => WebAssembly.Module} compile
   * @param {number} rate
   * @param {MessagePort} port
   */
  constructor(compile, rate, port) {
    this.#port = port;
    this.#sampleRate = rate;
    port.onmessage = ({ data }) => this.#receive(data);
    try {
      const module = compile();
      const instance = new WebAssembly.Instance(module, importsFor(module, this.#imports()));
      this.#engine = /** @type {any} */ (instance.exports);
      this.#refreshViews();
      this.#engine?._initialize();
      this.#engine?.segue_engine_open(rate);
      this.#hasStarted = true;
    } catch (error) {
      this.#fail(error);
    }
  }

  /**
   * False once it has closed or failed.
   * @param {Float32Array} left
   * @param {Float32Array} right
   * @param {number} startSeconds The context's time at the first frame.
   */
  render(left, right, startSeconds) {
    const engine = this.#engine;
    if (!engine) return false;
    try {
      const startMs = Date.now();
      for (let done = 0; done < left.length; done += QUANTUM_FRAMES) {
        const frames = Math.min(QUANTUM_FRAMES, left.length - done);
        const first = engine.segue_engine_render(frames) >>> 2;
        const floats = this.#floats;
        for (let frame = 0; frame < frames; frame++) {
          left[done + frame] = floats[first + 2 * frame];
          right[done + frame] = floats[first + 2 * frame + 1];
        }
      }
      this.#originSeconds = startSeconds - this.#framesRendered / this.#sampleRate;
      this.#framesRendered += left.length;
      // A worklet's only clock counts whole milliseconds, but its average over many quanta is right.
      const busySeconds = (Date.now() - startMs) / 1000;
      this.#load += (Math.max(0, busySeconds) - (this.#load * left.length) / this.#sampleRate) / LOAD_WINDOW_SECONDS;
      if (this.#mayReport) engine.segue_engine_report();
      return true;
    } catch (error) {
      this.#fail(error);
      return false;
    }
  }

  /** @param {ToEngine} message */
  #receive(message) {
    if (message === 'ready') {
      this.#mayReport = true;
    } else if (message === 'close') {
      this.#close();
    } else if (this.#engine) {
      try {
        if ('library' in message) {
          const { library, code } = message;
          if (this.#codecs.has(library)) return;
          this.#codecs.add(library, code instanceof WebAssembly.Module ? code : new WebAssembly.Module(code));
          return;
        }
        if (message.asset) this.#assets.set(this.#assetCount++, message.asset);
        this.#bytes.set(message.call, this.#engine.segue_engine_inbox());
        this.#engine.segue_engine_receive();
        // Until the output starts, there is no deadline to miss.
        if (this.#framesRendered === 0) this.#engine.segue_engine_catch_up();
      } catch (error) {
        this.#fail(error);
      }
    }
  }

  /** @returns {Record<string, (...numbers: number[]) => unknown>} */
  #imports() {
    return {
      ...this.#codecs.imports,
      emscripten_notify_memory_growth: () => this.#refreshViews(),
      segue_runner_take_asset: (number, address, size) => {
        const pieces = this.#assets.get(number) ?? [];
        for (let done = 0; done < size; ) {
          const [piece] = pieces;
          const part = piece.subarray(0, size - done);
          this.#bytes.set(part, (address >>> 0) + done);
          done += part.length;
          pieces[0] = piece.subarray(part.length);
          if (part.length < piece.length) return;
          pieces.shift();
          // The page frees it. Here it would linger, and then cost a collection on the audio thread.
          this.#send({ spent: piece.buffer }, [piece.buffer]);
        }
        if (pieces.length === 0) this.#assets.delete(number);
      },
      segue_runner_send_report: (address, size) => {
        const report = this.#bytes.slice(address >>> 0, (address >>> 0) + size);
        this.#mayReport = false;
        this.#send({ report, originSeconds: this.#originSeconds, load: this.#load }, [report.buffer]);
      },
    };
  }

  #refreshViews() {
    const buffer = this.#engine?.memory.buffer ?? new ArrayBuffer(0);
    this.#bytes = new Uint8Array(buffer);
    this.#floats = new Float32Array(buffer);
  }

  /**
   * @param {FromEngine} message
   * @param {ArrayBuffer[]} buffers
   */
  #send(message, buffers) {
    this.#port.postMessage(message, buffers);
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#send({ failure: String(error), hadStarted: this.#hasStarted }, []);
    this.#close();
  }

  #close() {
    this.#engine = undefined;
    this.#assets.clear();
    this.#refreshViews();
    this.#port.onmessage = null;
  }
}

// On plain http a page imports this file itself, to run the engine on its main thread.
// The label lets a C++ game's script, which needs only the codecs of this file, leave the rest out.
// eslint-disable-next-line no-unused-labels
IN_WORKLET: if (typeof registerProcessor === 'function') {
  registerProcessor(
    'segue',
    class extends AudioWorkletProcessor {
      #runner;

      /** @param {{processorOptions: {wasm: ArrayBuffer}}} options */
      constructor({ processorOptions }) {
        super();
        this.#runner = new EngineRunner(() => new WebAssembly.Module(processorOptions.wasm), sampleRate, this.port);
      }

      /**
       * @param {Float32Array[][]} _inputs
       * @param {Float32Array[][]} outputs
       */
      process(_inputs, outputs) {
        return this.#runner.render(outputs[0][0], outputs[0][1], currentTime);
      }
    },
  );
}
