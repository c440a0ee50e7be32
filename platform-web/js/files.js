/** The core words this failure itself, as it does on every platform. */
export class FileTooLarge extends Error {}

/** @param {unknown} error */
export function describe(error) {
  return error instanceof Error ? error.message || error.name : String(error);
}

/**
 * @param {URL | string} url
 * @param {RequestInit} [options]
 */
async function fetchOk(url, options) {
  const response = await fetch(url, options).catch((error) => {
    const isLocal = String(url).startsWith('file:');
    const cause = isLocal ? 'browsers cannot fetch from file://, so serve the page over http' : describe(error);
    throw new Error(`it could not be fetched (${cause})`);
  });
  if (response.status === 404) throw new Error('no such file (HTTP 404)');
  if (!response.ok) throw new Error(`the server answered HTTP ${response.status}`);
  return response;
}

/**
 * Gives up as soon as the file is known to pass `maxBytes`.
 * @param {Response} response
 * @param {number} maxBytes
 */
async function download(response, maxBytes) {
  if (!response.body) return new Uint8Array();
  const reader = response.body.getReader();
  /** @param {number} size */
  const refuseBeyondLimit = async (size) => {
    if (size <= maxBytes) return;
    await reader.cancel();
    throw new FileTooLarge();
  };
  /** @param {unknown} error */
  const brokeOff = (error) => Promise.reject(new Error(`its download broke off (${describe(error)})`));

  await refuseBeyondLimit(Number(response.headers.get('content-length')));
  const chunks = [];
  let size = 0;
  for (let chunk; (chunk = (await reader.read().catch(brokeOff)).value);) {
    chunks.push({ chunk, start: size });
    size += chunk.length;
    await refuseBeyondLimit(size);
  }
  const file = new Uint8Array(size);
  for (const { chunk, start } of chunks) file.set(chunk, start);
  return file;
}

const FULL_URL = /^(([a-z][a-z\d+.-]*:)?\/\/|blob:|data:)/i;
const URL_WITH_NO_FOLDER = /^(blob|data):/;
/** A data URL holds its whole file, which no message should. */
const LONGEST_DATA_URL = 60;

/** Fetches a bank and its files. A full URL is requested as written, and a name is looked for beside the bank. */
export class Fetcher {
  #bank;
  #baseUrl;
  #signal;
  /** @type {Promise<string> | string} Where the bank was last found, which a redirect may decide. */
  #bankUrl;
  /** @type {Map<string, string>} */
  #urlsByPath = new Map();

  /**
   * @param {string} bank Its URL, as the game gave it.
   * @param {string} baseUrl What that is relative to.
   * @param {AbortSignal} signal
   */
  constructor(bank, baseUrl, signal) {
    this.#bank = bank;
    this.#bankUrl = this.#baseUrl = baseUrl;
    this.#signal = signal;
  }

  /**
   * @param {string} path
   * @param {number} maxBytes
   */
  async read(path, maxBytes) {
    const isBank = path === this.#bank;
    const { href } =
      isBank || FULL_URL.test(path)
        ? new URL(path, this.#baseUrl)
        : new URL(path.split('/').map(encodeURIComponent).join('/'), await this.#bankUrl);
    // A path is asked for again after a failure or by `reload`, and neither should get the cache's old answer.
    const cache = this.#urlsByPath.has(path) ? 'no-cache' : 'default';
    this.#urlsByPath.set(path, href);
    const response = fetchOk(href, { cache, signal: this.#signal });
    if (isBank && !URL_WITH_NO_FOLDER.test(href)) {
      this.#bankUrl = response.then(({ redirected, url }) => (redirected ? url : href)).catch(() => href);
    }
    return download(await response, maxBytes);
  }

  /**
   * What was last requested for a path, for messages.
   * @param {string} path
   */
  urlOf(path) {
    const url = this.#urlsByPath.get(path);
    return url?.startsWith('data:') ? `${url.slice(0, LONGEST_DATA_URL)}...` : url;
  }
}

/**
 * One of Segue's own WebAssembly files.
 * @param {URL | string} url
 */
export async function fetchModule(url) {
  try {
    const bytes = await (await fetchOk(url)).arrayBuffer();
    // Development servers answer for a missing file with their index page.
    if (new TextDecoder().decode(bytes.slice(0, 4)) !== '\0asm') throw new Error('it is not WebAssembly');
    return bytes;
  } catch (error) {
    throw new Error(`${url}: ${describe(error)}`, { cause: error });
  }
}
