/**
 * Changes to the settings that IndexedDB has not confirmed yet.
 *
 * A transaction that reads before it writes needs the page to stay, and a page can be gone before its next task. So the
 * changes are first noted in localStorage, which is synchronous, for the next visit to find.
 */
export class SettingsJournal {
  #key;
  /** Serves where there is no localStorage, and for trying again after a failure. */
  #changes = {};

  /** @param {string} key */
  constructor(key) {
    this.#key = key;
  }

  /** A JSON object, or nothing if every change is saved. */
  read() {
    const changes = {
      ...withLocalStorage((storage) => JSON.parse(storage.getItem(this.#key) ?? '{}')),
      ...this.#changes,
    };
    return Object.keys(changes).length > 0 ? JSON.stringify(changes) : undefined;
  }

  /** @param {string} changes A JSON object. */
  add(changes) {
    Object.assign(this.#changes, JSON.parse(changes));
    withLocalStorage((storage) => storage.setItem(this.#key, this.read() ?? '{}'));
  }

  /** @param {string | undefined} saved What `read` gave. Changes made since then stay. */
  confirm(saved) {
    if (this.read() !== saved) return;
    this.#changes = {};
    withLocalStorage((storage) => storage.removeItem(this.#key));
  }
}

/**
 * Browsers throw where localStorage is forbidden or full. Saves work without it.
 * @template Value
 * @param {(storage: Storage) => Value} action
 */
function withLocalStorage(action) {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}
