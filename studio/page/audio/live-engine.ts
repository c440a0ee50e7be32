import { effect, type ReadonlySignal, signal } from '@preact/signals';
import { type AudioService, open, type Problem } from 'segue-audio';

import { findFileMentions, listedName } from '../../shared/file-mentions.ts';
import { versionsByFile } from '../bank/disk.ts';
import { report } from '../notices.ts';
import { addressOf, send } from '../server.ts';
import { sleep, until } from '../waiting.ts';

/** Enough to go to and fro between long masters without fetching them again. */
const TRACK_CACHE_BYTES = 256 << 20;
/** Typing is heard once it pauses for this long. */
const GATHER_EDITS_MS = 60;

let context: AudioContext | undefined;

/** The package's engine, playing a bank that follows a text as it is edited, and files as they are exported. */
export class LiveEngine {
  /** The latest text has an error, so the engine plays on with the last one that had none. */
  readonly hasRefusedEdit = signal(false);
  /** Runs after the engine has taken an edit. */
  onEdited = () => {};

  readonly #address = addressOf('draft', { id: crypto.randomUUID() });
  readonly #life = new AbortController();
  #sentText = '';
  #bankErrorCount = 0;
  #latestSync: Promise<void> = Promise.resolve();

  constructor(private readonly text: ReadonlySignal<string>) {}

  async open(): Promise<AudioService> {
    const { signal } = this.#life;
    await this.#sendDraft();
    const audio = await open({
      bank: this.#address,
      audioContext: (context ??= new AudioContext()),
      settings: {},
      trackCacheBytes: TRACK_CACHE_BYTES,
      resolveUrl: (path) => addressOf('file', { path }),
      onProblem: (problem) => this.#onProblem(problem),
      signal,
    });
    await until(() => audio.inspect().bankRevision > 0 || this.#bankErrorCount > 0, signal);
    this.hasRefusedEdit.value = audio.inspect().bankRevision === 0;
    for (const stop of [this.#followText(audio), this.#followFiles(audio)]) signal.addEventListener('abort', stop);
    return audio;
  }

  /** Resolves once the engine has answered the latest edit. */
  settled(): Promise<void> {
    return this.#latestSync;
  }

  close() {
    this.#life.abort();
  }

  async #sendDraft() {
    const text = this.text.peek();
    await send('PUT', this.#address, { text }, this.#life.signal);
    this.#sentText = text;
  }

  #followText(audio: AudioService) {
    const sync = async () => {
      if (this.text.peek() === this.#sentText) return;
      await sleep(GATHER_EDITS_MS, this.#life.signal);
      await this.#sendDraft();
      const [revision, errorCount] = [audio.inspect().bankRevision, this.#bankErrorCount];
      const isTaken = () => audio.inspect().bankRevision > revision;
      audio.reloadFile(this.#address);
      await until(() => isTaken() || this.#bankErrorCount > errorCount, this.#life.signal);
      this.hasRefusedEdit.value = !isTaken();
      this.onEdited();
    };
    return effect(() => {
      if (this.text.value !== undefined) this.#latestSync = this.#latestSync.then(sync).catch(report);
    });
  }

  #followFiles(audio: AudioService) {
    let known = versionsByFile.peek();
    return effect(() => {
      const [old, fresh] = [known, (known = versionsByFile.value)];
      if (old === fresh) return;
      for (const file of new Set(findFileMentions(this.#sentText).map((mention) => mention.file))) {
        const name = listedName(file);
        if (fresh.has(name) && fresh.get(name) !== old.get(name)) audio.reloadFile(name);
      }
    });
  }

  #onProblem({ severity, code, message, path }: Problem) {
    // `check` shows the bank's mistakes at their places.
    if (code === 'badBank' || code === 'unknownName' || code === 'tooMany' || path === this.#address) {
      if (severity === 'error') this.#bankErrorCount++;
    } else if (severity === 'error' || code === 'output') {
      const file = path.startsWith(addressOf('file')) ? new URL(path).searchParams.get('path') : null;
      report(file === null ? message : message.replace(path, () => file));
    }
  }
}
