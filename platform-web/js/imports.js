/** @import { Heap } from './heap.js' */
/** @import { Runtime } from './types.js' */
import { Host, logProblem } from './host.js';
import { CodecModules } from './worklet.js';

/** The worklet hands each piece back once it is spent, which in Firefox takes time in step with its size. */
const ASSET_PIECE_BYTES = 128 << 10;

/**
 * The functions that page/host.hpp and codecs/fetched_libraries.cpp declare. Every argument is a number.
 * @param {Runtime} runtime
 * @param {Heap} heap
 * @param {CodecModules} codecs
 * @returns {Record<string, (...numbers: number[]) => number | boolean | void>}
 */
export function createImports(runtime, heap, codecs = new CodecModules(() => runtime.bytes())) {
  /** @type {Map<number, Host>} */
  const hosts = new Map();
  let merged = { json: '', storedWasDamaged: false };

  /** @param {string | undefined} text */
  const offerIfAny = (text) => (text === undefined ? -1 : heap.offer(text));

  /**
   * @param {string | undefined} stored
   * @param {string} changes
   */
  function merge(stored, changes) {
    runtime.core().segue_web_merge_settings(heap.offer(changes), offerIfAny(stored));
    return merged;
  }

  return {
    ...codecs.imports,
    segue_host_open(platform, bank, bankSize, session, sessionSize) {
      const options = { bank: heap.text(bank, bankSize), audioSession: heap.text(session, sessionSize) };
      hosts.set(platform, new Host(platform, runtime, heap, options));
    },
    segue_host_close(platform) {
      hosts.get(platform)?.close();
      hosts.delete(platform);
    },
    segue_host_take: (address) => heap.take(address),
    segue_host_pump_soon: (platform) => hosts.get(platform)?.pumpSoon(),
    segue_host_run_job_soon: (platform) => hosts.get(platform)?.runJobSoon(),
    segue_host_load(platform, id, path, size, maxBytes) {
      void hosts.get(platform)?.loads.start(id, heap.text(path, size), maxBytes);
    },
    segue_host_cancel_load: (platform, id) => hosts.get(platform)?.loads.cancel(id),
    segue_host_fetch_codec: (platform, library) => void hosts.get(platform)?.fetchCodec(library, codecs),
    segue_host_uses_fetch: () => !runtime.files,
    segue_host_reads_at_once: () => Boolean(runtime.files?.readsAtOnce),
    segue_host_offer_url_of(platform, path, size) {
      return offerIfAny(hosts.get(platform)?.files.urlOf?.(heap.text(path, size)));
    },

    segue_host_open_settings: (platform, game, size) => hosts.get(platform)?.openSettings(heap.text(game, size), merge),
    segue_host_offer_settings_text: (platform) => offerIfAny(hosts.get(platform)?.settings?.text),
    segue_host_offer_unsaved_settings: (platform) => offerIfAny(hosts.get(platform)?.settings?.unsavedOnOpening),
    segue_host_settings_are_provisional: (platform) => hosts.get(platform)?.settings?.isProvisional,
    segue_host_save_settings: (platform, changes, size) => hosts.get(platform)?.saveSettings(heap.text(changes, size)),
    segue_host_merged(json, size, storedWasDamaged) {
      merged = { json: heap.text(json, size), storedWasDamaged: storedWasDamaged !== 0 };
    },

    segue_host_open_speakers: (platform, useWorklet) => hosts.get(platform)?.openSpeakers(useWorklet !== 0),
    segue_host_post(platform, call, size, asset, assetSize) {
      const pieces = [];
      for (let done = 0; done < assetSize; done += ASSET_PIECE_BYTES) {
        pieces.push(heap.copy(asset + done, Math.min(assetSize - done, ASSET_PIECE_BYTES)));
      }
      hosts.get(platform)?.speakers?.post({ call: heap.copy(call, size), asset: assetSize > 0 ? pieces : undefined });
    },
    segue_host_output_state: (platform) => hosts.get(platform)?.speakers?.state,
    segue_host_sample_rate: (platform) => hosts.get(platform)?.speakers?.sampleRate,
    segue_host_heard_frame: (platform) => hosts.get(platform)?.speakers?.heardFrame ?? 0,
    segue_host_render_load: (platform) => hosts.get(platform)?.speakers?.load ?? 0,

    segue_host_use_sdl: (platform) => hosts.get(platform)?.useSdl(),
    segue_host_sdl_is_heard() {
      const audio = runtime.sdlAudio?.();
      return audio?.context?.state === 'running' && audio.isFed;
    },

    segue_host_now_ms: () => performance.now(),
    segue_host_random: () => Math.random(),
    segue_host_log: (isError, message, size) => logProblem(isError ? 'error' : 'warning', heap.text(message, size)),
  };
}
