// The package in a page.
/** @import * as api from './index.js' */
/** @import { Patience } from '../js/types.js' */
import { addWorklet, fetchModule } from '../js/own-files.js';
import { openService } from './open.js';

// Segue's two files are looked for beside this script. Some bundlers recognise `new URL(..., import.meta.url)`, and
// ship the file that it names. Others move the script and leave the files behind, or have no `import.meta` at all. For
// those there is a copy of each inside a script, which every bundler can follow, and which is imported only then.

let filesAreBeside = true;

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

async function loadCopyOfModule() {
  const binary = atob((await import('./embedded-module.js')).default);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  filesAreBeside = false;
  return bytes.buffer;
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
