// The folder and the bank as they are on disk, and saving.
import { batch, computed, signal } from '@preact/signals';

import { listedName } from '../../shared/file-mentions.ts';
import type { FolderState, SavedBank } from '../../shared/protocol.ts';
import { report } from '../notices.ts';
import { addressOf, request, send, ServerError } from '../server.ts';
import { replaceText, startDocument, text } from './document.ts';
import { decode, encode, type Encoding } from './encoding.ts';

interface Base {
  text: string;
  encoding: Encoding;
  /** Null if the file is not there. */
  version: string | null;
}

export const folder = signal<FolderState | undefined>(undefined);
export const isConnected = signal(true);
/** The file as it was when the edits began. */
const base = signal<Base | undefined>(undefined);
/** The bank has changed on disk while it had unsaved edits here. */
export const hasConflict = signal(false);

export const hasBank = computed(() => base.value !== undefined);
export const isUnsaved = computed(() => {
  return base.value !== undefined && (base.value.version === null || base.value.text !== text.value);
});

/** It stays the same object while only the bank changes, so that a save reloads no audio. */
const filesAsText = computed(() => JSON.stringify(folder.value?.files ?? []));
export const files = computed(() => JSON.parse(filesAsText.value) as FolderState['files']);
export const masters = computed(() => files.value.filter(({ isBuilt }) => !isBuilt).map(({ path }) => path));
export const versionsByFile = computed(() => new Map(files.value.map(({ path, version }) => [path, version])));
export const versionOfFile = (file: string) => versionsByFile.value.get(listedName(file)) ?? '';

let latestStep: Promise<unknown> = Promise.resolve();

/** Saves and reads take turns, so that the news of a save is never taken for someone else's change. */
function inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
  const result = latestStep.then(step);
  latestStep = result.catch(() => {});
  return result;
}

async function takeFromDisk(dropsEdits: boolean) {
  const saved = (await (await request(addressOf('bank'))).json()) as SavedBank | null;
  const old = base.peek();
  batch(() => {
    hasConflict.value = false;
    if (!saved) return void (base.value = old && { ...old, version: null });
    if (saved.version === old?.version && !dropsEdits) return;
    const fresh = { ...decode(saved.text), version: saved.version };
    const hasEdits = old !== undefined && text.peek() !== old.text && text.peek() !== fresh.text;
    if (hasEdits && fresh.text !== old.text && !dropsEdits) return void (hasConflict.value = true);
    if (!old) startDocument(fresh.text);
    else if (!hasEdits || dropsEdits) replaceText(fresh.text);
    base.value = fresh;
  });
}

/** Undo brings the edits back. */
export const loadDiskVersion = () => inTurn(() => takeFromDisk(true)).catch(report);
export const followDisk = () => inTurn(() => takeFromDisk(false)).catch(report);

export function watchFolder() {
  const changes = new EventSource(addressOf('changes'));
  changes.onerror = () => (isConnected.value = false);
  changes.onmessage = async ({ data }) => {
    const state = JSON.parse(data) as FolderState;
    isConnected.value = true;
    if (hasConflict.peek() || state.bankVersion !== (base.peek()?.version ?? null)) await followDisk();
    folder.value = state;
  };
}

/** Gives whether the bank on disk now is the one on the page. */
export function save(): Promise<boolean> {
  return inTurn(async () => {
    const old = base.peek();
    if (!old || !isUnsaved.peek()) return old !== undefined;
    const written = text.peek();
    try {
      const body = { text: encode(written, old.encoding), baseVersion: old.version };
      base.value = { ...old, text: written, version: await send<string>('PUT', addressOf('bank'), body) };
      return true;
    } catch (error) {
      if (error instanceof ServerError && error.status === 409) hasConflict.value = true;
      report(error);
      return false;
    }
  });
}

export async function createEmptyBank() {
  await send('PUT', addressOf('bank'), { text: '{\n  "version": 1\n}\n', baseVersion: null });
  await followDisk();
}

/** The way out when the edits cannot be saved. */
export function downloadCopy() {
  const encoding = base.peek()?.encoding;
  const href = URL.createObjectURL(new Blob([encoding ? encode(text.peek(), encoding) : text.peek()]));
  Object.assign(document.createElement('a'), { href, download: folder.peek()?.bankName }).click();
}
