/** The core words this failure itself, as it does on every platform. */
export class FileTooLarge extends Error {}

/** @param {unknown} error */
export function describe(error) {
  return error instanceof Error ? error.message || error.name : String(error);
}

/**
 * The URL for one of the core's paths. The bank's and a file's full URL are used as given; file names are escaped.
 * @param {string} path
 * @param {{url: string, folder: string}} bank `folder` is what the core puts before each relative name.
 * @param {string} baseUrl
 */
export function urlOf(path, bank, baseUrl) {
  const bankUrl = new URL(bank.url, baseUrl);
  if (path === bank.url) return bankUrl;
  const name = path.startsWith(bank.folder) ? path.slice(bank.folder.length) : path;
  if (/^[a-z][a-z\d+.-]*:\/\//i.test(name)) return new URL(name);
  return new URL(name.split('/').map(encodeURIComponent).join('/'), bankUrl);
}

/**
 * @param {URL | string} url
 * @param {RequestInit} [options]
 */
async function fetchOk(url, options) {
  const response = await fetch(url, options).catch((error) => {
    const isLocal = String(url).startsWith('file:');
    const cause = isLocal ? 'browsers cannot fetch from file://, so serve the page over http' : describe(error);
    throw new Error(`it could not be fetched (${cause})`);
  });
  if (response.status === 404) throw new Error('no such file (HTTP 404)');
  if (!response.ok) throw new Error(`the server answered HTTP ${response.status}`);
  return response;
}

/**
 * Gives up as soon as the file is known to pass `maxBytes`.
 * @param {URL} url
 * @param {number} maxBytes
 * @param {RequestInit} options
 */
export async function fetchFile(url, maxBytes, options) {
  const response = await fetchOk(url, options);
  if (!response.body) return new Uint8Array();
  const reader = response.body.getReader();
  /** @param {number} size */
  const refuseBeyondLimit = async (size) => {
    if (size <= maxBytes) return;
    await reader.cancel();
    throw new FileTooLarge();
  };
  /** @param {unknown} error */
  const brokeOff = (error) => Promise.reject(new Error(`its download broke off (${describe(error)})`));

  await refuseBeyondLimit(Number(response.headers.get('content-length')));
  const chunks = [];
  let size = 0;
  for (let chunk; (chunk = (await reader.read().catch(brokeOff)).value);) {
    chunks.push({ chunk, start: size });
    size += chunk.length;
    await refuseBeyondLimit(size);
  }
  const file = new Uint8Array(size);
  for (const { chunk, start } of chunks) file.set(chunk, start);
  return file;
}

/**
 * One of Segue's own WebAssembly files.
 * @param {URL | string} url
 */
export async function fetchModule(url) {
  try {
    const bytes = await (await fetchOk(url)).arrayBuffer();
    // Development servers answer for a missing file with their index page.
    if (new TextDecoder().decode(bytes.slice(0, 4)) !== '\0asm') throw new Error('it is not WebAssembly');
    return bytes;
  } catch (error) {
    throw new Error(`${url}: ${describe(error)}`, { cause: error });
  }
}
