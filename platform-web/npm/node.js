// The package under node, where files come from the disk and there is no sound device.
/** @import * as api from './index.js' */
import { readFileSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';

import { FileTooLarge } from '../js/files.js';
import { openService } from './open.js';

/** @type {import('./open.js').Environment} */
const environment = {
  loadModule: async () => new Uint8Array(await readFile(new URL('./segue.wasm', import.meta.url))).buffer,
  workletUrl: () => new URL('../js/worklet.js', import.meta.url).href,
  readFile(path, maxBytes) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new Error('no such file');
    if (!stats.isFile()) throw new Error('it is not a file');
    if (stats.size > maxBytes) throw new FileTooLarge();
    return readFileSync(path);
  },
};

/** @param {api.Options} options */
function withBankAsPath(options) {
  return String(options.bank).startsWith('file:') ? { ...options, bank: fileURLToPath(String(options.bank)) } : options;
}

/** @type {typeof api.open} */
export const open = (options = {}) => openService(environment, withBankAsPath(options), false);

/** @type {typeof api.openOffline} */
export const openOffline = (options = {}) => openService(environment, withBankAsPath(options), true);
