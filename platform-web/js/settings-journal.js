/**
 * What a game's settings keep in localStorage, which unlike IndexedDB answers at once.
 *
 * - The *copy* is the text that IndexedDB last had, for a game that cannot wait for it.
 * - The *unsaved changes* are those that IndexedDB has not confirmed yet. A transaction that reads before it writes
 *   needs the page to stay, and a page can be gone before its next task. The next visit then finds them here.
 */
export class SettingsJournal {
  #copyKey;
  #unsavedKey;
  /** @type {Record<string, unknown>} This page's own, for where there is no localStorage. */
  #unsaved = {};

  /** @param {string} key */
  constructor(key) {
    this.#copyKey = `${key}.copy`;
    this.#unsavedKey = `${key}.unsaved`;
  }

  readCopy() {
    return withLocalStorage((storage) => storage.getItem(this.#copyKey)) ?? undefined;
  }

  /** @param {string | undefined} text */
  writeCopy(text) {
    replaceItem(this.#copyKey, text);
  }

  /** A JSON object, or nothing if every change is saved. */
  readUnsaved() {
    return toJsonIfAny({ ...this.#readShared(), ...this.#unsaved });
  }

  /** @param {string} changes A JSON object. */
  add(changes) {
    Object.assign(this.#unsaved, JSON.parse(changes));
    replaceItem(this.#unsavedKey, this.readUnsaved());
  }

  /**
   * Forgets each change that has been written, since writing it again later could undo another tab's.
   * @param {string | undefined} written What `readUnsaved` gave. Changes made since then stay.
   */
  confirm(written) {
    const values = JSON.parse(written ?? '{}');
    /** @param {Record<string, unknown>} changes */
    const rest = (changes) => Object.fromEntries(Object.entries(changes).filter(([key, now]) => now !== values[key]));
    this.#unsaved = rest(this.#unsaved);
    replaceItem(this.#unsavedKey, toJsonIfAny(rest({ ...this.#readShared(), ...this.#unsaved })));
  }

  /** @returns {Record<string, unknown> | undefined} Those of all tabs, and of earlier visits. */
  #readShared() {
    return withLocalStorage((storage) => JSON.parse(storage.getItem(this.#unsavedKey) ?? '{}'));
  }
}

/** @param {object} changes */
function toJsonIfAny(changes) {
  return Object.keys(changes).length > 0 ? JSON.stringify(changes) : undefined;
}

/**
 * @param {string} key
 * @param {string | undefined} text
 */
function replaceItem(key, text) {
  withLocalStorage((storage) => {
    // First, so that the old text does not stay when the new one has no room.
    storage.removeItem(key);
    if (text !== undefined) storage.setItem(key, text);
  });
}

/**
 * Browsers throw where localStorage is forbidden or full. Saves work without it.
 * @template Value
 * @param {(storage: Storage) => Value} action
 */
function withLocalStorage(action) {
  try {
    return action(window.localStorage);
  } catch {
    return undefined;
  }
}
