/** @import { CodecName, FileSource, HostProblem, Patience, Runtime } from '../js/types.js' */
/** @import { FileContents, OfflineOptions, Options, Problem } from './index.js' */
import { CODEC_NAMES, fetchCodec } from '../js/codecs.js';
import { describe, FileTooLarge } from '../js/errors.js';
import { Heap } from '../js/heap.js';
import { logProblem } from '../js/host.js';
import { createImports } from '../js/imports.js';
import { reportingOnce } from '../js/own-files.js';
import { SettingsStore } from '../js/settings-store.js';
import { nextTask } from '../js/waiting.js';
import { CodecModules, importsFor } from '../js/worklet.js';
import { Bridge } from './bridge.js';
import { makeMainThreadNode } from './main-thread-node.js';
import { createService } from './service.js';

/** @typedef {string | URL | undefined} Place Where the game serves one of Segue's files, if it has said. */

/**
 * What differs between a page and node.
 * @typedef {object} Environment
 * @property {(url: Place, patience: Patience) => Promise<ArrayBuffer>} loadModule Gives segue.wasm.
 * @property {(name: CodecName, wasmUrl: Place, patience: Patience) => Promise<ArrayBuffer>} loadCodec
 * @property {(context: BaseAudioContext, url: Place, patience: Patience) => Promise<void>} loadWorklet
 * @property {(path: string, maxBytes: number) => Uint8Array} [readFile] In place of `fetch`.
 */

/** @type {Map<string, {bytes: ArrayBuffer, module: WebAssembly.Module}>} */
const compiledByUrl = new Map();

/**
 * @param {Environment} environment
 * @param {Place} url
 * @param {Patience} patience
 */
async function compile(environment, url, patience) {
  const key = String(url ?? '');
  let compiled = compiledByUrl.get(key);
  if (compiled) return compiled;
  try {
    const bytes = await environment.loadModule(url, patience);
    compiled = { bytes, module: await WebAssembly.compile(bytes) };
  } catch (error) {
    throw new Error(`segue: ${describe(error)}`, { cause: error });
  }
  compiledByUrl.set(key, compiled);
  return compiled;
}

/**
 * @template Value
 * @param {Promise<Value>} promise
 * @param {AbortSignal | undefined} signal
 * @returns {Promise<Value>}
 */
function unlessAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    signal?.addEventListener('abort', abort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}

/**
 * Checks what the game's `read` gave.
 * @param {FileContents} contents
 * @param {number} maxBytes
 */
function fileFrom(contents, maxBytes) {
  if (contents == null) throw new Error('no such file');
  if ('then' in Object(contents)) throw new Error('offline, "read" must answer at once, not with a promise');
  if (typeof contents.byteLength !== 'number') throw new Error('"read" must give an ArrayBuffer or a Uint8Array');
  if (contents.byteLength > maxBytes) throw new FileTooLarge();
  if (!ArrayBuffer.isView(contents)) return new Uint8Array(contents);
  return new Uint8Array(contents.buffer, contents.byteOffset, contents.byteLength);
}

/**
 * Each service has an instance of the module to itself, so its memory goes when it does.
 * @param {Environment} environment
 * @param {Options & Pick<OfflineOptions, 'sampleRate'>} options
 * @param {boolean} isOffline
 */
