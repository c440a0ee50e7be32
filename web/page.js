// Loads the game, and does for it what only a page can. src/demo/platform/web_main.cpp calls the `page` object.
import { showDescription } from './description.js';
import { acceptDrops } from './drops.js';
import { element } from './element.js';
import { drawLetter } from './letters.js';

/**
 * Only the first failure is shown, since later ones follow from it.
 * @param {unknown} cause
 */
function fail(cause) {
  if (!element('failure').hidden) return;
  element('cover').hidden = false;
  element('loading').hidden = true;
  element('failure').hidden = false;
  element('cause').textContent = `The game cannot run: ${cause instanceof Error ? cause.message : cause}`;
}

/**
 * Another site's bank is refused, so that a link cannot make this page play or fetch whatever it likes.
 * @param {string | null} wanted
 */
function bankUrl(wanted) {
  if (!wanted) return 'assets/audio.json';
  const url = new URL(wanted, location.href);
  if (url.origin === location.origin) return url.href;
  // Starting again with the same address could only fail again.
  Object.assign(element('retry'), { href: location.pathname, textContent: "Play with the game's own music" });
  throw new Error(`?bank= must be on this site, and ${wanted} is not.`);
}

/**
 * Has the browser fetch a file now, and hand it to whoever asks for it next.
 * @param {string} href
 */
function preload(href) {
  const link = Object.assign(document.createElement('link'), { rel: 'preload', as: 'fetch', crossOrigin: '', href });
  document.head.append(link);
}

/** @param {Response} response */
async function download(response) {
  if (!response.ok || !response.body) {
    throw new Error(`segue-demo.wasm could not be fetched (HTTP ${response.status}).`);
  }
  // The length of a compressed response says nothing about the bytes that come out of it.
  const length = response.headers.has('content-encoding') ? 0 : Number(response.headers.get('content-length'));
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      received += chunk.length;
      if (length) element('progress').setAttribute('value', `${received / length}`);
      element('message').textContent = `Loading… ${Math.round(received / 1000)} kB`;
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** @param {string} name */
function readSlot(name) {
  try {
    return localStorage.getItem(`embersong/${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
function writeSlot(name, text) {
  try {
    localStorage.setItem(`embersong/${name}`, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * SDL would swallow these: reloading, zooming, the developer tools and the like.
 * @param {KeyboardEvent} event
 */
function leaveToBrowser(event) {
  const isShortcut = (event.ctrlKey || event.metaKey) && /^[-+=0rlf]$/i.test(event.key);
  if (isShortcut || /^F([2-9]|1\d)$/.test(event.key)) event.stopImmediatePropagation();
}

/** @param {Promise<Response>} game */
async function load(game) {
  const query = new URLSearchParams(location.search);
  const dropped = acceptDrops(element('drop-hint'));
  const page = {
    bankUrl: bankUrl(query.get('bank')),
    seed: query.has('seed') ? Number(query.get('seed')) >>> 0 : undefined,
    fps: Number(query.get('fps')) | 0,
    readSlot,
    writeSlot,
    drawLetter,
    fail,
    takeDroppedFiles: () => dropped.splice(0),
    /** @param {string} json */
    describe(json) {
      if (element('failure').hidden) element('cover').hidden = true;
      showDescription(json);
    },
  };

  const canvas = element('canvas');
  canvas.addEventListener('pointerdown', () => canvas.focus());
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener('webglcontextlost', () => fail('the browser took its graphics away.'));
  addEventListener('keydown', leaveToBrowser, true);

  const script = './segue-demo.js';
  const wasm = game.then(download).then((bytes) => {
    // Segue asks for these once the game has been compiled and started, and the link would be idle until then.
    ['segue-engine.wasm', page.bankUrl].forEach(preload);
    return bytes;
  });
  const [{ default: run }, wasmBinary] = await Promise.all([import(script), wasm]);
  await run({ canvas, page, wasmBinary, onAbort: fail });
  canvas.focus();
}

/** @param {Promise<Response>} game The answer for segue-demo.wasm, which index.html has asked for. */
export function start(game) {
  addEventListener('error', (event) => event.error instanceof WebAssembly.RuntimeError && fail(event.error));
  load(game).catch(fail);
}
