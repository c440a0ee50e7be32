/** @import { FileSink, Runtime } from './types.js' */
import { download } from './download.js';
import { describe } from './errors.js';

const FULL_URL = /^(([a-z][a-z\d+.-]*:)?\/\/|blob:|data:)/i;
const URL_WITH_NO_FOLDER = /^(blob|data):/;
/** A data URL holds its whole file, which no message should. */
const LONGEST_DATA_URL = 60;

/** Fetches a bank and its files. A full URL is requested as written, and a name is looked for beside the bank. */
export class Fetcher {
  #bank;
  #baseUrl;
  #resolveUrl;
  /** @type {string | undefined} Where the bank was last found, which a redirect may decide. */
  #bankUrl;
  /** @type {Promise<void> | undefined} Resolves once the latest request for the bank has an answer, or has none. */
  #bankAnswer;
  /** @type {Map<string, string>} */
  #urlsByPath = new Map();

  /**
   * @param {string} bank Its URL, as the game gave it.
   * @param {string} baseUrl What that is relative to.
   * @param {Runtime['resolveUrl']} resolveUrl
   */
  constructor(bank, baseUrl, resolveUrl) {
    this.#bank = bank;
    this.#baseUrl = baseUrl;
    this.#resolveUrl = resolveUrl;
  }

  /**
   * @param {string} path
   * @param {FileSink} sink
   * @param {{maxBytes: number, signal: AbortSignal}} limits
   */
  async read(path, sink, limits) {
    const isBank = path === this.#bank;
    const url = isBank || FULL_URL.test(path) ? new URL(path, this.#baseUrl).href : await this.#findBesideBank(path);
    // A path is asked for again after a failure or by `reload`, and neither should get the cache's old answer.
    /** @type {RequestCache} */
    const cache = this.#urlsByPath.has(path) ? 'no-cache' : 'default';
    this.#urlsByPath.set(path, url);
    if (!isBank || URL_WITH_NO_FOLDER.test(url)) return download(url, sink, { ...limits, cache });

    this.#bankUrl ??= url;
    let stopWaiting = () => {};
    this.#bankAnswer = new Promise((resolve) => (stopWaiting = resolve));
    /** @param {Response} response */
    const onAnswer = (response) => {
      this.#bankUrl = response.redirected ? response.url : url;
      stopWaiting();
    };
    /** @param {string} cause */
    const onDelay = (cause) => {
      stopWaiting();
      sink.onDelay(cause);
    };
    return download(url, { ...sink, onDelay }, { ...limits, cache, onAnswer }).finally(stopWaiting);
  }

  /**
   * What was last requested for a path, for messages.
   * @param {string} path
   */
  urlOf(path) {
    const url = this.#urlsByPath.get(path);
    return url?.startsWith('data:') ? `${url.slice(0, LONGEST_DATA_URL)}...` : url;
  }

  /** @param {string} path */
  async #findBesideBank(path) {
    await this.#bankAnswer;
    const base = this.#bankUrl ?? this.#baseUrl;
    const { href } = new URL(path.split('/').map(encodeURIComponent).join('/'), base);
    try {
      return new URL((await this.#resolveUrl?.(path, href)) ?? href, base).href;
    } catch (error) {
      throw new Error(`"resolveUrl" failed (${describe(error)})`, { cause: error });
    }
  }
}