export async function openService(environment, options, isOffline) {
  const { read, onEvent, onProblem, autoUpdate = true, sampleRate = 48000, signal } = options;
  signal?.throwIfAborted();
  // The core starts only once the settings have been read, so that they are the first that the game sees.
  const settings = options.game && !options.settings && !isOffline ? new SettingsStore(options.game) : undefined;
  /** @type {(error: unknown) => never} */
  const giveUp = (error) => {
    settings?.close();
    throw error;
  };
  /** @type {(() => void)[]} */
  const deliveries = [];
  /** @param {Problem} problem */
  const report = (problem) => (onProblem ? onProblem(problem) : logProblem(problem.severity, problem.message));
  /** @param {HostProblem} problem There is no `update` yet, and the game should know why `open` is late. */
  const reportEarly = (problem) => {
    const delivery = () => report({ name: '', path: '', ...problem });
    if (autoUpdate || !onProblem) queueMicrotask(delivery);
    else deliveries.push(delivery);
  };
  const compiling = compile(environment, options.wasmUrl, reportingOnce(reportEarly, signal));
  const [{ bytes, module }] = await unlessAborted(Promise.all([compiling, settings?.ready]), signal).catch(giveUp);

  /** @type {(path: string, maxBytes: number) => Uint8Array} */
  const readNow = (path, maxBytes) => {
    if (read) return fileFrom(/** @type {FileContents} */ (read(path)), maxBytes);
    if (!environment.readFile) throw new Error('in a browser, openOffline needs a "read" option');
    return environment.readFile(path, maxBytes);
  };
  /** @type {FileSource['read']} */
  const readSoon = async (path, sink, limits) => {
    // Reads that are answered at once would otherwise all run in one task.
    await nextTask();
    limits.signal.throwIfAborted();
    sink.onBytes(read ? fileFrom(await read(path), limits.maxBytes) : readNow(path, limits.maxBytes));
  };

  let isUpdateDue = false;
  const updateSoon = () => {
    if (isUpdateDue) return;
    isUpdateDue = true;
    // In a task of its own, so that no callback runs before `open` has given the game its service.
    setTimeout(() => {
      isUpdateDue = false;
      if (autoUpdate) service.update();
      else loads.check();
    });
  };

  /** @type {Runtime} */
  const runtime = {
    bytes: () => new Uint8Array(functions.memory.buffer),
    core: () => functions,
    baseUrl: () => document.baseURI,
    loadWorklet: (context, patience) => environment.loadWorklet(context, options.workletUrl, patience),
    loadEngine: async () => bytes,
    loadCodec: (name, patience) => environment.loadCodec(name, options.wasmUrl, patience),
    files: read || environment.readFile ? { read: readSoon, readsAtOnce: !read } : undefined,
    resolveUrl: options.resolveUrl,
    settings,
    destination: options.destination ?? options.audioContext?.destination,
    makeMainThreadNode,
    afterNews: updateSoon,
  };
  const heap = new Heap(runtime.bytes);
  const codecs = new CodecModules(runtime.bytes);
  if (isOffline) {
    // A render cannot wait for a codec. One that is missing matters only to a file that needs it, which then says so.
    const patience = reportingOnce(reportEarly, signal);
    await Promise.allSettled(CODEC_NAMES.map((_, library) => fetchCodec(library, runtime, codecs, patience)));
  }
  const bridge = new Bridge(runtime.bytes, {
    onEvent(event) {
      if (onEvent) deliveries.push(() => onEvent(event));
    },
    onProblem(problem) {
      deliveries.push(() => report(problem));
    },
  });

  /** @type {Record<string, (...numbers: number[]) => unknown>} */
  const imports = {
    ...createImports(runtime, heap, codecs),
    ...bridge.imports,
    emscripten_notify_memory_growth() {},
    segue_package_read(path, pathSize, maxBytes, succeeded) {
      try {
        const size = heap.offer(readNow(heap.text(path, pathSize), maxBytes));
        runtime.bytes()[succeeded] = 1;
        return size;
      } catch (error) {
        return error instanceof FileTooLarge ? -1 : heap.offer(describe(error));
      }
    },
  };

  const instance = await WebAssembly.instantiate(module, importsFor(module, imports)).catch(giveUp);
  if (signal?.aborted) giveUp(signal.reason);
  /** @type {any} */
  const functions = instance.exports;
  functions._initialize();
  const address = bridge.lend(options, undefined, (given) =>
    isOffline ? functions.segue_package_open_offline(given, sampleRate) : functions.segue_package_open(given),
  );
  const { service, loads } = createService({ address, functions, bridge, deliveries, autoUpdate, signal });
  return service;
}
