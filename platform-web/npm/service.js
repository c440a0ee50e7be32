/** @import { Bridge } from './bridge.js' */
/** @import * as api from './index.js' */
import { LoadPromises } from './load-promises.js';

/** `kRenderBlockFrames` of js_call.cpp. */
const RENDER_BLOCK_FRAMES = 4096;
const SOUND_PREFIX = 'sound.';

/**
 * @typedef {object} OpenedService
 * @property {number} address Of the `segue_service`.
 * @property {Record<string, (...numbers: number[]) => number>} functions Those that js_call.cpp exports.
 * @property {Bridge} bridge
 * @property {(() => void)[]} deliveries What the core's `update` had for the game's callbacks.
 * @property {boolean} autoUpdate
 * @property {AbortSignal} [signal] Closes the service.
 */

/**
 * A method for each row of the module's table of calls (src/segue/bindings/table.hpp).
 * @param {OpenedService} opened
 */
function methodsFromTable({ address, functions, bridge }) {
  /** @type {Record<string, (first?: unknown, second?: unknown) => any>} */
  const serviceMethods = {};
  /** @type {[string, (sound: number, argument: unknown) => unknown][]} */
  const soundMethods = [];

  /** @param {number} sound */
  function handleOf(sound) {
    /** @type {Record<string, unknown>} */
    const handle = { id: sound };
    for (const [name, method] of soundMethods) handle[name] = (/** @type {unknown} */ argument) => method(sound, argument);
    return handle;
  }

  function takeResult() {
    const { json, sound } = bridge.takeAnswer();
    if (sound !== undefined) return handleOf(sound);
    return json === undefined ? undefined : JSON.parse(json);
  }

  functions.segue_js_list_methods();
  for (const [row, name] of /** @type {string[]} */ (takeResult()).entries()) {
    /** @type {(first?: unknown, second?: unknown) => unknown} */
    const method = (first, second) => {
      bridge.lend(first, second, (...places) => functions.segue_js_call(address, row, ...places));
      return takeResult();
    };
    if (name.startsWith(SOUND_PREFIX)) soundMethods.push([name.slice(SOUND_PREFIX.length), method]);
    else if (name) serviceMethods[name] = method;
  }
  return serviceMethods;
}

/**
 * The table's methods, and the few that need more of JavaScript. index.d.ts documents them all.
 * @param {OpenedService} opened
 * @returns {{service: api.OfflineAudioService, loads: LoadPromises}}
 */
export function createService(opened) {
  const { address, functions, bridge, deliveries, autoUpdate, signal } = opened;
  const methods = methodsFromTable(opened);
  const life = new AbortController();
  const loads = new LoadPromises(methods);

  function update() {
    methods.update();
    loads.check();
    // Only now that the core has returned, so that a callback which throws cannot unwind it.
    while (!life.signal.aborted && deliveries.length > 0) deliveries.shift()?.();
  }

  /** @param {number} frames */
  function render(frames) {
    const samples = new Float32Array(2 * Math.max(0, Math.round(frames) || 0));
    for (let done = 0; done < samples.length; done += 2 * RENDER_BLOCK_FRAMES) {
      const count = Math.min(2 * RENDER_BLOCK_FRAMES, samples.length - done);
      const block = functions.segue_js_render(address, count / 2) >>> 0;
      samples.set(new Float32Array(bridge.bytes().buffer, block, count), done);
      if (autoUpdate) update();
    }
    loads.check();
    return samples;
  }

  /** @type {api.AudioService['nowPlaying']} */
  const nowPlaying = (which) => methods.nowPlaying(typeof which === 'string' ? { channel: which } : which);

  /** @type {api.AudioService['seek']} */
  const seek = (seconds, which) => methods.seek(seconds, typeof which === 'string' ? { channel: which } : which);

  function close() {
    life.abort();
    loads.close();
    methods.close();
  }

  signal?.addEventListener('abort', close, { signal: life.signal });
  const loadCalls = {
    ready: loads.ready,
    preload: loads.preload.bind(loads),
    unload: loads.unload.bind(loads),
    loading: loads.loading.bind(loads),
  };
  return { service: /** @type {any} */ ({ ...methods, ...loadCalls, update, render, nowPlaying, seek, close }), loads };
}
