// Loads Segue's own files, with the same patience as a game's.
/** @import { Patience } from './types.js' */
import { download } from './download.js';
import { describe } from './errors.js';
import { STALL_CAUSE, watchForStall } from './waiting.js';

/**
 * @param {URL | string} url
 * @param {Patience} patience
 * @param {RequestCache} [cache]
 */
async function downloadWhole(url, { signal, onDelay }, cache) {
  let [bytes, size] = [new Uint8Array(), 0];
  /** @type {import('./types.js').FileSink} */
  const sink = {
    onSize() {},
    onBytes(piece) {
      if (size + piece.length > bytes.length) {
        const larger = new Uint8Array(2 * (size + piece.length));
        larger.set(bytes);
        bytes = larger;
      }
      bytes.set(piece, size);
      size += piece.length;
    },
    holds: (start, piece) => piece.every((byte, index) => byte === bytes[start + index]),
    onDelay: (cause) => onDelay(String(url), cause),
  };
  // Each of these files has a fallback, which a server that refuses this page must not hold up for long.
  await download(new URL(url, globalThis.document?.baseURI).href, sink, { signal, cache, hiddenAnswersAllowed: 1 });
  return bytes.buffer.slice(0, size);
}

/**
 * One of the WebAssembly files.
 * @param {URL | string} url
 * @param {Patience} patience
 */
export async function fetchModule(url, patience) {
  try {
    const bytes = await downloadWhole(url, patience);
    // Development servers answer for a missing file with their index page.
    if (new TextDecoder().decode(bytes.slice(0, 4)) !== '\0asm') throw new Error('it is not WebAssembly');
    return bytes;
  } catch (error) {
    throw new Error(`${url}: ${describe(error)}`, { cause: error });
  }
}

/**
 * `addModule` neither times out nor says why it has failed. So after a failure the file is downloaded, which tells a
 * network that is down from a file that is missing or will not run.
 * @param {BaseAudioContext} context
 * @param {URL | string} url Of worklet.js.
 * @param {Patience} patience
 */
export async function addWorklet(context, url, { signal, onDelay }) {
  /** @type {string | undefined} */
  let lastCause;
  for (let tries = 0, wasServedAtOnce = false; ; tries++) {
    // A worklet remembers a URL that has failed. A fragment makes it another, and is not sent to the server.
    const { cause, hasStalled } = await tryToAdd(context, tries === 0 ? String(url) : `${url}#${tries}`);
    if (cause === undefined) {
      if (lastCause) onDelay(String(url), lastCause);
      return;
    }
    const failure = new Error(`${url}: ${cause}`);
    if (hasStalled) onDelay(String(url), cause);
    else if (wasServedAtOnce || String(url).startsWith('blob:')) throw failure;
    lastCause = cause;
    wasServedAtOnce = true;
    /** @type {Patience['onDelay']} */
    const noteDelay = (...delay) => {
      wasServedAtOnce = false;
      onDelay(...delay);
    };
    await downloadWhole(url, { signal, onDelay: noteDelay }, 'reload').catch(() => Promise.reject(failure));
  }
}

/**
 * @param {BaseAudioContext} context
 * @param {string} url
 * @returns {Promise<{cause?: string, hasStalled?: boolean}>}
 */
function tryToAdd(context, url) {
  return new Promise((resolve) => {
    const adding = context.audioWorklet.addModule(url);
    /** @type {typeof resolve} */
    const end = (outcome) => {
      stall.stop();
      resolve(outcome);
    };
    const stall = watchForStall(() => end({ cause: STALL_CAUSE, hasStalled: true }));
    adding.then(
      () => end({}),
      (error) => end({ cause: `it could not be loaded (${describe(error)})` }),
    );
  });
}

/**
 * Reports each file's first delay, in the words that the core has for a game's files.
 * @param {(problem: import('./types.js').HostProblem) => void} report
 * @param {AbortSignal} [signal]
 * @returns {Patience}
 */
export function reportingOnce(report, signal) {
  const reported = new Set();
  return {
    signal,
    onDelay(path, cause) {
      if (reported.has(path) || signal?.aborted) return;
      reported.add(path);
      report({ severity: 'warning', code: 'network', path, message: `${path}: ${cause}; trying again` });
    },
  };
}
