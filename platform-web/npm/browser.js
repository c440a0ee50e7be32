// The package in a page. Bundlers recognise `new URL(..., import.meta.url)`, and ship the file that it names.
/** @import * as api from './index.js' */
import { fetchModule } from '../js/files.js';
import { openService } from './open.js';

const environment = {
  loadModule: () => fetchModule(new URL('./segue.wasm', import.meta.url)),
  workletUrl: () => new URL('../js/worklet.js', import.meta.url).href,
};

/** @type {typeof api.open} */
export const open = (options = {}) => openService(environment, options, false);

/** @type {typeof api.openOffline} */
export const openOffline = (options = {}) => openService(environment, options, true);
