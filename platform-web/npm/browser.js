// The package in a page.
/** @import * as api from './index.js' */
/** @import { CodecName, Patience } from '../js/types.js' */
import { addWorklet, fetchModule } from '../js/own-files.js';
import { openService } from './open.js';

// Segue's own files are looked for beside this script. Some bundlers recognise `new URL(..., import.meta.url)`, and
// ship the file that it names. Others move the script and leave the files behind, or have no `import.meta` at all. For
// those there is a copy of each inside a script, which every bundler can follow, and which is imported only then.

let filesAreBeside = true;

/**
 * Each is spelt out, since bundlers follow only names that they can read.
 * @type {Record<CodecName, {file: () => URL, copy: () => Promise<{default: string}>}>}
 */
const CODECS = {
  wav: {
    file: () => new URL('./segue-wav.wasm', import.meta.url),
    copy: () => import('./embedded-wav.js'),
  },
  flac: {
    file: () => new URL('./segue-flac.wasm', import.meta.url),
    copy: () => import('./embedded-flac.js'),
  },
  mp3: {
    file: () => new URL('./segue-mp3.wasm', import.meta.url),
    copy: () => import('./embedded-mp3.js'),
  },
  opus: {
    file: () => new URL('./segue-opus.wasm', import.meta.url),
    copy: () => import('./embedded-opus.js'),
  },
  tracker: {
    file: () => new URL('./segue-tracker.wasm', import.meta.url),
    copy: () => import('./embedded-tracker.js'),
  },
};

/**
 * If the copy fails too, the first failure is the one that names the file.
 * @template Value
 * @param {() => Promise<Value>} fromFile
 * @param {() => Promise<Value>} fromCopy
 * @param {Patience} patience
 */
async function fileOrCopy(fromFile, fromCopy, { signal }) {
  try {
    return await fromFile();
  } catch (error) {
    signal?.throwIfAborted();
    return fromCopy().catch(() => Promise.reject(error));
  }
}

/** @param {{default: string}} copy */
function bytesOfCopy(copy) {
  const binary = atob(copy.default);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes.buffer;
}

async function loadCopyOfModule() {
  const bytes = bytesOfCopy(await import('./embedded-module.js'));
  filesAreBeside = false;
  return bytes;
}

/**
 * @param {BaseAudioContext} context
 * @param {Patience} patience
 */
async function addCopyOfWorklet(context, patience) {
  const { default: source } = await import('./embedded-worklet.js');
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  await addWorklet(context, url, patience).finally(() => URL.revokeObjectURL(url));
}

/** @type {import('./open.js').Environment} */
const environment = {
  loadModule(url, patience) {
    if (url) return fetchModule(url, patience);
    const fromFile = () => fetchModule(new URL('./segue.wasm', import.meta.url), patience);
    return fileOrCopy(fromFile, loadCopyOfModule, patience);
  },
  loadCodec(name, wasmUrl, patience) {
    const fromFile = () => fetchModule(CODECS[name].file(), patience);
    const fromCopy = async () => bytesOfCopy(await CODECS[name].copy());
    const fromPackage = () => (filesAreBeside ? fileOrCopy(fromFile, fromCopy, patience) : fromCopy());
    if (!wasmUrl) return fromPackage();
    // A game that serves segue.wasm itself may have copied the codecs beside it.
    const moduleUrl = () => new URL(wasmUrl, globalThis.document?.baseURI);
    const besideModule = () => fetchModule(new URL(`segue-${name}.wasm`, moduleUrl()), patience);
    return fileOrCopy(besideModule, fromPackage, patience);
  },
  loadWorklet(context, url, patience) {
    if (url) return addWorklet(context, url, patience);
    const fromFile = () => addWorklet(context, new URL('../js/worklet.js', import.meta.url), patience);
    const fromCopy = () => addCopyOfWorklet(context, patience);
    // Whatever has the worklet's name there is some other script, and must not be run.
    return filesAreBeside ? fileOrCopy(fromFile, fromCopy, patience) : fromCopy();
  },
};

/** @type {typeof api.open} */
export const open = (options = {}) => openService(environment, options, false);

/** @type {typeof api.openOffline} */
export const openOffline = (options = {}) => openService(environment, options, true);
