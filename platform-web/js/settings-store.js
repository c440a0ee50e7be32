/** @import { HostProblem } from './types.js' */
import { describe } from './errors.js';
import { SettingsJournal } from './settings-journal.js';

const DATABASE = 'segue';
const STORE = 'settings';
/** How long sound, and the npm package's `open`, wait for IndexedDB. */
const OPENING_PATIENCE_MS = 2000;
/** On a busy machine IndexedDB can take seconds, which is no fault. This long a silence is reported. */
const OVERDUE_MS = 10_000;
const PATIENCE_STEP_MS = 100;

/**
 * @typedef {object} SettingsCore
 * @property {(stored: string | undefined, changes: string) => {json: string, storedWasDamaged: boolean}} merge
 * @property {() => void} onAnswer `text` or `isProvisional` may have changed.
 * @property {() => void} onSaved
 * @property {(problem: HostProblem) => void} report
 */

/** Keeps the text of a game's settings.json in IndexedDB. It starts to read as soon as it is made. */
export class SettingsStore {
  /** The stored text as it was on opening. Until IndexedDB has answered, it is the copy's. */
  text;
  /** The changes that an earlier visit had no time to write into `text`. */
  unsavedOnOpening;
  /** True until IndexedDB has answered, or has had its time. Then `ready` resolves. */
  isProvisional = true;
  ready;

  #key;
  #journal;
  #reading;
  /** @type {SettingsCore | undefined} */
  #core;
  /** @type {Promise<IDBDatabase> | undefined} */
  #connection;

  /** @param {string} game */
  constructor(game) {
    this.#key = `${game}/settings.json`;
    this.#journal = new SettingsJournal(`${DATABASE}/${this.#key}`);
    this.text = this.#journal.readCopy();
    this.unsavedOnOpening = this.#journal.readUnsaved();
    this.#reading = this.#transact('readonly', () => {}).then((text) => this.#journal.writeCopy((this.text = text)));
    this.ready = settlesWithin(this.#reading, OPENING_PATIENCE_MS).then(() => void (this.isProvisional = false));
  }

  /** @param {SettingsCore} core Hears what has become of the reading, but not before this returns. */
  async attach(core) {
    this.#core = core;
    if (this.unsavedOnOpening) void this.#flush(core);
    const hasCopy = Boolean(this.text ?? this.unsavedOnOpening);
    const fallback = hasCopy ? 'using its copy in localStorage' : 'using the default settings';
    await this.ready;
    core.onAnswer();
    if (!(await settlesWithin(this.#reading, OVERDUE_MS - OPENING_PATIENCE_MS))) {
      this.#report('warning', `no answer in ${OVERDUE_MS / 1000} s; ${fallback} until it comes`);
    }
    await this.#reading.then(core.onAnswer, (error) =>
      this.#report('error', `it cannot be read (${describe(error)}); ${fallback}`),
    );
  }

  /** @param {string} changes A JSON object. */
  async save(changes) {
    this.#journal.add(changes);
    if (this.#core && (await this.#flush(this.#core))) this.#core.onSaved();
  }

  /** Saves that have been asked for still finish. */
  close() {
    this.#connection?.then((database) => database.close()).catch(() => {});
  }

  /**
   * Writes all unsaved changes. False if that has failed, and been reported.
   * @param {SettingsCore} core
   */
  async #flush(core) {
    /** @type {string | undefined} */
    let changes;
    /** @type {ReturnType<SettingsCore['merge']> | undefined} */
    let merged;
    const writing = this.#transact('readwrite', (store, stored) => {
      changes = this.#journal.readUnsaved();
      if (!changes) return;
      merged = core.merge(stored, changes);
      if (merged.storedWasDamaged) store.put(stored, `${this.#key}.bad`);
      store.put(merged.json, this.#key);
    });
    if (!(await settlesWithin(writing, OVERDUE_MS))) {
      this.#report('error', 'it could not be saved (IndexedDB does not answer)');
    }
    try {
      await writing;
    } catch (error) {
      this.#report('error', `it could not be saved (${describe(error)})`);
      return false;
    }
    if (merged) this.#journal.writeCopy(merged.json);
    if (merged?.storedWasDamaged) this.#report('warning', `it was damaged, and is kept as ${this.#key}.bad`);
    this.#journal.confirm(changes);
    return true;
  }

  /**
   * @param {'warning' | 'error'} severity
   * @param {string} what
   */
  #report(severity, what) {
    const path = `IndexedDB:${this.#key}`;
    this.#core?.report({ severity, code: 'settings', path, message: `${path}: ${what}` });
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
      giveUpOnLeaving(transaction, () => resolve(this.#transact(mode, change)));
    });
  }
}

/**
 * WebKit can freeze a page that the player has left with its transaction open, which then blocks the next visit's.
 * @param {IDBTransaction} transaction
 * @param {() => void} onReturn Called if it was given up, and the player has come back to this very page.
 */
function giveUpOnLeaving(transaction, onReturn) {
  const open = new AbortController();
  for (const end of ['complete', 'abort']) transaction.addEventListener(end, () => open.abort());
  /** @param {PageTransitionEvent} event */
  const onLeaving = ({ persisted }) => {
    if (!persisted) return;
    try {
      transaction.abort();
    } catch {
      return; // It is committing, and needs nothing more of the page.
    }
    transaction.onabort = null;
    addEventListener('pageshow', onReturn, { once: true });
  };
  addEventListener('pagehide', onLeaving, { signal: open.signal });
}

/**
 * Counts the time in steps, so that a game which blocks the page does not use it up: no answer can arrive meanwhile.
 * @param {Promise<unknown>} promise
 * @param {number} ms
 * @returns {Promise<boolean>}
 */
function settlesWithin(promise, ms) {
  return new Promise((resolve) => {
    /** @param {boolean} hasSettled */
    const finish = (hasSettled) => {
      clearInterval(timer);
      resolve(hasSettled);
    };
    const timer = setInterval(() => (ms -= PATIENCE_STEP_MS) <= 0 && finish(false), PATIENCE_STEP_MS);
    promise.catch(() => {}).then(() => finish(true));
  });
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
