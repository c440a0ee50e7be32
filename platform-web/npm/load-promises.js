/** @import { Loading, Names, PreloadOptions } from './index.js' */

/** @type {Loading} */
const NOTHING = { done: false, filesDone: 0, filesFailed: 0, filesExpected: 0, bytesDone: 0, bytesExpected: 0 };
/** To the core, one empty name is the bank and the sounds that load with it. */
const BANK = '';

/**
 * @typedef {object} Wait
 * @property {string[]} names
 * @property {Loading} progress As it was last seen.
 * @property {PreloadOptions['onProgress']} onProgress
 * @property {() => void} end Resolves it with `progress`.
 */

/**
 * @param {Names | undefined} names
 * @returns {string[]}
 */
function listOf(names) {
  if (names == null) return [];
  return typeof names === 'object' && Symbol.iterator in names ? Array.from(names, String) : [String(names)];
}

/** Makes promises of the core's `preload`, `unload` and `loading`. index.d.ts documents them. */
export class LoadPromises {
  ready;

  #methods;
  /** @type {Set<Wait>} */
  #waits = new Set();
  #isClosed = false;

  /** @param {Record<string, (names: string[]) => any>} methods The core's. */
  constructor(methods) {
    this.#methods = methods;
    this.ready = this.#wait([BANK], {});
  }

  /**
   * @param {Names} names
   * @param {PreloadOptions} [options]
   */
  preload(names, options) {
    const list = listOf(names);
    if (!options?.signal?.aborted) this.#methods.preload(list);
    const promise = this.#wait(list, options ?? {});
    // A game that aborts need not have kept the promise.
    promise.catch(() => {});
    return promise;
  }

  /** @param {Names} names */
  unload(names) {
    const unloaded = new Set(listOf(names));
    this.#methods.unload([...unloaded]);
    unloaded.delete(BANK);
    for (const wait of this.#waits) {
      wait.names = wait.names.filter((name) => !unloaded.has(name));
      if (wait.names.length === 0) wait.end();
    }
  }

  /**
   * @param {Names} [names]
   * @returns {Loading}
   */
  loading(names) {
    return this.#methods.loading(listOf(names));
  }

  /** Call it whenever loading may have moved on. */
  check() {
    for (const wait of this.#waits) this.#check(wait);
  }

  close() {
    this.#isClosed = true;
    for (const wait of this.#waits) wait.end();
  }

  /** @param {Wait} wait */
  #check(wait) {
    // With no names, the core would answer for all that is wanted.
    const progress = wait.names.length > 0 ? this.loading(wait.names) : { ...NOTHING, done: true };
    const { onProgress } = wait;
    const hasChanged = wait.progress === NOTHING || JSON.stringify(progress) !== JSON.stringify(wait.progress);
    // By itself, so that a callback which throws or calls the service upsets nothing here.
    if (onProgress && hasChanged) queueMicrotask(() => onProgress(progress));
    wait.progress = progress;
    if (progress.done || this.#isClosed) wait.end();
  }

  /**
   * @param {string[]} names
   * @param {PreloadOptions} options
   * @returns {Promise<Loading>}
   */
  #wait(names, { onProgress, signal }) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const abort = () => {
        reject(signal?.reason);
        wait.end();
        const stillAwaited = new Set([...this.#waits].flatMap((other) => other.names));
        this.#methods.unload(wait.names.filter((name) => !stillAwaited.has(name)));
      };
      const end = () => {
        this.#waits.delete(wait);
        signal?.removeEventListener('abort', abort);
        resolve(wait.progress);
      };
      /** @type {Wait} */
      const wait = { names, progress: NOTHING, onProgress, end };
      this.#waits.add(wait);
      signal?.addEventListener('abort', abort);
      this.#check(wait);
    });
  }
}
