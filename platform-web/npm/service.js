/** @import { CMemory } from './c-memory.js' */
/** @import * as api from './index.js' */
import {
  readNowPlaying,
  readSettings,
  STATUSES,
  writeFacts,
  writeMusicOptions,
  writeSettings,
  writeTransition,
} from './c-values.js';

const STOP_FADE_MS = 5;
const RENDER_BLOCK_FRAMES = 4096;

/**
 * @typedef {object} OpenedService
 * @property {number} address Of the `segue_service`.
 * @property {Record<string, (...numbers: number[]) => number>} functions The C API.
 * @property {CMemory} memory
 * @property {(() => void)[]} deliveries What `segue_update` had for the game's callbacks.
 * @property {boolean} autoUpdate
 * @property {AbortSignal} [signal] Closes the service.
 */

/**
 * Each call is its twin in the C API; index.d.ts documents them.
 * @implements {api.AudioService}
 */
export class Service {
  #address;
  #functions;
  #memory;
  #deliveries;
  #autoUpdate;
  #life = new AbortController();

  /** @param {OpenedService} opened */
  constructor({ address, functions, memory, deliveries, autoUpdate, signal }) {
    this.#address = address;
    this.#functions = functions;
    this.#memory = memory;
    this.#deliveries = deliveries;
    this.#autoUpdate = autoUpdate;
    signal?.addEventListener('abort', () => this.close(), { signal: this.#life.signal });
  }

  /** @type {api.AudioService['onScreenChanged']} */
  onScreenChanged(screen, facts) {
    this.#call('on_screen_changed', this.#memory.writeText(screen), ...writeFacts(this.#memory, facts));
  }

  /** @param {api.Facts} facts */
  setFacts(facts) {
    this.#call('set_facts', ...writeFacts(this.#memory, facts));
  }

  onGamePaused() {
    this.#call('on_game_paused');
  }

  onGameResumed() {
    this.#call('on_game_resumed');
  }

  onButtonPressed() {
    this.#call('on_button_pressed');
  }

  /** @param {boolean} focused */
  onFocusChanged(focused) {
    this.#call('on_focus_changed', focused ? 1 : 0);
  }

  /** @type {api.AudioService['playSound']} */
  playSound(name, options) {
    const { volume = 1, pitch = 1, pan = 0 } = options ?? {};
    const sound = this.#call('play_sound_with', this.#memory.writeText(name), volume, pitch, pan);
    return {
      playing: () => this.#call('sound_playing', sound) !== 0,
      stop: (fadeMs = STOP_FADE_MS) => void this.#call('sound_stop', sound, fadeMs),
      setVolume: (value) => void this.#call('sound_set_volume', sound, value),
      setPitch: (value) => void this.#call('sound_set_pitch', sound, value),
      setPan: (value) => void this.#call('sound_set_pan', sound, value),
    };
  }

  stopSounds(fadeMs = STOP_FADE_MS) {
    this.#call('stop_sounds', fadeMs);
  }

  /** @type {api.AudioService['playMusic']} */
  playMusic(name, options) {
    this.#call('play_music', this.#memory.writeText(name), writeMusicOptions(this.#memory, options));
  }

  /** @param {api.Transition} [transition] */
  stopMusic(transition) {
    this.#call('stop_music', writeTransition(this.#memory, transition));
  }

  /** @param {api.Transition} [transition] */
  releaseMusic(transition) {
    this.#call('release_music', writeTransition(this.#memory, transition));
  }

  /** @param {api.Transition} [transition] */
  skip(transition) {
    this.#call('skip', writeTransition(this.#memory, transition));
  }

  /** @param {object | string} fragment */
  define(fragment) {
    this.#call('define', this.#memory.writeText(typeof fragment === 'string' ? fragment : JSON.stringify(fragment)));
  }

  reload() {
    this.#call('reload');
  }

  /** @param {Partial<api.Settings>} changes */
  previewSettings(changes) {
    this.#call('preview_settings', writeSettings(this.#memory, this.settings(), changes));
  }

  /** @param {Partial<api.Settings>} [changes] */
  applySettings(changes) {
    this.#call('apply_settings', writeSettings(this.#memory, this.settings(), changes));
  }

  revertSettings() {
    this.#call('revert_settings');
  }

  settings() {
    return readSettings(this.#memory, this.#call('get_settings'));
  }

  nowPlaying() {
    return readNowPlaying(this.#memory, this.#call('get_now_playing'));
  }

  status() {
    return STATUSES[this.#call('get_status')];
  }

  /** @returns {api.Inspection} */
  inspect() {
    return JSON.parse(this.#memory.readText(this.#call('inspect_json')));
  }

  update() {
    this.#call('update');
    // Only now that the core has returned, so that a callback which throws cannot unwind it.
    while (this.#address !== 0 && this.#deliveries.length > 0) this.#deliveries.shift()?.();
  }

  /** @param {number} frames */
  render(frames) {
    const samples = new Float32Array(2 * Math.max(0, Math.round(frames) || 0));
    for (let done = 0; done < samples.length; done += 2 * RENDER_BLOCK_FRAMES) {
      const count = Math.min(2 * RENDER_BLOCK_FRAMES, samples.length - done);
      const block = this.#memory.allocate(count * Float32Array.BYTES_PER_ELEMENT);
      this.#functions.segue_render(this.#address, block, count / 2);
      samples.set(new Float32Array(this.#memory.buffer, block, count), done);
      this.#memory.release();
      if (this.#autoUpdate) this.update();
    }
    return samples;
  }

  close() {
    this.#life.abort();
    this.#call('close');
    this.#address = 0; // The C API does nothing with a null service.
  }

  /**
   * Calls `segue_NAME` on this service, and frees what was written for it.
   * @param {string} name
   * @param {number[]} values
   */
  #call(name, ...values) {
    const result = this.#functions[`segue_${name}`](this.#address, ...values);
    this.#memory.release();
    return result;
  }
}
