/** @import { FetchedCodec, Patience, Runtime } from './types.js' */
/** @import { CodecModules } from './worklet.js' */

/** The names of `segue::CodecLibrary`, in its order. */
export const CODEC_NAMES = /** @type {const} */ (['wav', 'flac', 'mp3', 'opus', 'tracker']);

/**
 * Fetches a codec's module, and makes it ready for the page's own use.
 * @param {number} library
 * @param {Pick<Runtime, 'loadCodec'>} runtime
 * @param {CodecModules} modules
 * @param {Patience} patience
 * @returns {Promise<FetchedCodec>} What an engine needs to have it too.
 */
export async function fetchCodec(library, runtime, modules, patience) {
  const wasm = await runtime.loadCodec(CODEC_NAMES[library], patience);
  const module = await WebAssembly.compile(wasm);
  modules.add(library, module);
  return { library, wasm, module };
}
