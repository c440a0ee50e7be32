const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
const encoder = new TextEncoder();

/** Moves bytes and text in and out of a WebAssembly module's memory. */
export class Heap {
  #bytes;
  /** @type {Uint8Array[]} */
  #offered = [];

  /** @param {() => Uint8Array} bytes Gives the memory as it is now, since growth detaches every view. */
  constructor(bytes) {
    this.#bytes = bytes;
  }

  /**
   * @param {number} address
   * @param {number} size
   */
  copy(address, size) {
    return this.#bytes().slice(address >>> 0, (address >>> 0) + size);
  }

  /**
   * @param {number} address
   * @param {number} size
   */
  text(address, size) {
    return decoder.decode(this.copy(address, size));
  }

  /**
   * Sets something aside for the module, which makes room and calls `take`. Gives its size in bytes.
   * @param {Uint8Array | string} contents
   */
  offer(contents) {
    const bytes = typeof contents === 'string' ? encoder.encode(contents) : contents;
    this.#offered.push(bytes);
    return bytes.length;
  }

  /**
   * Copies in the oldest offer.
   * @param {number} address
   */
  take(address) {
    this.#bytes().set(this.#offered.shift() ?? [], address >>> 0);
  }
}
