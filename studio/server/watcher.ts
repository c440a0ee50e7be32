import { watch } from 'chokidar';
import { EventEmitter } from 'node:events';
import type { Stats } from 'node:fs';
import path from 'node:path';

import { messageOf } from '../shared/errors.ts';
import { AUDIO_EXTENSION, isSkipped } from '../shared/file-names.ts';
import type { FolderState } from '../shared/protocol.ts';
import type { BankFile } from './bank-file.ts';
import type { Folder } from './folder.ts';

/** An export is taken to be whole once its size has stood still for this long. */
const SETTLE_MS = 400;
const GATHER_MS = 50;
/** In folders. Chokidar's own `depth` would count afresh from each folder that is added again. */
const MAX_DEPTH = 12;

const byName = new Intl.Collator('en', { numeric: true }).compare;
const withoutExtension = (name: string) => name.replace(AUDIO_EXTENSION, '');

export const versionOfFile = (stats: Stats) => `${stats.size}-${stats.mtimeMs}-${stats.ctimeMs}`;

/** Keeps the list of the folder's audio files, and emits `change` when that or the bank has changed. */
export class Watcher extends EventEmitter {
  readonly ready: Promise<void>;
  readonly #versionsByPath = new Map<string, string>();
  #gathering?: NodeJS.Timeout;

  constructor(
    private readonly folder: Folder,
    private readonly bank: BankFile,
  ) {
    super();
    this.setMaxListeners(0);
    const ignored = (place: string, stats?: Stats) => {
      const name = folder.nameOf(place);
      if (name === '' || name === bank.name) return false;
      if (isSkipped(path.basename(name)) || name.split('/').length > MAX_DEPTH + 1 || !folder.holds(name)) return true;
      return Boolean(stats?.isFile()) && !AUDIO_EXTENSION.test(name) && path.basename(name) !== bank.name;
    };
    const awaitWriteFinish = { stabilityThreshold: SETTLE_MS, pollInterval: 100 };
    const watcher = watch(folder.root, { ignored, awaitWriteFinish, alwaysStat: true });
    // Chokidar lists a new folder before it watches it, and misses a file that comes in between. So it looks again.
    watcher.once('ready', () => watcher.on('addDir', (place) => setTimeout(() => watcher.add(place), SETTLE_MS)));
    watcher.on('all', (event, place, stats) => {
      if (event === 'unlink') this.#versionsByPath.delete(folder.nameOf(place));
      else if (stats && !stats.isDirectory()) this.#versionsByPath.set(folder.nameOf(place), versionOfFile(stats));
      clearTimeout(this.#gathering);
      this.#gathering = setTimeout(() => this.emit('change'), GATHER_MS);
    });
    watcher.on('error', (error) => console.error(`segue studio: some changes will be missed: ${messageOf(error)}`));
    this.ready = new Promise((resolve) => watcher.once('ready', resolve));
  }

  state(): FolderState {
    const names = [...this.#versionsByPath.keys()];
    // A subfolder with a bank of the same name is a build, whose files are no masters.
    const builds = names.filter((name) => name.endsWith(`/${this.bank.name}`)).map((name) => `${path.dirname(name)}/`);
    const files = [...this.#versionsByPath]
      .filter(([name]) => AUDIO_EXTENSION.test(name))
      .map(([name, version]) => ({ path: name, version, isBuilt: builds.some((build) => name.startsWith(build)) }))
      .sort((a, b) => byName(withoutExtension(a.path), withoutExtension(b.path)));
    return { folder: this.folder.root, bankName: this.bank.name, bankVersion: this.#bankVersion(), files };
  }

  #bankVersion(): string | null {
    try {
      return this.bank.version();
    } catch (error) {
      // The page then asks for the bank, and is told the cause.
      return messageOf(error);
    }
  }
}
