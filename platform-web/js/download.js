// Downloads one file from any kind of server, and goes on from where it was when the network fails.
/** @import { FileSink } from './types.js' */
import { describe, FileTooLarge } from './errors.js';
import { pieceReader } from './piece-reader.js';
import { backOff, nextTask, STALL_CAUSE, watchForStall } from './waiting.js';

/** A range starts this far back, so that its first bytes can be checked against those that have arrived. */
const OVERLAP_BYTES = 1024;
/** Over HTTP/1.1 a browser holds further requests back, which is no stall. */
const CONNECTIONS_PER_SERVER = 6;
const CHANGED = 'it changed on the server during its download';

let bodiesBeingRead = 0;

/** A failure that another try may not meet. */
class Setback extends Error {}

/**
 * @typedef {object} DownloadOptions
 * @property {number} [maxBytes]
 * @property {AbortSignal} [signal] The sink hears nothing once it has aborted.
 * @property {RequestCache} [cache] For the first try.
 * @property {(response: Response) => void} [onAnswer] The server has begun to send the file.
 * @property {number} [hiddenAnswersAllowed] An answer from another origin with no CORS header may be a passing 503 or
 *   a lasting refusal, and a page cannot see which. One more than this many in a row is taken for a refusal.
 */

/**
 * Resolves once `sink` has the whole file. Rejects if that can never be, with a cause that can follow the file's name.
 * @param {string} url An absolute one.
 * @param {FileSink} sink
 * @param {DownloadOptions} [options]
 */
export function download(url, sink, options = {}) {
  return new Download(url, sink, options).run();
}

class Download {
  #url;
  #sink;
  #options;
  #receivedBytes = 0;
  /** @type {number | undefined} The file's size, if a server has told it truly. */
  #sizeBytes;
  /** The latest Content-Length of a whole answer, which may be that of the compressed file. */
  #lengthBytes = 0;
  /** @type {string | undefined} Of the answer that the bytes so far are from. */
  #version;
  #mayUseRange = true;
  #hiddenAnswers = 0;
  #isForbidden = false;

  /**
   * @param {string} url
   * @param {FileSink} sink
   * @param {DownloadOptions} options
   */
  constructor(url, sink, options) {
    this.#url = url;
    this.#sink = sink;
    this.#options = options;
  }

