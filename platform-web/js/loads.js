/** @import { Heap } from './heap.js' */
/** @import { CoreExports, FileSink, FileSource } from './types.js' */
import { describe, FileTooLarge } from './errors.js';

/** The loads that page/fetched_assets.cpp has asked for. It passes each file's bytes to the core as they arrive. */
export class Loads {
  #platform;
  #files;
  #heap;
  #tell;
  /** @type {Map<number, AbortController>} */
  #running = new Map();

  /**
   * @param {number} platform Its address.
   * @param {FileSource} files
   * @param {Heap} heap
   * @param {(news: (core: CoreExports) => void) => void} tell Calls the core, unless it has closed.
   */
  constructor(platform, files, heap, tell) {
    this.#platform = platform;
    this.#files = files;
    this.#heap = heap;
    this.#tell = tell;
  }

  /**
   * @param {number} id
   * @param {string} path
   * @param {number} maxBytes
   */
  async start(id, path, maxBytes) {
    const [platform, heap] = [this.#platform, this.#heap];
    const controller = new AbortController();
    const { signal } = controller;
    this.#running.set(id, controller);
    /** @param {(core: CoreExports) => void} news */
    const tell = (news) => signal.aborted || this.#tell(news);
    /** @type {FileSink} */
    const sink = {
      onSize: (bytes) => tell((core) => core.segue_web_file_sized(platform, id, bytes)),
      onBytes: (piece) => tell((core) => core.segue_web_file_grew(platform, id, heap.offer(piece))),
      onDelay: (cause) => tell((core) => core.segue_web_file_delayed(platform, id, heap.offer(cause))),
      holds(start, piece) {
        let isSame = false;
        tell((core) => (isSame = core.segue_web_file_holds(platform, id, start, heap.offer(piece)) !== 0));
        return isSame;
      },
    };

    /** @type {(core: CoreExports) => void} */
    let ending = (core) => core.segue_web_file_ended(platform, id);
    try {
      // The game's `read` and `resolveUrl` must not run inside the core's call.
      await undefined;
      signal.throwIfAborted();
      await this.#files.read(path, sink, { maxBytes, signal });
    } catch (error) {
      ending = (core) =>
        error instanceof FileTooLarge
          ? core.segue_web_file_too_large(platform, id)
          : core.segue_web_file_failed(platform, id, heap.offer(describe(error)));
    }
    if (this.#running.get(id) === controller) this.#running.delete(id);
    tell(ending);
  }

  /** @param {number} id */
  cancel(id) {
    this.#running.get(id)?.abort();
    this.#running.delete(id);
  }

  close() {
    for (const id of this.#running.keys()) this.cancel(id);
  }
}
