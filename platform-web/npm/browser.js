// The package in a page.
/** @import * as api from './index.js' */
import { addWorklet } from '../js/engine-connection.js';
import { fetchModule } from '../js/files.js';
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
 */
async function fileOrCopy(fromFile, fromCopy) {
  try {
    return await fromFile();
  } catch (error) {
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

/** @param {BaseAudioContext} context */
async function addCopyOfWorklet(context) {
  const { default: source } = await import('./embedded-worklet.js');
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  await addWorklet(context, url).finally(() => URL.revokeObjectURL(url));
}

/** @type {import('./open.js').Environment} */
const environment = {
  loadModule(url) {
    if (url) return fetchModule(url);
    return fileOrCopy(() => fetchModule(new URL('./segue.wasm', import.meta.url)), loadCopyOfModule);
  },
  loadWorklet(context, url) {
    if (url) return addWorklet(context, url);
    // Whatever has the worklet's name there is some other script, and must not be run.
    if (!filesAreBeside) return addCopyOfWorklet(context);
    return fileOrCopy(
      () => addWorklet(context, new URL('../js/worklet.js', import.meta.url)),
      () => addCopyOfWorklet(context),
    );
  },
};

/** @type {typeof api.open} */
export const open = (options = {}) => openService(environment, options, false);

/** @type {typeof api.openOffline} */
export const openOffline = (options = {}) => openService(environment, options, true);
