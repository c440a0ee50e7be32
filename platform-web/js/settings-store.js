import { describe } from './files.js';
import { SettingsJournal } from './settings-journal.js';

const DATABASE = 'segue';
const STORE = 'settings';
const SAVE_PATIENCE_MS = 5000;

/**
 * @typedef {object} SettingsCore
 * @property {(stored: string | undefined, changes: string) => {json: string, storedWasDamaged: boolean}} merge
 * @property {(severity: 'warning' | 'error', message: string) => void} report
 */

/** Keeps the text of a game's settings.json in IndexedDB. */
export class SettingsStore {
  #key;
  #name;
  #core;
  #journal;
  /** @type {Promise<IDBDatabase> | undefined} */
  #connection;

  /**
   * @param {string} key
   * @param {string} name For problems.
   * @param {SettingsCore} core
   */
  constructor(key, name, core) {
    this.#key = key;
    this.#name = name;
    this.#core = core;
    this.#journal = new SettingsJournal(`${DATABASE}/${key}.unsaved`);
  }

  /** The text, or nothing if there is none or it cannot be read. */
  async load() {
    const unsaved = this.#journal.read();
    try {
      const stored = await this.#transact('readonly', () => {});
      if (!unsaved) return stored;
      void this.#flush();
      return this.#core.merge(stored, unsaved).json;
    } catch (error) {
      this.#core.report('error', `${this.#name}: it cannot be read (${describe(error)}); using the default settings`);
      return undefined;
    }
  }

  /** @param {string} changes A JSON object. */
  save(changes) {
    this.#journal.add(changes);
    void this.#flush();
  }

  setAsideDamaged() {
    void this.#write((store, stored) => {
      // Another tab may have saved since it was read.
      if (!this.#core.merge(stored, '{}').storedWasDamaged) return;
      store.put(stored, `${this.#key}.bad`);
      store.delete(this.#key);
    });
  }

  /** Saves that have been asked for still finish. */
  close() {
    this.#connection?.then((database) => database.close()).catch(() => {});
  }

  async #flush() {
    /** @type {string | undefined} */
    let changes;
    const isSaved = await this.#write((store, stored) => {
      changes = this.#journal.read();
      if (!changes) return;
      const { json, storedWasDamaged } = this.#core.merge(stored, changes);
      if (storedWasDamaged) {
        store.put(stored, `${this.#key}.bad`);
        this.#core.report('warning', `${this.#name}: it was damaged, and is kept as ${this.#key}.bad`);
      }
      store.put(json, this.#key);
    });
    if (isSaved) this.#journal.confirm(changes);
  }

  /** @param {(store: IDBObjectStore, stored: string | undefined) => void} change */
  async #write(change) {
    /** @param {string} cause */
    const fail = (cause) => this.#core.report('error', `${this.#name}: it could not be saved (${cause})`);
    const timer = setTimeout(fail, SAVE_PATIENCE_MS, 'IndexedDB does not answer');
    try {
      await this.#transact('readwrite', change);
      return true;
    } catch (error) {
      fail(describe(error));
      return false;
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * Reads the text and runs `change` in one transaction, so that no other tab comes between. Gives the text as it was.
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore, stored: string | undefined) => void} change
   * @returns {Promise<string | undefined>}
   */
  async #transact(mode, change) {
    const begin = async () => (await (this.#connection ??= connect())).transaction(STORE, mode);
    // Browsers close connections without notice, so a failure gets a second try on a new one.
    const transaction = await begin().catch(() => {
      this.#connection = undefined;
      return begin();
    });
    return new Promise((resolve, reject) => {
      const store = transaction.objectStore(STORE);
      const request = store.get(this.#key);
      const stored = () => (request.result === undefined ? undefined : String(request.result));
      request.onsuccess = () => {
        try {
          change(store, stored());
        } catch (error) {
          reject(error);
          transaction.abort();
        }
      };
      transaction.oncomplete = () => resolve(stored());
      transaction.onabort = () => reject(transaction.error ?? new Error('the transaction was aborted'));
    });
  }
}

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    if (!globalThis.indexedDB) throw new Error('there is no IndexedDB here');
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      // An open connection would block a page that clears its storage.
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}