  async run() {
    const { signal } = this.#options;
    // To `fetch`, a content security policy looks like a network that is down.
    /** @param {SecurityPolicyViolationEvent} event */
    const noteViolation = ({ disposition, blockedURI }) => {
      this.#isForbidden ||= disposition === 'enforce' && blockedURI === this.#url;
    };
    globalThis.document?.addEventListener('securitypolicyviolation', noteViolation);
    try {
      for (let failures = 0, cache = this.#options.cache; ; cache = 'reload') {
        signal?.throwIfAborted();
        const bytesBefore = this.#receivedBytes;
        const setback = await this.#tryOnce(cache);
        if (setback === undefined) return;
        await nextTask();
        signal?.throwIfAborted();
        if (this.#isForbidden) throw new Error("the page's content security policy forbids fetching it");
        this.#sink.onDelay(setback);
        failures = this.#receivedBytes > bytesBefore ? 1 : failures + 1;
        await backOff(failures, signal);
      }
    } finally {
      globalThis.document?.removeEventListener('securitypolicyviolation', noteViolation);
    }
  }

  /**
   * Gives the cause of a setback, or nothing if the file is whole.
   * @param {RequestCache | undefined} cache
   */
  async #tryOnce(cache) {
    const attempt = new AbortController();
    const abort = () => attempt.abort();
    this.#options.signal?.addEventListener('abort', abort);
    let isAnswered = false;
    const stall = watchForStall(abort, () => !isAnswered && bodiesBeingRead >= CONNECTIONS_PER_SERVER);
    try {
      const { signal } = attempt;
      const answer = (await this.#requestRest(signal)) ?? (await this.#requestWhole(cache, signal));
      isAnswered = true;
      bodiesBeingRead++;
      stall.reset();
      await this.#readBody(answer, stall.reset);
      return undefined;
    } catch (error) {
      if (attempt.signal.aborted) return STALL_CAUSE;
      if (error instanceof Setback) return error.message;
      throw error;
    } finally {
      if (isAnswered) bodiesBeingRead--;
      stall.stop();
      this.#options.signal?.removeEventListener('abort', abort);
      abort();
    }
  }

  /**
   * Gives nothing unless the server sends the rest of the same version. `If-Range` would need a preflight.
   * @param {AbortSignal} signal
   */
  async #requestRest(signal) {
    const start = this.#receivedBytes - OVERLAP_BYTES;
    if (start <= 0 || !this.#version || !this.#mayUseRange) return undefined;
    const headers = { range: `bytes=${start}-` };
    const response = await fetch(this.#url, { headers, cache: 'no-store', signal }).catch(() => undefined);
    if (response?.status === 200) return this.#acceptWhole(response);
    if (response?.status === 206 && versionOf(response) === this.#version && this.#knowsEndOf(response, start)) {
      // Until it has brought something new. It may be a range of the compressed file, for one.
      this.#mayUseRange = false;
      return { response, start };
    }
    response?.body?.cancel().catch(() => {});
    return undefined;
  }

  /**
   * A server may send less of a range than was asked for, and another origin hides its Content-Range.
   * @param {Response} response
   * @param {number} start
   */
  #knowsEndOf(response, start) {
    const endBytes = start + Number(response.headers.get('content-length'));
    return totalBytesOf(response) > 0 || endBytes === this.#lengthBytes;
  }

  /**
   * @param {RequestCache | undefined} cache
   * @param {AbortSignal} signal
   */
  async #requestWhole(cache, signal) {
    const response = await fetch(this.#url, { cache, signal }).catch((error) => this.#explain(error, signal));
    this.#hiddenAnswers = 0;
    const { ok, status } = response;
    if (ok) return this.#acceptWhole(response);
    if (status === 404) throw new Error('no such file (HTTP 404)');
    const mayPass = status >= 500 || status === 408 || status === 429;
    throw new (mayPass ? Setback : Error)(`the server answered HTTP ${status}`);
  }

  /**
   * Throws what a request that got no answer amounts to.
   * @param {unknown} error
   * @param {AbortSignal} signal
   * @returns {Promise<never>}
   */
  async #explain(error, signal) {
    const { protocol, origin, username } = new URL(this.#url);
    const cause = protocol === 'file:' ? 'browsers cannot fetch from file://, so serve the page over http' : error;
    const message = `it could not be fetched (${describe(cause)})`;
    if (!protocol.startsWith('http') || username) throw new Error(message);
    const isHidden =
      origin !== globalThis.origin &&
      (await fetch(this.#url, { method: 'HEAD', mode: 'no-cors', cache: 'no-store', signal }).then(
        ({ type }) => type === 'opaque',
        () => false,
      ));
    this.#hiddenAnswers = isHidden ? this.#hiddenAnswers + 1 : 0;
    if (!isHidden) throw new Setback(message);
    const mayPass = this.#hiddenAnswers <= (this.#options.hiddenAnswersAllowed ?? 5);
    throw new (mayPass ? Setback : Error)('it could not be fetched (the answer has no CORS header for this page)');
  }

  /** @param {Response} response */
  #acceptWhole(response) {
    const { headers, type } = response;
    const lengthBytes = (this.#lengthBytes = Number(headers.get('content-length')));
    this.#refuseBeyondLimit(lengthBytes);
    this.#options.signal?.throwIfAborted();
    this.#options.onAnswer?.(response);
    // A compressed answer's length is not the file's, and another origin hides whether it is compressed.
    const isExact = lengthBytes > 0 && type !== 'cors' && !headers.has('content-encoding');
    if (this.#sizeBytes === undefined && lengthBytes > 0) {
      if (isExact) this.#sizeBytes = lengthBytes;
      this.#sink.onSize(lengthBytes);
    } else if (isExact && lengthBytes !== this.#sizeBytes) {
      throw new Error(CHANGED);
    }
    return { response, start: 0 };
  }

  /**
   * Bytes that have arrived before are compared and not handed on, so two versions are never joined.
   * @param {{response: Response, start: number}} answer
   * @param {() => void} onLife
   */
  async #readBody({ response, start }, onLife) {
    const isRange = start > 0;
    const mismatch = () => (isRange ? new Setback('the server sent a wrong range') : new Error(CHANGED));
    const readPiece = pieceReader(response);
    const read = () =>
      readPiece().catch((error) => Promise.reject(new Setback(`its download broke off (${describe(error)})`)));
    let place = start;
    for (let piece; (piece = await read()); place += piece.length) {
      onLife();
      this.#options.signal?.throwIfAborted();
      const old = piece.subarray(0, this.#receivedBytes - place);
      if (old.length > 0 && !this.#sink.holds(place, old)) throw mismatch();
      if (old.length < piece.length) {
        this.#receivedBytes = place + piece.length;
        this.#refuseBeyondLimit(this.#receivedBytes);
        this.#version = versionOf(response);
        this.#mayUseRange ||= isRange;
        this.#sink.onBytes(piece.subarray(old.length));
      }
      // Reads that are answered at once would otherwise all run in one task.
      await nextTask();
    }
    this.#options.signal?.throwIfAborted();
    if (place < this.#receivedBytes) throw mismatch();
    if (place < (this.#sizeBytes ?? totalBytesOf(response))) throw new Setback('its download broke off');
  }

  /** @param {number} bytes */
  #refuseBeyondLimit(bytes) {
    if (bytes > (this.#options.maxBytes ?? Infinity)) throw new FileTooLarge();
  }
}

/**
 * The size of the file that a range is from, or NaN.
 * @param {Response} response
 */
function totalBytesOf({ headers }) {
  return Number(headers.get('content-range')?.split('/')[1]);
}

/**
 * What tells one version of a file from another, if the page can see it. Another origin usually hides its ETag.
 * @param {Response} response
 */
function versionOf({ headers }) {
  return headers.get('etag') ?? headers.get('last-modified') ?? undefined;
}
