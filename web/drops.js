// Reads the files and folders that are dropped on the page, into memory.

/** @typedef {{path: string, bytes: Uint8Array}} DroppedFile */

// A folder may hold much else; files that are dropped by themselves are all read, for the game to judge.
const WANTED_IN_FOLDERS = /\.(json|ogg|oga|opus|wav|flac|mp3|mod|xm|s3m|it)$/i;

/**
 * @param {File} file
 * @param {string} path
 * @returns {Promise<DroppedFile>}
 */
async function read(file, path) {
  // One that cannot be read goes on as empty, for Segue to report by name.
  const buffer = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
  return { path, bytes: new Uint8Array(buffer) };
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<DroppedFile[]>}
 */
async function readEntry(entry) {
  if (entry.isFile) {
    if (!WANTED_IN_FOLDERS.test(entry.name) || entry.name.startsWith('.')) return [];
    const fileEntry = /** @type {FileSystemFileEntry} */ (entry);
    const file = await new Promise((resolve, reject) => fileEntry.file(resolve, reject));
    return [await read(file, entry.fullPath.slice(1))];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return files;
    files.push(...(await Promise.all(batch.map(readEntry))).flat());
  }
}

/** @param {DataTransferItem} item */
async function readItem(item) {
  const entry = item.webkitGetAsEntry();
  if (entry?.isDirectory) return readEntry(entry);
  const file = item.getAsFile();
  return file ? [await read(file, file.name)] : [];
}

/**
 * Gives a list that grows with each drop.
 * @param {HTMLElement} hint is shown while files are held over the page
 */
export function acceptDrops(hint) {
  /** @type {DroppedFile[]} */
  const dropped = [];
  addEventListener('dragover', (event) => {
    event.preventDefault();
    hint.hidden = false;
  });
  addEventListener('dragleave', () => (hint.hidden = true));
  addEventListener('drop', async (event) => {
    event.preventDefault();
    hint.hidden = true;
    dropped.push(...(await Promise.all([...(event.dataTransfer?.items ?? [])].map(readItem))).flat());
  });
  return dropped;
}
