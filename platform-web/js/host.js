/** @import { Heap } from './heap.js' */
/** @import { SettingsCore } from './settings-store.js' */
/** @import { CoreExports, Runtime } from './types.js' */
import { describe, fetchFile, FileTooLarge, urlOf } from './files.js';
import { onChanceToStart, onFocusChange } from './page-events.js';
import { SettingsStore } from './settings-store.js';
import { Speakers, TICK_MS } from './speakers.js';

/** The browser's side of one `WebPlatform`. It calls the core only from the event loop, and never after `close`. */
export class Host {
  /** @type {Speakers | undefined} */
  speakers;
  /** @type {SettingsStore | undefined} */
  settings;

  #platform;
  #runtime;
  #heap;
  #bank;
  #life = new AbortController();
  #timer;
  #usesSdl = false;
  #hasRefusedToSave = false;
  #pathsFetched = new Set();

  /**
   * @param {number} platform Its address.
   * @param {Runtime} runtime
   * @param {Heap} heap
   * @param {{url: string, folder: string}} bank
   */
  constructor(platform, runtime, heap, bank) {
    this.#platform = platform;
    this.#runtime = runtime;
    this.#heap = heap;
    this.#bank = bank;
    this.#timer = setInterval(() => {
      this.speakers?.tick();
      this.#pump();
    }, TICK_MS);
    Object(this.#timer).unref?.(); // Under node it must not keep the process alive.
    onChanceToStart(() => this.#tryToStart(), this.#life.signal);
    onFocusChange(
      (focused) => this.#tell((core) => core.segue_web_focus_changed(platform, +focused)),
      this.#life.signal,
    );
  }

  close() {
    this.#life.abort();
    clearInterval(this.#timer);
    this.speakers?.close();
    this.settings?.close();
  }

  /** @param {boolean} useWorklet */
  openSpeakers(useWorklet) {
    const platform = this.#platform;
    const heap = this.#heap;
    this.speakers = new Speakers(
      this.#runtime,
      {
        onReport: (report) => this.#tell((core) => core.segue_web_report_received(platform, heap.offer(report))),
        onStateChange: () => this.#pump(),
        onEngineReplaced: () => this.#tell((core) => core.segue_web_engine_replaced(platform)),
        onWorkletUnavailable: (cause) =>
          this.#tell((core) => core.segue_web_worklet_unavailable(platform, heap.offer(cause))),
        onProblem: (severity, message) => this.#report(severity, message),
      },
      useWorklet ? undefined : '"useWorklet" is off',
    );
  }

  useSdl() {
    this.speakers?.close();
    this.speakers = undefined;
    this.#usesSdl = true;
  }

  /**
   * @param {string} key
   * @param {string} name
   * @param {SettingsCore['merge']} merge
   */
  openSettings(key, name, merge) {
    this.settings = new SettingsStore(key, name, { merge, report: (severity, text) => this.#report(severity, text) });
  }

  async loadSettings() {
    const text = await this.settings?.load();
    this.#tell((core) =>
      core.segue_web_settings_loaded(this.#platform, text === undefined ? -1 : this.#heap.offer(text)),
    );
  }

  /** @param {string} changes */
  saveSettings(changes) {
    if (this.settings) {
      this.settings.save(changes);
    } else if (!this.#hasRefusedToSave) {
      this.#hasRefusedToSave = true;
      this.#report('warning', 'settings are not kept: the "game" option is not set');
    }
  }

  /**
   * @param {number} request
   * @param {string} path
   * @param {number} maxBytes
   */
  load(request, path, maxBytes) {
    const platform = this.#platform;
    this.#read(path, maxBytes).then(
      (file) => this.#tell((core) => core.segue_web_file_read(platform, request, this.#heap.offer(file))),
      (error) =>
        this.#tell((core) => {
          if (error instanceof FileTooLarge) core.segue_web_file_too_large(platform, request);
          else core.segue_web_file_failed(platform, request, this.#heap.offer(describe(error)));
        }),
    );
  }

  pumpSoon() {
    queueMicrotask(() => this.#pump());
  }

  /**
   * @param {string} path
   * @param {number} maxBytes
   */
  async #read(path, maxBytes) {
    const { read } = this.#runtime;
    if (read) return Promise.resolve().then(() => read(path, maxBytes));
    // A path is asked for again after a failure or by `reload`, and neither should get the cache's old answer.
    const cache = this.#pathsFetched.has(path) ? 'no-cache' : 'default';
    this.#pathsFetched.add(path);
    return fetchFile(urlOf(path, this.#bank, this.#runtime.baseUrl()), maxBytes, { cache, signal: this.#life.signal });
  }

  #tryToStart() {
    this.speakers?.tryToStart();
    const context = this.#usesSdl ? this.#runtime.sdlAudio?.().context : undefined;
    if (context && context.state !== 'running') context.resume().catch(() => {});
  }

  #pump() {
    this.#tell((core) => core.segue_web_pump(this.#platform));
  }

  /**
   * May be called from inside one of the core's calls.
   * @param {'warning' | 'error'} severity
   * @param {string} message
   */
  #report(severity, message) {
    queueMicrotask(() => {
      // A save can outlive the service.
      if (this.#life.signal.aborted) logProblem(severity, message);
      this.#tell((core) => core.segue_web_problem(this.#platform, +(severity === 'error'), this.#heap.offer(message)));
    });
  }

  /** @param {(core: CoreExports) => void} news */
  #tell(news) {
    if (this.#life.signal.aborted) return;
    news(this.#runtime.core());
    this.#runtime.afterNews?.();
  }
}

/**
 * @param {'warning' | 'error'} severity
 * @param {string} message
 */
export function logProblem(severity, message) {
  console[severity === 'error' ? 'error' : 'warn'](`segue: ${severity}: ${message}`);
}
