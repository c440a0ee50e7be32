/** @import { Heap } from './heap.js' */
/** @import { SettingsCore } from './settings-store.js' */
/** @import { CoreExports, FileSource, Runtime } from './types.js' */
import { holdAudioSession } from './audio-session.js';
import { describe, Fetcher, FileTooLarge } from './files.js';
import { gamepadMayUnlock, onChanceToStart, onFocusChange } from './page-events.js';
import { SettingsStore } from './settings-store.js';
import { Speakers, TICK_MS } from './speakers.js';

/** The browser's side of one `WebPlatform`. It calls the core only from the event loop, and never after `close`. */
export class Host {
  /** @type {Speakers | undefined} */
  speakers;
  /** @type {SettingsStore | undefined} */
  settings;
  /** @type {FileSource} */
  files;

  #platform;
  #runtime;
  #heap;
  #life = new AbortController();
  #timer;
  #usesSdl = false;
  #hasRefusedToSave = false;

  /**
   * @param {number} platform Its address.
   * @param {Runtime} runtime
   * @param {Heap} heap
   * @param {{bank: string, audioSession: string}} options
   */
  constructor(platform, runtime, heap, { bank, audioSession }) {
    this.#platform = platform;
    this.#runtime = runtime;
    this.#heap = heap;
    this.files = runtime.files ?? new Fetcher(bank, runtime.baseUrl(), this.#life.signal);
    const complaint = audioSession && holdAudioSession(audioSession, this.#life.signal);
    if (complaint) this.#report('warning', complaint);
    this.#timer = setInterval(() => {
      if (this.#isLocked && gamepadMayUnlock()) this.#tryToStart(false);
      this.speakers?.tick();
      this.#pump();
    }, TICK_MS);
    Object(this.#timer).unref?.(); // Under node it must not keep the process alive.
    onChanceToStart((isPermitted) => this.#tryToStart(isPermitted), this.#life.signal);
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
   * @param {string} game
   * @param {SettingsCore['merge']} merge
   */
  openSettings(game, merge) {
    this.settings = this.#runtime.settings ?? new SettingsStore(game);
    void this.settings.attach({
      merge,
      onAnswer: () => this.#tell((core) => core.segue_web_settings_answered(this.#platform)),
      onSaved: () => this.#tell((core) => core.segue_web_settings_saved(this.#platform)),
      report: (severity, text) => this.#report(severity, text),
    });
  }

  /** @param {string} changes */
  saveSettings(changes) {
    if (this.settings) {
      void this.settings.save(changes);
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
    // Later, since the game's `read` must not run inside the core's call.
    Promise.resolve()
      .then(() => this.files.read(path, maxBytes))
      .then(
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

  get #sdlContext() {
    return this.#usesSdl ? this.#runtime.sdlAudio?.().context : undefined;
  }

  get #isLocked() {
    return ((this.speakers?.context ?? this.#sdlContext)?.state ?? 'running') !== 'running';
  }

  /** @param {boolean} isPermitted */
  #tryToStart(isPermitted) {
    if (!this.#isLocked) return;
    this.speakers?.tryToStart(isPermitted);
    this.#sdlContext?.resume().catch(() => {});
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
