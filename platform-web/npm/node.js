// The package under node, where files come from the disk and there is no sound device.
/** @import * as api from './index.js' */
import { readFileSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { FileTooLarge } from '../js/errors.js';
import { addWorklet } from '../js/own-files.js';
import { openService } from './open.js';

/** @type {import('./open.js').Environment} */
const environment = {
  loadModule: (url) => readModule(url ?? new URL('./segue.wasm', import.meta.url)),
  loadCodec(name, wasmUrl) {
    const file = `segue-${name}.wasm`;
    const fromPackage = () => readModule(new URL(file, import.meta.url));
    return wasmUrl ? readModule(join(dirname(asPath(wasmUrl)), file)).catch(fromPackage) : fromPackage();
  },
  loadWorklet: (context, url, patience) =>
    addWorklet(context, url ?? new URL('../js/worklet.js', import.meta.url), patience),
  readFile(path, maxBytes) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new Error('no such file');
    if (!stats.isFile()) throw new Error('it is not a file');
    if (stats.size > maxBytes) throw new FileTooLarge();
    return readFileSync(path);
  },
};

/** @param {string | URL} place */
function asPath(place) {
  return String(place).startsWith('file:') ? fileURLToPath(place) : String(place);
}

/** @param {string | URL} place */
async function readModule(place) {
  return new Uint8Array(await readFile(asPath(place))).buffer;
}

/** @param {api.Options} options */
function withBankAsPath(options) {
  return options.bank ? { ...options, bank: asPath(options.bank) } : options;
}

/** @type {typeof api.open} */
export const open = (options = {}) => openService(environment, withBankAsPath(options), false);

/** @type {typeof api.openOffline} */
export const openOffline = (options = {}) => openService(environment, withBankAsPath(options), true);
