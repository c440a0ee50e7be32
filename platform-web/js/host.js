/** @import { Heap } from './heap.js' */
/** @import { SettingsCore } from './settings-store.js' */
/** @import { CoreExports, FileSource, HostProblem, Runtime } from './types.js' */
/** @import { CodecModules } from './worklet.js' */
import { holdAudioSession } from './audio-session.js';
import { fetchCodec } from './codecs.js';
import { describe } from './errors.js';
import { Fetcher } from './fetcher.js';
import { Loads } from './loads.js';
import { reportingOnce } from './own-files.js';
import { gamepadMayUnlock, onChanceToStart, onFocusChange } from './page-events.js';
import { SettingsStore } from './settings-store.js';
import { Speakers, TICK_MS } from './speakers.js';
import { nextTask } from './waiting.js';

/** The browser's side of one `WebPlatform`. It calls the core only from the event loop, and never after `close`. */
export class Host {
  /** @type {Speakers | undefined} */
  speakers;
  /** @type {SettingsStore | undefined} */
  settings;
  /** @type {FileSource} */
  files;
  loads;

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
    this.files = runtime.files ?? new Fetcher(bank, runtime.baseUrl(), runtime.resolveUrl);
    this.loads = new Loads(platform, this.files, heap, (news) => this.#tell(news));
    const complaint = audioSession && holdAudioSession(audioSession, this.#life.signal);
    if (complaint) this.#report({ severity: 'warning', code: 'badCall', message: complaint });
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
    this.loads.close();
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
        onProblem: (problem) => this.#report(problem),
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
      report: (problem) => this.#report(problem),
    });
  }

  /** @param {string} changes */
  saveSettings(changes) {
    if (this.settings) {
      void this.settings.save(changes);
    } else if (!this.#hasRefusedToSave) {
      this.#hasRefusedToSave = true;
      const message = 'settings are not kept: the "game" option is not set';
      this.#report({ severity: 'warning', code: 'settings', message });
    }
  }

  /**
   * @param {number} library
   * @param {CodecModules} modules The page's own.
   */
  async fetchCodec(library, modules) {
    /** @type {string | undefined} */
    let cause;
    try {
      const patience = reportingOnce((problem) => this.#report(problem), this.#life.signal);
      const codec = await fetchCodec(library, this.#runtime, modules, patience);
      for (let step = 0; modules.warmUp(library, step); step++) await nextTask();
      this.speakers?.addCodec(codec);
    } catch (error) {
      cause = describe(error);
    }
    this.#tell((core) => {
      core.segue_web_codec_answered(this.#platform, library, cause === undefined ? -1 : this.#heap.offer(cause));
    });
  }

  runJobSoon() {
    void nextTask().then(() => this.#tell((core) => core.segue_web_run_job(this.#platform)));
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
   * @param {HostProblem} problem
   */
  #report({ severity, code, message, path = '' }) {
    queueMicrotask(() => {
      // A save can outlive the service.
      if (this.#life.signal.aborted) logProblem(severity, message);
      this.#tell((core) => {
        const [messageSize, codeSize, pathSize] = [message, code, path].map((text) => this.#heap.offer(text));
        core.segue_web_problem(this.#platform, +(severity === 'error'), messageSize, codeSize, pathSize);
      });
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
