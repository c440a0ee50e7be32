// Generated from platform-web/js by tools/bundle-library.js, which scripts/build runs. Do not edit it.

function createSegueImports() {
"use strict";
var segue = (() => {
  var __defProp = Object.defineProperty;
  var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
  var __getOwnPropNames = Object.getOwnPropertyNames;
  var __hasOwnProp = Object.prototype.hasOwnProperty;
  var __typeError = (msg) => {
    throw TypeError(msg);
  };
  var __defNormalProp = (obj, key, value) => key in obj ? __defProp(obj, key, { enumerable: true, configurable: true, writable: true, value }) : obj[key] = value;
  var __export = (target, all) => {
    for (var name in all)
      __defProp(target, name, { get: all[name], enumerable: true });
  };
  var __copyProps = (to, from, except, desc) => {
    if (from && typeof from === "object" || typeof from === "function") {
      for (let key of __getOwnPropNames(from))
        if (!__hasOwnProp.call(to, key) && key !== except)
          __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
    }
    return to;
  };
  var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
  var __publicField = (obj, key, value) => __defNormalProp(obj, typeof key !== "symbol" ? key + "" : key, value);
  var __accessCheck = (obj, member, msg) => member.has(obj) || __typeError("Cannot " + msg);
  var __privateGet = (obj, member, getter) => (__accessCheck(obj, member, "read from private field"), getter ? getter.call(obj) : member.get(obj));
  var __privateAdd = (obj, member, value) => member.has(obj) ? __typeError("Cannot add the same private member more than once") : member instanceof WeakSet ? member.add(obj) : member.set(obj, value);
  var __privateSet = (obj, member, value, setter) => (__accessCheck(obj, member, "write to private field"), setter ? setter.call(obj, value) : member.set(obj, value), value);
  var __privateMethod = (obj, member, method) => (__accessCheck(obj, member, "access private method"), method);
  var __privateWrapper = (obj, member, setter, getter) => ({
    set _(value) {
      __privateSet(obj, member, value, setter);
    },
    get _() {
      return __privateGet(obj, member, getter);
    }
  });

  // js/emscripten.js
  var emscripten_exports = {};
  __export(emscripten_exports, {
    createGameImports: () => createGameImports
  });

  // js/heap.js
  var decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  var encoder = new TextEncoder();
  var _bytes, _offered;
  var Heap = class {
    /** @param {() => Uint8Array} bytes Gives the memory as it is now, since growth detaches every view. */
    constructor(bytes) {
      __privateAdd(this, _bytes);
      /** @type {Uint8Array[]} */
      __privateAdd(this, _offered, []);
      __privateSet(this, _bytes, bytes);
    }
    /**
     * @param {number} address
     * @param {number} size
     */
    copy(address, size) {
      return __privateGet(this, _bytes).call(this).slice(address >>> 0, (address >>> 0) + size);
    }
    /**
     * @param {number} address
     * @param {number} size
     */
    text(address, size) {
      return decoder.decode(this.copy(address, size));
    }
    /**
     * Sets something aside for the module, which makes room and calls `take`. Gives its size in bytes.
     * @param {Uint8Array | string} contents
     */
    offer(contents) {
      const bytes = typeof contents === "string" ? encoder.encode(contents) : contents;
      __privateGet(this, _offered).push(bytes);
      return bytes.length;
    }
    /**
     * Copies in the oldest offer.
     * @param {number} address
     */
    take(address) {
      __privateGet(this, _bytes).call(this).set(__privateGet(this, _offered).shift() ?? [], address >>> 0);
    }
  };
  _bytes = new WeakMap();
  _offered = new WeakMap();

  // js/audio-session.js
  var SESSION_TYPES = ["auto", "ambient", "playback", "transient", "transient-solo", "play-and-record"];
  function holdAudioSession(type, signal) {
    if (!SESSION_TYPES.includes(type)) {
      return `"audioSession" must be one of ${SESSION_TYPES.join(", ")}, not ${JSON.stringify(type)}; it is left alone`;
    }
    const session = globalThis.navigator?.audioSession;
    if (!session) return void 0;
    const before = session.type;
    session.type = type;
    signal.addEventListener("abort", () => session.type = before);
    return void 0;
  }

  // js/codecs.js
  var CODEC_NAMES = (
    /** @type {const} */
    ["wav", "flac", "mp3", "opus", "tracker"]
  );
  async function fetchCodec(library, runtime, modules, patience) {
    const wasm = await runtime.loadCodec(CODEC_NAMES[library], patience);
    const module = await WebAssembly.compile(wasm);
    modules.add(library, module);
    return { library, wasm, module };
  }

  // js/errors.js
  var FileTooLarge = class extends Error {
  };
  function describe(error) {
    return error instanceof Error ? error.message || error.name : String(error);
  }

  // js/piece-reader.js
  var PIECE_BYTES = 256 * 1024;
  var MOST_SPARE_BUFFERS = 4;
  var spareBuffers = [];
  function pieceReader({ body }) {
    if (!body) return async () => void 0;
    try {
      const reader = body.getReader({ mode: "byob" });
      let buffer = spareBuffers.pop() ?? new ArrayBuffer(PIECE_BYTES);
      return async () => {
        const { value, done } = await reader.read(new Uint8Array(buffer));
        if (value) buffer = value.buffer;
        if (done && value && spareBuffers.length < MOST_SPARE_BUFFERS) spareBuffers.push(buffer);
        return done ? void 0 : value;
      };
    } catch {
      const reader = body.getReader();
      let rest;
      return async () => {
        if (!rest?.length) rest = (await reader.read()).value;
        const piece = rest?.subarray(0, PIECE_BYTES);
        rest = rest?.subarray(PIECE_BYTES);
        return piece;
      };
    }
  }

  // js/waiting.js
  var STALL_MS = 1e4;
  var STALL_TICK_MS = 500;
  var FIRST_BACK_OFF_MS = 250;
  var LONGEST_BACK_OFF_MS = 8e3;
  var STALL_CAUSE = `nothing has arrived for ${STALL_MS / 1e3} s`;
  var channel;
  var waitingForTask = [];
  function nextTask() {
    const { port1, port2 } = channel ??= new MessageChannel();
    port1.onmessage ??= () => {
      waitingForTask.shift()?.();
      if (waitingForTask.length === 0) port1.onmessage = null;
    };
    port2.postMessage(0);
    return new Promise((resolve) => waitingForTask.push(resolve));
  }
  function watchForStall(onStall, isExcused) {
    let ticks = 0;
    const timer = setInterval(() => {
      if (isExcused?.()) ticks = 0;
      else if (++ticks === STALL_MS / STALL_TICK_MS) onStall();
    }, STALL_TICK_MS);
    return { reset: () => void (ticks = 0), stop: () => clearInterval(timer) };
  }
  function backOff(failures, signal) {
    const waitMs = Math.min(FIRST_BACK_OFF_MS * 2 ** (failures - 1), LONGEST_BACK_OFF_MS) * (1 - Math.random() / 4);
    return new Promise((resolve) => {
      const end = () => {
        clearTimeout(timer);
        globalThis.removeEventListener?.("online", end);
        signal?.removeEventListener("abort", end);
        resolve();
      };
      const timer = setTimeout(end, waitMs);
      globalThis.addEventListener?.("online", end);
      signal?.addEventListener("abort", end);
    });
  }

  // js/download.js
  var OVERLAP_BYTES = 1024;
  var CONNECTIONS_PER_SERVER = 6;
  var CHANGED = "it changed on the server during its download";
  var bodiesBeingRead = 0;
  var Setback = class extends Error {
  };
  function download(url, sink, options = {}) {
    return new Download(url, sink, options).run();
  }
  var _url, _sink, _options, _receivedBytes, _sizeBytes, _lengthBytes, _version, _mayUseRange, _hiddenAnswers, _isForbidden, _Download_instances, tryOnce_fn, requestRest_fn, knowsEndOf_fn, requestWhole_fn, explain_fn, acceptWhole_fn, readBody_fn, refuseBeyondLimit_fn;
  var Download = class {
    /**
     * @param {string} url
     * @param {FileSink} sink
     * @param {DownloadOptions} options
     */
    constructor(url, sink, options) {
      __privateAdd(this, _Download_instances);
      __privateAdd(this, _url);
      __privateAdd(this, _sink);
      __privateAdd(this, _options);
      __privateAdd(this, _receivedBytes, 0);
      /** @type {number | undefined} The file's size, if a server has told it truly. */
      __privateAdd(this, _sizeBytes);
      /** The latest Content-Length of a whole answer, which may be that of the compressed file. */
      __privateAdd(this, _lengthBytes, 0);
      /** @type {string | undefined} Of the answer that the bytes so far are from. */
      __privateAdd(this, _version);
      __privateAdd(this, _mayUseRange, true);
      __privateAdd(this, _hiddenAnswers, 0);
      __privateAdd(this, _isForbidden, false);
      __privateSet(this, _url, url);
      __privateSet(this, _sink, sink);
      __privateSet(this, _options, options);
    }
    async run() {
      const { signal } = __privateGet(this, _options);
      const noteViolation = ({ disposition, blockedURI }) => {
        __privateGet(this, _isForbidden) || __privateSet(this, _isForbidden, disposition === "enforce" && blockedURI === __privateGet(this, _url));
      };
      globalThis.document?.addEventListener("securitypolicyviolation", noteViolation);
      try {
        for (let failures = 0, cache = __privateGet(this, _options).cache; ; cache = "reload") {
          signal?.throwIfAborted();
          const bytesBefore = __privateGet(this, _receivedBytes);
          const setback = await __privateMethod(this, _Download_instances, tryOnce_fn).call(this, cache);
          if (setback === void 0) return;
          await nextTask();
          signal?.throwIfAborted();
          if (__privateGet(this, _isForbidden)) throw new Error("the page's content security policy forbids fetching it");
          __privateGet(this, _sink).onDelay(setback);
          failures = __privateGet(this, _receivedBytes) > bytesBefore ? 1 : failures + 1;
          await backOff(failures, signal);
        }
      } finally {
        globalThis.document?.removeEventListener("securitypolicyviolation", noteViolation);
      }
    }
  };
  _url = new WeakMap();
  _sink = new WeakMap();
  _options = new WeakMap();
  _receivedBytes = new WeakMap();
  _sizeBytes = new WeakMap();
  _lengthBytes = new WeakMap();
  _version = new WeakMap();
  _mayUseRange = new WeakMap();
  _hiddenAnswers = new WeakMap();
  _isForbidden = new WeakMap();
  _Download_instances = new WeakSet();
  tryOnce_fn = async function(cache) {
    const attempt = new AbortController();
    const abort = () => attempt.abort();
    __privateGet(this, _options).signal?.addEventListener("abort", abort);
    let isAnswered = false;
    const stall = watchForStall(abort, () => !isAnswered && bodiesBeingRead >= CONNECTIONS_PER_SERVER);
    try {
      const { signal } = attempt;
      const answer = await __privateMethod(this, _Download_instances, requestRest_fn).call(this, signal) ?? await __privateMethod(this, _Download_instances, requestWhole_fn).call(this, cache, signal);
      isAnswered = true;
      bodiesBeingRead++;
      stall.reset();
      await __privateMethod(this, _Download_instances, readBody_fn).call(this, answer, stall.reset);
      return void 0;
    } catch (error) {
      if (attempt.signal.aborted) return STALL_CAUSE;
      if (error instanceof Setback) return error.message;
      throw error;
    } finally {
      if (isAnswered) bodiesBeingRead--;
      stall.stop();
      __privateGet(this, _options).signal?.removeEventListener("abort", abort);
      abort();
    }
  };
  requestRest_fn = async function(signal) {
    const start = __privateGet(this, _receivedBytes) - OVERLAP_BYTES;
    if (start <= 0 || !__privateGet(this, _version) || !__privateGet(this, _mayUseRange)) return void 0;
    const headers = { range: `bytes=${start}-` };
    const response = await fetch(__privateGet(this, _url), { headers, cache: "no-store", signal }).catch(() => void 0);
    if (response?.status === 200) return __privateMethod(this, _Download_instances, acceptWhole_fn).call(this, response);
    if (response?.status === 206 && versionOf(response) === __privateGet(this, _version) && __privateMethod(this, _Download_instances, knowsEndOf_fn).call(this, response, start)) {
      __privateSet(this, _mayUseRange, false);
      return { response, start };
    }
    response?.body?.cancel().catch(() => {
    });
    return void 0;
  };
  /**
   * A server may send less of a range than was asked for, and another origin hides its Content-Range.
   * @param {Response} response
   * @param {number} start
   */
  knowsEndOf_fn = function(response, start) {
    const endBytes = start + Number(response.headers.get("content-length"));
    return totalBytesOf(response) > 0 || endBytes === __privateGet(this, _lengthBytes);
  };
  requestWhole_fn = async function(cache, signal) {
    const response = await fetch(__privateGet(this, _url), { cache, signal }).catch((error) => __privateMethod(this, _Download_instances, explain_fn).call(this, error, signal));
    __privateSet(this, _hiddenAnswers, 0);
    const { ok, status } = response;
    if (ok) return __privateMethod(this, _Download_instances, acceptWhole_fn).call(this, response);
    if (status === 404) throw new Error("no such file (HTTP 404)");
    const mayPass = status >= 500 || status === 408 || status === 429;
    throw new (mayPass ? Setback : Error)(`the server answered HTTP ${status}`);
  };
  explain_fn = async function(error, signal) {
    const { protocol, origin, username } = new URL(__privateGet(this, _url));
    const cause = protocol === "file:" ? "browsers cannot fetch from file://, so serve the page over http" : error;
    const message = `it could not be fetched (${describe(cause)})`;
    if (!protocol.startsWith("http") || username) throw new Error(message);
    const isHidden = origin !== globalThis.origin && await fetch(__privateGet(this, _url), { method: "HEAD", mode: "no-cors", cache: "no-store", signal }).then(
      ({ type }) => type === "opaque",
      () => false
    );
    __privateSet(this, _hiddenAnswers, isHidden ? __privateGet(this, _hiddenAnswers) + 1 : 0);
    if (!isHidden) throw new Setback(message);
    const mayPass = __privateGet(this, _hiddenAnswers) <= (__privateGet(this, _options).hiddenAnswersAllowed ?? 5);
    throw new (mayPass ? Setback : Error)("it could not be fetched (the answer has no CORS header for this page)");
  };
  /** @param {Response} response */
  acceptWhole_fn = function(response) {
    const { headers, type } = response;
    const lengthBytes = __privateSet(this, _lengthBytes, Number(headers.get("content-length")));
    __privateMethod(this, _Download_instances, refuseBeyondLimit_fn).call(this, lengthBytes);
    __privateGet(this, _options).signal?.throwIfAborted();
    __privateGet(this, _options).onAnswer?.(response);
    const isExact = lengthBytes > 0 && type !== "cors" && !headers.has("content-encoding");
    if (__privateGet(this, _sizeBytes) === void 0 && lengthBytes > 0) {
      if (isExact) __privateSet(this, _sizeBytes, lengthBytes);
      __privateGet(this, _sink).onSize(lengthBytes);
    } else if (isExact && lengthBytes !== __privateGet(this, _sizeBytes)) {
      throw new Error(CHANGED);
    }
    return { response, start: 0 };
  };
  readBody_fn = async function({ response, start }, onLife) {
    const isRange = start > 0;
    const mismatch = () => isRange ? new Setback("the server sent a wrong range") : new Error(CHANGED);
    const readPiece = pieceReader(response);
    const read = () => readPiece().catch((error) => Promise.reject(new Setback(`its download broke off (${describe(error)})`)));
    let place = start;
    for (let piece; piece = await read(); place += piece.length) {
      onLife();
      __privateGet(this, _options).signal?.throwIfAborted();
      const old = piece.subarray(0, __privateGet(this, _receivedBytes) - place);
      if (old.length > 0 && !__privateGet(this, _sink).holds(place, old)) throw mismatch();
      if (old.length < piece.length) {
        __privateSet(this, _receivedBytes, place + piece.length);
        __privateMethod(this, _Download_instances, refuseBeyondLimit_fn).call(this, __privateGet(this, _receivedBytes));
        __privateSet(this, _version, versionOf(response));
        __privateGet(this, _mayUseRange) || __privateSet(this, _mayUseRange, isRange);
        __privateGet(this, _sink).onBytes(piece.subarray(old.length));
      }
      await nextTask();
    }
    __privateGet(this, _options).signal?.throwIfAborted();
    if (place < __privateGet(this, _receivedBytes)) throw mismatch();
    if (place < (__privateGet(this, _sizeBytes) ?? totalBytesOf(response))) throw new Setback("its download broke off");
  };
  /** @param {number} bytes */
  refuseBeyondLimit_fn = function(bytes) {
    if (bytes > (__privateGet(this, _options).maxBytes ?? Infinity)) throw new FileTooLarge();
  };
  function totalBytesOf({ headers }) {
    return Number(headers.get("content-range")?.split("/")[1]);
  }
  function versionOf({ headers }) {
    return headers.get("etag") ?? headers.get("last-modified") ?? void 0;
  }

  // js/fetcher.js
  var FULL_URL = /^(([a-z][a-z\d+.-]*:)?\/\/|blob:|data:)/i;
  var URL_WITH_NO_FOLDER = /^(blob|data):/;
  var LONGEST_DATA_URL = 60;
  var _bank, _baseUrl, _resolveUrl, _bankUrl, _bankAnswer, _urlsByPath, _Fetcher_instances, findBesideBank_fn;
  var Fetcher = class {
    /**
     * @param {string} bank Its URL, as the game gave it.
     * @param {string} baseUrl What that is relative to.
     * @param {Runtime['resolveUrl']} resolveUrl
     */
    constructor(bank, baseUrl, resolveUrl) {
      __privateAdd(this, _Fetcher_instances);
      __privateAdd(this, _bank);
      __privateAdd(this, _baseUrl);
      __privateAdd(this, _resolveUrl);
      /** @type {string | undefined} Where the bank was last found, which a redirect may decide. */
      __privateAdd(this, _bankUrl);
      /** @type {Promise<void> | undefined} Resolves once the latest request for the bank has an answer, or has none. */
      __privateAdd(this, _bankAnswer);
      /** @type {Map<string, string>} */
      __privateAdd(this, _urlsByPath, /* @__PURE__ */ new Map());
      __privateSet(this, _bank, bank);
      __privateSet(this, _baseUrl, baseUrl);
      __privateSet(this, _resolveUrl, resolveUrl);
    }
    /**
     * @param {string} path
     * @param {FileSink} sink
     * @param {{maxBytes: number, signal: AbortSignal}} limits
     */
    async read(path, sink, limits) {
      const isBank = path === __privateGet(this, _bank);
      const url = isBank || FULL_URL.test(path) ? new URL(path, __privateGet(this, _baseUrl)).href : await __privateMethod(this, _Fetcher_instances, findBesideBank_fn).call(this, path);
      const cache = __privateGet(this, _urlsByPath).has(path) ? "no-cache" : "default";
      __privateGet(this, _urlsByPath).set(path, url);
      if (!isBank || URL_WITH_NO_FOLDER.test(url)) return download(url, sink, { ...limits, cache });
      __privateGet(this, _bankUrl) ?? __privateSet(this, _bankUrl, url);
      let stopWaiting = () => {
      };
      __privateSet(this, _bankAnswer, new Promise((resolve) => stopWaiting = resolve));
      const onAnswer = (response) => {
        __privateSet(this, _bankUrl, response.redirected ? response.url : url);
        stopWaiting();
      };
      const onDelay = (cause) => {
        stopWaiting();
        sink.onDelay(cause);
      };
      return download(url, { ...sink, onDelay }, { ...limits, cache, onAnswer }).finally(stopWaiting);
    }
    /**
     * What was last requested for a path, for messages.
     * @param {string} path
     */
    urlOf(path) {
      const url = __privateGet(this, _urlsByPath).get(path);
      return url?.startsWith("data:") ? `${url.slice(0, LONGEST_DATA_URL)}...` : url;
    }
  };
  _bank = new WeakMap();
  _baseUrl = new WeakMap();
  _resolveUrl = new WeakMap();
  _bankUrl = new WeakMap();
  _bankAnswer = new WeakMap();
  _urlsByPath = new WeakMap();
  _Fetcher_instances = new WeakSet();
  findBesideBank_fn = async function(path) {
    var _a;
    await __privateGet(this, _bankAnswer);
    const base = __privateGet(this, _bankUrl) ?? __privateGet(this, _baseUrl);
    const { href } = new URL(path.split("/").map(encodeURIComponent).join("/"), base);
    try {
      return new URL(await ((_a = __privateGet(this, _resolveUrl)) == null ? void 0 : _a.call(this, path, href)) ?? href, base).href;
    } catch (error) {
      throw new Error(`"resolveUrl" failed (${describe(error)})`, { cause: error });
    }
  };

  // js/loads.js
  var _platform, _files, _heap, _tell, _running;
  var Loads = class {
    /**
     * @param {number} platform Its address.
     * @param {FileSource} files
     * @param {Heap} heap
     * @param {(news: (core: CoreExports) => void) => void} tell Calls the core, unless it has closed.
     */
    constructor(platform, files, heap, tell) {
      __privateAdd(this, _platform);
      __privateAdd(this, _files);
      __privateAdd(this, _heap);
      __privateAdd(this, _tell);
      /** @type {Map<number, AbortController>} */
      __privateAdd(this, _running, /* @__PURE__ */ new Map());
      __privateSet(this, _platform, platform);
      __privateSet(this, _files, files);
      __privateSet(this, _heap, heap);
      __privateSet(this, _tell, tell);
    }
    /**
     * @param {number} id
     * @param {string} path
     * @param {number} maxBytes
     */
    async start(id, path, maxBytes) {
      const [platform, heap] = [__privateGet(this, _platform), __privateGet(this, _heap)];
      const controller = new AbortController();
      const { signal } = controller;
      __privateGet(this, _running).set(id, controller);
      const tell = (news) => signal.aborted || __privateGet(this, _tell).call(this, news);
      const sink = {
        onSize: (bytes) => tell((core) => core.segue_web_file_sized(platform, id, bytes)),
        onBytes: (piece) => tell((core) => core.segue_web_file_grew(platform, id, heap.offer(piece))),
        onDelay: (cause) => tell((core) => core.segue_web_file_delayed(platform, id, heap.offer(cause))),
        holds(start, piece) {
          let isSame = false;
          tell((core) => isSame = core.segue_web_file_holds(platform, id, start, heap.offer(piece)) !== 0);
          return isSame;
        }
      };
      let ending = (core) => core.segue_web_file_ended(platform, id);
      try {
        await void 0;
        signal.throwIfAborted();
        await __privateGet(this, _files).read(path, sink, { maxBytes, signal });
      } catch (error) {
        ending = (core) => error instanceof FileTooLarge ? core.segue_web_file_too_large(platform, id) : core.segue_web_file_failed(platform, id, heap.offer(describe(error)));
      }
      if (__privateGet(this, _running).get(id) === controller) __privateGet(this, _running).delete(id);
      tell(ending);
    }
    /** @param {number} id */
    cancel(id) {
      __privateGet(this, _running).get(id)?.abort();
      __privateGet(this, _running).delete(id);
    }
    close() {
      for (const id of __privateGet(this, _running).keys()) this.cancel(id);
    }
  };
  _platform = new WeakMap();
  _files = new WeakMap();
  _heap = new WeakMap();
  _tell = new WeakMap();
  _running = new WeakMap();

  // js/own-files.js
  async function downloadWhole(url, { signal, onDelay }, cache) {
    let [bytes, size] = [new Uint8Array(), 0];
    const sink = {
      onSize() {
      },
      onBytes(piece) {
        if (size + piece.length > bytes.length) {
          const larger = new Uint8Array(2 * (size + piece.length));
          larger.set(bytes);
          bytes = larger;
        }
        bytes.set(piece, size);
        size += piece.length;
      },
      holds: (start, piece) => piece.every((byte, index) => byte === bytes[start + index]),
      onDelay: (cause) => onDelay(String(url), cause)
    };
    await download(new URL(url, globalThis.document?.baseURI).href, sink, { signal, cache, hiddenAnswersAllowed: 1 });
    return bytes.buffer.slice(0, size);
  }
  async function fetchModule(url, patience) {
    try {
      const bytes = await downloadWhole(url, patience);
      if (new TextDecoder().decode(bytes.slice(0, 4)) !== "\0asm") throw new Error("it is not WebAssembly");
      return bytes;
    } catch (error) {
      throw new Error(`${url}: ${describe(error)}`, { cause: error });
    }
  }
  async function addWorklet(context, url, { signal, onDelay }) {
    let lastCause;
    for (let tries = 0, wasServedAtOnce = false; ; tries++) {
      const { cause, hasStalled } = await tryToAdd(context, tries === 0 ? String(url) : `${url}#${tries}`);
      if (cause === void 0) {
        if (lastCause) onDelay(String(url), lastCause);
        return;
      }
      const failure = new Error(`${url}: ${cause}`);
      if (hasStalled) onDelay(String(url), cause);
      else if (wasServedAtOnce || String(url).startsWith("blob:")) throw failure;
      lastCause = cause;
      wasServedAtOnce = true;
      const noteDelay = (...delay) => {
        wasServedAtOnce = false;
        onDelay(...delay);
      };
      await downloadWhole(url, { signal, onDelay: noteDelay }, "reload").catch(() => Promise.reject(failure));
    }
  }
  function tryToAdd(context, url) {
    return new Promise((resolve) => {
      const adding = context.audioWorklet.addModule(url);
      const end = (outcome) => {
        stall.stop();
        resolve(outcome);
      };
      const stall = watchForStall(() => end({ cause: STALL_CAUSE, hasStalled: true }));
      adding.then(
        () => end({}),
        (error) => end({ cause: `it could not be loaded (${describe(error)})` })
      );
    });
  }
  function reportingOnce(report, signal) {
    const reported = /* @__PURE__ */ new Set();
    return {
      signal,
      onDelay(path, cause) {
        if (reported.has(path) || signal?.aborted) return;
        reported.add(path);
        report({ severity: "warning", code: "network", path, message: `${path}: ${cause}; trying again` });
      }
    };
  }

  // js/page-events.js
  var GESTURES = ["pointerdown", "pointerup", "mousedown", "click", "touchend", "keydown", "keyup"];
  var FOCUS_CHANGES = ["focus", "blur", "visibilitychange", "pageshow"];
  function listenToPage(types, listener, signal) {
    for (const type of types)
      globalThis.window?.addEventListener(type, listener, { capture: true, passive: true, signal });
  }
  function permitsSound({ isTrusted, type }) {
    return isTrusted && (navigator.userActivation?.isActive ?? (type === "click" || type === "touchend"));
  }
  function onChanceToStart(tryToStart, signal) {
    listenToPage([...GESTURES, "gamepadconnected"], (event) => tryToStart(permitsSound(event)), signal);
    listenToPage(FOCUS_CHANGES, () => document.hidden || tryToStart(false), signal);
  }
  function gamepadMayUnlock() {
    try {
      const pads = Array.from(navigator.getGamepads());
      return pads.some(
        (pad) => pad && (navigator.userActivation?.isActive || pad.buttons.some(({ pressed }) => pressed))
      );
    } catch {
      return false;
    }
  }
  function onFocusChange(listener, signal) {
    let wasFocused = true;
    const note = (isFocused) => isFocused !== wasFocused && listener(wasFocused = isFocused);
    const check = () => note(!document.hidden && document.hasFocus());
    listenToPage(FOCUS_CHANGES, check, signal);
    if (globalThis.document) queueMicrotask(check);
    const takeFocus = ({ isTrusted }) => {
      if (!isTrusted || document.hasFocus()) return;
      window.focus();
      note(true);
    };
    listenToPage(["pointerdown", "touchend"], takeFocus, signal);
  }

  // js/settings-journal.js
  var _copyKey, _unsavedKey, _unsaved, _SettingsJournal_instances, readShared_fn;
  var SettingsJournal = class {
    /** @param {string} key */
    constructor(key) {
      __privateAdd(this, _SettingsJournal_instances);
      __privateAdd(this, _copyKey);
      __privateAdd(this, _unsavedKey);
      /** @type {Record<string, unknown>} This page's own, for where there is no localStorage. */
      __privateAdd(this, _unsaved, {});
      __privateSet(this, _copyKey, `${key}.copy`);
      __privateSet(this, _unsavedKey, `${key}.unsaved`);
    }
    readCopy() {
      return withLocalStorage((storage) => storage.getItem(__privateGet(this, _copyKey))) ?? void 0;
    }
    /** @param {string | undefined} text */
    writeCopy(text) {
      replaceItem(__privateGet(this, _copyKey), text);
    }
    /** A JSON object, or nothing if every change is saved. */
    readUnsaved() {
      return toJsonIfAny({ ...__privateMethod(this, _SettingsJournal_instances, readShared_fn).call(this), ...__privateGet(this, _unsaved) });
    }
    /** @param {string} changes A JSON object. */
    add(changes) {
      Object.assign(__privateGet(this, _unsaved), JSON.parse(changes));
      replaceItem(__privateGet(this, _unsavedKey), this.readUnsaved());
    }
    /**
     * Forgets each change that has been written, since writing it again later could undo another tab's.
     * @param {string | undefined} written What `readUnsaved` gave. Changes made since then stay.
     */
    confirm(written) {
      const values = JSON.parse(written ?? "{}");
      const rest = (changes) => Object.fromEntries(Object.entries(changes).filter(([key, now]) => now !== values[key]));
      __privateSet(this, _unsaved, rest(__privateGet(this, _unsaved)));
      replaceItem(__privateGet(this, _unsavedKey), toJsonIfAny(rest({ ...__privateMethod(this, _SettingsJournal_instances, readShared_fn).call(this), ...__privateGet(this, _unsaved) })));
    }
  };
  _copyKey = new WeakMap();
  _unsavedKey = new WeakMap();
  _unsaved = new WeakMap();
  _SettingsJournal_instances = new WeakSet();
  /** @returns {Record<string, unknown> | undefined} Those of all tabs, and of earlier visits. */
  readShared_fn = function() {
    return withLocalStorage((storage) => JSON.parse(storage.getItem(__privateGet(this, _unsavedKey)) ?? "{}"));
  };
  function toJsonIfAny(changes) {
    return Object.keys(changes).length > 0 ? JSON.stringify(changes) : void 0;
  }
  function replaceItem(key, text) {
    withLocalStorage((storage) => {
      storage.removeItem(key);
      if (text !== void 0) storage.setItem(key, text);
    });
  }
  function withLocalStorage(action) {
    try {
      return action(window.localStorage);
    } catch {
      return void 0;
    }
  }

  // js/settings-store.js
  var DATABASE = "segue";
  var STORE = "settings";
  var OPENING_PATIENCE_MS = 2e3;
  var OVERDUE_MS = 1e4;
  var PATIENCE_STEP_MS = 100;
  var _key, _journal, _reading, _core, _connection, _SettingsStore_instances, flush_fn, report_fn, transact_fn;
  var SettingsStore = class {
    /** @param {string} game */
    constructor(game) {
      __privateAdd(this, _SettingsStore_instances);
      /** The stored text as it was on opening. Until IndexedDB has answered, it is the copy's. */
      __publicField(this, "text");
      /** The changes that an earlier visit had no time to write into `text`. */
      __publicField(this, "unsavedOnOpening");
      /** True until IndexedDB has answered, or has had its time. Then `ready` resolves. */
      __publicField(this, "isProvisional", true);
      __publicField(this, "ready");
      __privateAdd(this, _key);
      __privateAdd(this, _journal);
      __privateAdd(this, _reading);
      /** @type {SettingsCore | undefined} */
      __privateAdd(this, _core);
      /** @type {Promise<IDBDatabase> | undefined} */
      __privateAdd(this, _connection);
      __privateSet(this, _key, `${game}/settings.json`);
      __privateSet(this, _journal, new SettingsJournal(`${DATABASE}/${__privateGet(this, _key)}`));
      this.text = __privateGet(this, _journal).readCopy();
      this.unsavedOnOpening = __privateGet(this, _journal).readUnsaved();
      __privateSet(this, _reading, __privateMethod(this, _SettingsStore_instances, transact_fn).call(this, "readonly", () => {
      }).then((text) => __privateGet(this, _journal).writeCopy(this.text = text)));
      this.ready = settlesWithin(__privateGet(this, _reading), OPENING_PATIENCE_MS).then(() => void (this.isProvisional = false));
    }
    /** @param {SettingsCore} core Hears what has become of the reading, but not before this returns. */
    async attach(core) {
      __privateSet(this, _core, core);
      if (this.unsavedOnOpening) void __privateMethod(this, _SettingsStore_instances, flush_fn).call(this, core);
      const hasCopy = Boolean(this.text ?? this.unsavedOnOpening);
      const fallback = hasCopy ? "using its copy in localStorage" : "using the default settings";
      await this.ready;
      core.onAnswer();
      if (!await settlesWithin(__privateGet(this, _reading), OVERDUE_MS - OPENING_PATIENCE_MS)) {
        __privateMethod(this, _SettingsStore_instances, report_fn).call(this, "warning", `no answer in ${OVERDUE_MS / 1e3} s; ${fallback} until it comes`);
      }
      await __privateGet(this, _reading).then(
        core.onAnswer,
        (error) => __privateMethod(this, _SettingsStore_instances, report_fn).call(this, "error", `it cannot be read (${describe(error)}); ${fallback}`)
      );
    }
    /** @param {string} changes A JSON object. */
    async save(changes) {
      __privateGet(this, _journal).add(changes);
      if (__privateGet(this, _core) && await __privateMethod(this, _SettingsStore_instances, flush_fn).call(this, __privateGet(this, _core))) __privateGet(this, _core).onSaved();
    }
    /** Saves that have been asked for still finish. */
    close() {
      __privateGet(this, _connection)?.then((database) => database.close()).catch(() => {
      });
    }
  };
  _key = new WeakMap();
  _journal = new WeakMap();
  _reading = new WeakMap();
  _core = new WeakMap();
  _connection = new WeakMap();
  _SettingsStore_instances = new WeakSet();
  flush_fn = async function(core) {
    let changes;
    let merged;
    const writing = __privateMethod(this, _SettingsStore_instances, transact_fn).call(this, "readwrite", (store, stored) => {
      changes = __privateGet(this, _journal).readUnsaved();
      if (!changes) return;
      merged = core.merge(stored, changes);
      if (merged.storedWasDamaged) store.put(stored, `${__privateGet(this, _key)}.bad`);
      store.put(merged.json, __privateGet(this, _key));
    });
    if (!await settlesWithin(writing, OVERDUE_MS)) {
      __privateMethod(this, _SettingsStore_instances, report_fn).call(this, "error", "it could not be saved (IndexedDB does not answer)");
    }
    try {
      await writing;
    } catch (error) {
      __privateMethod(this, _SettingsStore_instances, report_fn).call(this, "error", `it could not be saved (${describe(error)})`);
      return false;
    }
    if (merged) __privateGet(this, _journal).writeCopy(merged.json);
    if (merged?.storedWasDamaged) __privateMethod(this, _SettingsStore_instances, report_fn).call(this, "warning", `it was damaged, and is kept as ${__privateGet(this, _key)}.bad`);
    __privateGet(this, _journal).confirm(changes);
    return true;
  };
  /**
   * @param {'warning' | 'error'} severity
   * @param {string} what
   */
  report_fn = function(severity, what) {
    const path = `IndexedDB:${__privateGet(this, _key)}`;
    __privateGet(this, _core)?.report({ severity, code: "settings", path, message: `${path}: ${what}` });
  };
  transact_fn = async function(mode, change) {
    const begin = async () => (await (__privateGet(this, _connection) ?? __privateSet(this, _connection, connect()))).transaction(STORE, mode);
    const transaction = await begin().catch(() => {
      __privateSet(this, _connection, void 0);
      return begin();
    });
    return new Promise((resolve, reject) => {
      const store = transaction.objectStore(STORE);
      const request = store.get(__privateGet(this, _key));
      const stored = () => request.result === void 0 ? void 0 : String(request.result);
      request.onsuccess = () => {
        try {
          change(store, stored());
        } catch (error) {
          reject(error);
          transaction.abort();
        }
      };
      transaction.oncomplete = () => resolve(stored());
      transaction.onabort = () => reject(transaction.error ?? new Error("the transaction was aborted"));
      giveUpOnLeaving(transaction, () => resolve(__privateMethod(this, _SettingsStore_instances, transact_fn).call(this, mode, change)));
    });
  };
  function giveUpOnLeaving(transaction, onReturn) {
    const open = new AbortController();
    for (const end of ["complete", "abort"]) transaction.addEventListener(end, () => open.abort());
    const onLeaving = ({ persisted }) => {
      if (!persisted) return;
      try {
        transaction.abort();
      } catch {
        return;
      }
      transaction.onabort = null;
      addEventListener("pageshow", onReturn, { once: true });
    };
    addEventListener("pagehide", onLeaving, { signal: open.signal });
  }
  function settlesWithin(promise, ms) {
    return new Promise((resolve) => {
      const finish = (hasSettled) => {
        clearInterval(timer);
        resolve(hasSettled);
      };
      const timer = setInterval(() => (ms -= PATIENCE_STEP_MS) <= 0 && finish(false), PATIENCE_STEP_MS);
      promise.catch(() => {
      }).then(() => finish(true));
    });
  }
  function connect() {
    return new Promise((resolve, reject) => {
      if (!globalThis.indexedDB) throw new Error("there is no IndexedDB here");
      const request = indexedDB.open(DATABASE);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        request.result.onversionchange = () => request.result.close();
        resolve(request.result);
      };
    });
  }

  // js/engine-connection.js
  async function makeWorkletNode(context, worklet, engine) {
    const [wasm] = await Promise.all([engine, worklet]);
    const node = new AudioWorkletNode(context, "segue", {
      numberOfInputs: 0,
      outputChannelCount: [2],
      processorOptions: { wasm }
    });
    return { node, port: node.port };
  }
  var closedPort;
  function discard(buffer) {
    if (!closedPort) (closedPort = new MessageChannel().port1).close();
    closedPort.postMessage(0, [buffer]);
  }
  var _engine, _waiting, _isClosed, _listener, _EngineConnection_instances, attach_fn, receive_fn;
  var EngineConnection = class {
    /**
     * @param {Promise<EngineNode>} engine
     * @param {AudioNode} destination
     * @param {ConnectionListener} listener Hears nothing after `close`.
     */
    constructor(engine, destination, listener) {
      __privateAdd(this, _EngineConnection_instances);
      /** @type {EngineNode | undefined} */
      __privateAdd(this, _engine);
      /** @type {ToEngine[]} */
      __privateAdd(this, _waiting, []);
      __privateAdd(this, _isClosed, false);
      __privateAdd(this, _listener);
      __privateSet(this, _listener, listener);
      engine.then((made) => __privateMethod(this, _EngineConnection_instances, attach_fn).call(this, made, destination)).catch((error) => __privateMethod(this, _EngineConnection_instances, receive_fn).call(this, { failure: describe(error), hadStarted: false }));
    }
    get isAttached() {
      return __privateGet(this, _engine) !== void 0;
    }
    /** @param {ToEngine} message */
    post(message) {
      if (__privateGet(this, _engine)) {
        const pieces = typeof message === "object" && "call" in message && message.asset || [];
        const buffers = pieces.map(({ buffer }) => buffer);
        try {
          __privateGet(this, _engine).port.postMessage(message, buffers);
        } catch (error) {
          if (!(Object(message).code instanceof WebAssembly.Module)) throw error;
        }
      } else if (!__privateGet(this, _isClosed)) {
        __privateGet(this, _waiting).push(message);
      }
    }
    /**
     * Compiling on the audio thread would make it late, so a codec goes as a compiled module. Its bytes follow for a
     * browser that cannot pass that on, such as Chromium, which finds the page's compiled code by them.
     * @param {FetchedCodec} codec
     */
    postCodec({ library, module, wasm }) {
      this.post({ library, code: module });
      this.post({ library, code: wasm });
    }
    close() {
      this.post("close");
      __privateGet(this, _engine)?.node.disconnect();
      __privateGet(this, _engine)?.port.close();
      __privateSet(this, _engine, void 0);
      __privateSet(this, _waiting, []);
      __privateSet(this, _isClosed, true);
    }
  };
  _engine = new WeakMap();
  _waiting = new WeakMap();
  _isClosed = new WeakMap();
  _listener = new WeakMap();
  _EngineConnection_instances = new WeakSet();
  /**
   * @param {EngineNode} engine
   * @param {AudioNode} destination
   */
  attach_fn = function(engine, destination) {
    __privateSet(this, _engine, engine);
    if (__privateGet(this, _isClosed)) {
      this.close();
      return;
    }
    engine.port.onmessage = ({ data }) => __privateMethod(this, _EngineConnection_instances, receive_fn).call(this, data);
    const onprocessorerror = () => __privateMethod(this, _EngineConnection_instances, receive_fn).call(this, { failure: "the browser stopped it", hadStarted: true });
    Object.assign(engine.node, { onprocessorerror });
    for (const message of __privateGet(this, _waiting).splice(0)) this.post(message);
    engine.node.connect(destination);
  };
  /** @param {FromEngine} message */
  receive_fn = function(message) {
    if (__privateGet(this, _isClosed)) return;
    if ("report" in message) {
      this.post("ready");
      __privateGet(this, _listener).onReport(message);
    } else if ("spent" in message) {
      discard(message.spent);
    } else {
      if (message.hadStarted) __privateGet(this, _listener).onDeath(message.failure);
      else __privateGet(this, _listener).onUnavailable(message.failure);
    }
  };

  // js/heard-clock.js
  var JITTER_SECONDS = 0.1;
  var SMOOTHING_SECONDS = 0.25;
  var ASSUMED_LATENCY_SECONDS = 0.04;
  function mayAskForLatency() {
    return !/\(X11;.* Firefox\//.test(navigator.userAgent);
  }
  var _context, _mayAsk, _aheadOfPageSeconds, _lastReadSeconds, _HeardClock_instances, read_fn;
  var HeardClock = class {
    /** @param {AudioContext} context */
    constructor(context) {
      __privateAdd(this, _HeardClock_instances);
      __privateAdd(this, _context);
      __privateAdd(this, _mayAsk, mayAskForLatency());
      __privateAdd(this, _aheadOfPageSeconds, -Infinity);
      __privateAdd(this, _lastReadSeconds, 0);
      __privateSet(this, _context, context);
    }
    seconds() {
      const now = performance.now() / 1e3;
      const ahead = __privateMethod(this, _HeardClock_instances, read_fn).call(this, now) - now;
      const error = ahead - __privateGet(this, _aheadOfPageSeconds);
      if (Math.abs(error) > JITTER_SECONDS || __privateGet(this, _context).state !== "running") {
        __privateSet(this, _aheadOfPageSeconds, ahead);
      } else {
        __privateSet(this, _aheadOfPageSeconds, __privateGet(this, _aheadOfPageSeconds) + error * Math.min(1, (now - __privateGet(this, _lastReadSeconds)) / SMOOTHING_SECONDS));
      }
      __privateSet(this, _lastReadSeconds, now);
      return now + __privateGet(this, _aheadOfPageSeconds);
    }
  };
  _context = new WeakMap();
  _mayAsk = new WeakMap();
  _aheadOfPageSeconds = new WeakMap();
  _lastReadSeconds = new WeakMap();
  _HeardClock_instances = new WeakSet();
  /** @param {number} now */
  read_fn = function(now) {
    const context = __privateGet(this, _context);
    if (!__privateGet(this, _mayAsk)) return context.currentTime - ASSUMED_LATENCY_SECONDS;
    const { contextTime, performanceTime } = context.getOutputTimestamp();
    if (!contextTime || !performanceTime) return context.currentTime - (context.outputLatency ?? 0);
    const undivided = contextTime * context.sampleRate;
    const isDivided = Math.abs(undivided - context.currentTime) < Math.abs(contextTime - context.currentTime);
    const ageSeconds = Math.max(0, now - performanceTime / 1e3);
    return Math.min(context.currentTime, (isDivided ? undivided : contextTime) + ageSeconds);
  };

  // js/speakers.js
  var TICK_MS = 100;
  var TICKS_UNTIL_REBUILD = 20;
  var TICKS_UNTIL_RECOVERED = 100;
  var TICKS_UNTIL_NO_DEVICE = 50;
  var TICKS_UNTIL_STUCK = 10;
  var OUTPUT_STATE = { opening: 0, locked: 1, running: 2, missing: 3 };
  var _runtime, _listener2, _life, _patienceWithFiles, _context2, _connection2, _engineBytes, _latest, _clock, _codecs, _usesWorklet, _heardFrame, _recentRebuilds, _ticksSinceRebuild, _ticksSinceReport, _timeAtLastTick, _ticksSinceGesture, _Speakers_instances, ownsContext_get, patience_get, awaitStart_fn, report_fn2, _onStateChange, openContext_fn, closeContext_fn, connect_fn, rebuild_fn, leaveWorklet_fn;
  var Speakers = class {
    /**
     * @param {Runtime} runtime
     * @param {SpeakersListener} listener
     * @param {string} [whyNoWorklet] Mixes on the main thread from the start.
     */
    constructor(runtime, listener, whyNoWorklet) {
      __privateAdd(this, _Speakers_instances);
      __privateAdd(this, _runtime);
      __privateAdd(this, _listener2);
      __privateAdd(this, _life, new AbortController());
      __privateAdd(this, _patienceWithFiles);
      /** @type {AudioContext | undefined} */
      __privateAdd(this, _context2);
      /** @type {EngineConnection | undefined} */
      __privateAdd(this, _connection2);
      /** @type {Promise<ArrayBuffer> | undefined} */
      __privateAdd(this, _engineBytes);
      /** @type {EngineReport | undefined} */
      __privateAdd(this, _latest);
      /** @type {HeardClock | undefined} */
      __privateAdd(this, _clock);
      /** @type {FetchedCodec[]} */
      __privateAdd(this, _codecs, []);
      __privateAdd(this, _usesWorklet, true);
      __privateAdd(this, _heardFrame, 0);
      __privateAdd(this, _recentRebuilds, 0);
      __privateAdd(this, _ticksSinceRebuild, 0);
      __privateAdd(this, _ticksSinceReport, 0);
      __privateAdd(this, _timeAtLastTick, 0);
      /** @type {number | undefined} Since the first gesture that should have started the context, and has not. */
      __privateAdd(this, _ticksSinceGesture);
      __privateAdd(this, _onStateChange, () => {
        if (__privateGet(this, _context2)?.state === "running") __privateSet(this, _ticksSinceGesture, void 0);
        __privateGet(this, _listener2).onStateChange();
      });
      __privateSet(this, _runtime, runtime);
      __privateSet(this, _listener2, listener);
      __privateSet(this, _patienceWithFiles, reportingOnce(listener.onProblem, __privateGet(this, _life).signal));
      __privateMethod(this, _Speakers_instances, openContext_fn).call(this);
      if (!__privateGet(this, _context2)) return;
      const cause = whyNoWorklet ?? (__privateGet(this, _context2).audioWorklet ? void 0 : "an AudioWorklet needs https or localhost");
      if (cause) queueMicrotask(() => __privateMethod(this, _Speakers_instances, leaveWorklet_fn).call(this, cause));
      else __privateMethod(this, _Speakers_instances, connect_fn).call(this);
    }
    get state() {
      const state = __privateGet(this, _context2)?.state ?? "closed";
      if (state === "closed") return __privateGet(this, _Speakers_instances, ownsContext_get) && __privateGet(this, _context2) ? OUTPUT_STATE.opening : OUTPUT_STATE.missing;
      if (state === "running") return __privateGet(this, _latest) ? OUTPUT_STATE.running : OUTPUT_STATE.opening;
      return (__privateGet(this, _ticksSinceGesture) ?? 0) >= TICKS_UNTIL_NO_DEVICE ? OUTPUT_STATE.missing : OUTPUT_STATE.locked;
    }
    get context() {
      return __privateGet(this, _context2);
    }
    get sampleRate() {
      return __privateGet(this, _context2)?.sampleRate ?? 48e3;
    }
    get load() {
      return __privateGet(this, _latest)?.load ?? 0;
    }
    /** The engine's frame that is at the speakers now. */
    get heardFrame() {
      if (__privateGet(this, _clock) && __privateGet(this, _latest)) {
        const frame = Math.floor((__privateGet(this, _clock).seconds() - __privateGet(this, _latest).originSeconds) * this.sampleRate);
        __privateSet(this, _heardFrame, Math.max(__privateGet(this, _heardFrame), frame));
      }
      return __privateGet(this, _heardFrame);
    }
    /** @param {ToEngine} message */
    post(message) {
      __privateGet(this, _connection2)?.post(message);
    }
    /** @param {FetchedCodec} codec For this engine, and any that replaces it. */
    addCodec(codec) {
      __privateGet(this, _codecs).push(codec);
      __privateGet(this, _connection2)?.postCodec(codec);
    }
    /** @param {boolean} isPermitted By a gesture, so that something is wrong if it does not start. */
    tryToStart(isPermitted) {
      __privateGet(this, _context2)?.resume().catch(() => {
      });
      if (isPermitted) __privateGet(this, _ticksSinceGesture) ?? __privateSet(this, _ticksSinceGesture, 0);
    }
    tick() {
      const context = __privateGet(this, _context2);
      if (!context) return;
      const isFrozen = context.currentTime === __privateGet(this, _timeAtLastTick);
      __privateSet(this, _timeAtLastTick, context.currentTime);
      if (++__privateWrapper(this, _ticksSinceRebuild)._ >= TICKS_UNTIL_RECOVERED + __privateGet(this, _Speakers_instances, patience_get)) __privateSet(this, _recentRebuilds, 0);
      if (context.state === "running") {
        if (__privateGet(this, _connection2)?.isAttached && ++__privateWrapper(this, _ticksSinceReport)._ >= __privateGet(this, _Speakers_instances, patience_get)) {
          __privateMethod(this, _Speakers_instances, rebuild_fn).call(this, isFrozen ? "the audio clock froze" : "the audio engine stopped answering", isFrozen);
        }
      } else if (context.state === "closed") {
        if (__privateGet(this, _Speakers_instances, ownsContext_get)) __privateMethod(this, _Speakers_instances, rebuild_fn).call(this, "the browser closed the audio context", true);
      } else if (__privateGet(this, _ticksSinceGesture) !== void 0) {
        __privateMethod(this, _Speakers_instances, awaitStart_fn).call(this, context, ++__privateWrapper(this, _ticksSinceGesture)._);
      }
    }
    close() {
      __privateGet(this, _life).abort();
      __privateGet(this, _connection2)?.close();
      __privateSet(this, _connection2, void 0);
      __privateMethod(this, _Speakers_instances, closeContext_fn).call(this);
    }
  };
  _runtime = new WeakMap();
  _listener2 = new WeakMap();
  _life = new WeakMap();
  _patienceWithFiles = new WeakMap();
  _context2 = new WeakMap();
  _connection2 = new WeakMap();
  _engineBytes = new WeakMap();
  _latest = new WeakMap();
  _clock = new WeakMap();
  _codecs = new WeakMap();
  _usesWorklet = new WeakMap();
  _heardFrame = new WeakMap();
  _recentRebuilds = new WeakMap();
  _ticksSinceRebuild = new WeakMap();
  _ticksSinceReport = new WeakMap();
  _timeAtLastTick = new WeakMap();
  _ticksSinceGesture = new WeakMap();
  _Speakers_instances = new WeakSet();
  ownsContext_get = function() {
    return !__privateGet(this, _runtime).destination;
  };
  patience_get = function() {
    return TICKS_UNTIL_REBUILD * 2 ** __privateGet(this, _recentRebuilds);
  };
  /**
   * @param {AudioContext} context
   * @param {number} ticksSinceGesture
   */
  awaitStart_fn = function(context, ticksSinceGesture) {
    const hasRun = context.currentTime > 0;
    if (hasRun && ticksSinceGesture >= TICKS_UNTIL_STUCK) {
      __privateSet(this, _ticksSinceGesture, void 0);
      if (!__privateGet(this, _Speakers_instances, ownsContext_get)) return;
      __privateMethod(this, _Speakers_instances, rebuild_fn).call(this, "a gesture did not bring the sound back", true);
      this.tryToStart(false);
    } else if (ticksSinceGesture === TICKS_UNTIL_NO_DEVICE) {
      __privateMethod(this, _Speakers_instances, report_fn2).call(this, "error", "no sound device (audio does not start after a gesture); running silent");
    }
  };
  /**
   * @param {HostProblem['severity']} severity
   * @param {string} message
   */
  report_fn2 = function(severity, message) {
    __privateGet(this, _listener2).onProblem({ severity, code: "output", message });
  };
  _onStateChange = new WeakMap();
  openContext_fn = function() {
    try {
      __privateSet(
        this,
        _context2,
        /** @type {AudioContext | undefined} */
        __privateGet(this, _runtime).destination?.context ?? new AudioContext()
      );
      __privateGet(this, _context2).addEventListener("statechange", __privateGet(this, _onStateChange));
    } catch (error) {
      __privateMethod(this, _Speakers_instances, report_fn2).call(this, "error", `no sound device (${describe(error)}); running silent`);
    }
  };
  closeContext_fn = function() {
    __privateGet(this, _context2)?.removeEventListener("statechange", __privateGet(this, _onStateChange));
    if (__privateGet(this, _Speakers_instances, ownsContext_get)) __privateGet(this, _context2)?.close().catch(() => {
    });
    __privateSet(this, _context2, void 0);
  };
  /** Starts a new, empty engine. */
  connect_fn = function() {
    __privateGet(this, _connection2)?.close();
    __privateSet(this, _latest, void 0);
    __privateSet(this, _heardFrame, __privateSet(this, _ticksSinceReport, 0));
    const context = __privateGet(this, _context2);
    if (!context) return;
    __privateSet(this, _clock, new HeardClock(context));
    const runtime = __privateGet(this, _runtime);
    const { makeMainThreadNode } = runtime;
    __privateGet(this, _engineBytes) ?? __privateSet(this, _engineBytes, runtime.loadEngine(__privateGet(this, _patienceWithFiles)));
    const engine = __privateGet(this, _usesWorklet) || !makeMainThreadNode ? makeWorkletNode(context, runtime.loadWorklet(context, __privateGet(this, _patienceWithFiles)), __privateGet(this, _engineBytes)) : __privateGet(this, _engineBytes).then((bytes) => makeMainThreadNode(context, bytes));
    __privateSet(this, _connection2, new EngineConnection(engine, runtime.destination ?? context.destination, {
      onReport: (report) => {
        __privateSet(this, _latest, report);
        __privateSet(this, _ticksSinceReport, 0);
        __privateGet(this, _listener2).onReport(report.report);
      },
      onUnavailable: (cause) => __privateMethod(this, _Speakers_instances, leaveWorklet_fn).call(this, cause),
      // An engine that keeps dying is left to `tick`, which waits longer each time.
      onDeath: (cause) => __privateGet(this, _recentRebuilds) === 0 && __privateMethod(this, _Speakers_instances, rebuild_fn).call(this, `the audio engine failed (${cause})`, false)
    }));
    for (const codec of __privateGet(this, _codecs)) __privateGet(this, _connection2).postCodec(codec);
  };
  /**
   * @param {string} cause
   * @param {boolean} contextToo
   */
  rebuild_fn = function(cause, contextToo) {
    if (__privateWrapper(this, _recentRebuilds)._++ === 0) __privateMethod(this, _Speakers_instances, report_fn2).call(this, "warning", `${cause}; rebuilding the output`);
    __privateSet(this, _ticksSinceRebuild, 0);
    const context = __privateGet(this, _context2);
    if (contextToo && __privateGet(this, _Speakers_instances, ownsContext_get)) {
      __privateMethod(this, _Speakers_instances, closeContext_fn).call(this);
      __privateMethod(this, _Speakers_instances, openContext_fn).call(this);
    } else if (contextToo && context) {
      Promise.all([context.suspend(), context.resume()]).catch(() => {
      });
    }
    __privateMethod(this, _Speakers_instances, connect_fn).call(this);
    __privateGet(this, _listener2).onEngineReplaced();
  };
  /** @param {string} cause */
  leaveWorklet_fn = function(cause) {
    if (!__privateGet(this, _context2)) return;
    if (!__privateGet(this, _runtime).makeMainThreadNode) {
      __privateGet(this, _listener2).onWorkletUnavailable(cause);
    } else if (__privateGet(this, _usesWorklet)) {
      __privateSet(this, _usesWorklet, false);
      __privateMethod(this, _Speakers_instances, report_fn2).call(this, "warning", `${cause}; mixing on the main thread, where a slow frame can be heard`);
      __privateMethod(this, _Speakers_instances, connect_fn).call(this);
      __privateGet(this, _listener2).onEngineReplaced();
    } else {
      this.close();
      __privateMethod(this, _Speakers_instances, report_fn2).call(this, "error", `the audio engine could not start (${cause}); running silent`);
    }
  };

  // js/host.js
  var _platform2, _runtime2, _heap2, _life2, _timer, _usesSdl, _hasRefusedToSave, _Host_instances, sdlContext_get, isLocked_get, tryToStart_fn, pump_fn, report_fn3, tell_fn;
  var Host = class {
    /**
     * @param {number} platform Its address.
     * @param {Runtime} runtime
     * @param {Heap} heap
     * @param {{bank: string, audioSession: string}} options
     */
    constructor(platform, runtime, heap, { bank, audioSession }) {
      __privateAdd(this, _Host_instances);
      /** @type {Speakers | undefined} */
      __publicField(this, "speakers");
      /** @type {SettingsStore | undefined} */
      __publicField(this, "settings");
      /** @type {FileSource} */
      __publicField(this, "files");
      __publicField(this, "loads");
      __privateAdd(this, _platform2);
      __privateAdd(this, _runtime2);
      __privateAdd(this, _heap2);
      __privateAdd(this, _life2, new AbortController());
      __privateAdd(this, _timer);
      __privateAdd(this, _usesSdl, false);
      __privateAdd(this, _hasRefusedToSave, false);
      __privateSet(this, _platform2, platform);
      __privateSet(this, _runtime2, runtime);
      __privateSet(this, _heap2, heap);
      this.files = runtime.files ?? new Fetcher(bank, runtime.baseUrl(), runtime.resolveUrl);
      this.loads = new Loads(platform, this.files, heap, (news) => __privateMethod(this, _Host_instances, tell_fn).call(this, news));
      const complaint = audioSession && holdAudioSession(audioSession, __privateGet(this, _life2).signal);
      if (complaint) __privateMethod(this, _Host_instances, report_fn3).call(this, { severity: "warning", code: "badCall", message: complaint });
      __privateSet(this, _timer, setInterval(() => {
        if (__privateGet(this, _Host_instances, isLocked_get) && gamepadMayUnlock()) __privateMethod(this, _Host_instances, tryToStart_fn).call(this, false);
        this.speakers?.tick();
        __privateMethod(this, _Host_instances, pump_fn).call(this);
      }, TICK_MS));
      Object(__privateGet(this, _timer)).unref?.();
      onChanceToStart((isPermitted) => __privateMethod(this, _Host_instances, tryToStart_fn).call(this, isPermitted), __privateGet(this, _life2).signal);
      onFocusChange(
        (focused) => __privateMethod(this, _Host_instances, tell_fn).call(this, (core) => core.segue_web_focus_changed(platform, +focused)),
        __privateGet(this, _life2).signal
      );
    }
    close() {
      __privateGet(this, _life2).abort();
      clearInterval(__privateGet(this, _timer));
      this.loads.close();
      this.speakers?.close();
      this.settings?.close();
    }
    /** @param {boolean} useWorklet */
    openSpeakers(useWorklet) {
      const platform = __privateGet(this, _platform2);
      const heap = __privateGet(this, _heap2);
      this.speakers = new Speakers(
        __privateGet(this, _runtime2),
        {
          onReport: (report) => __privateMethod(this, _Host_instances, tell_fn).call(this, (core) => core.segue_web_report_received(platform, heap.offer(report))),
          onStateChange: () => __privateMethod(this, _Host_instances, pump_fn).call(this),
          onEngineReplaced: () => __privateMethod(this, _Host_instances, tell_fn).call(this, (core) => core.segue_web_engine_replaced(platform)),
          onWorkletUnavailable: (cause) => __privateMethod(this, _Host_instances, tell_fn).call(this, (core) => core.segue_web_worklet_unavailable(platform, heap.offer(cause))),
          onProblem: (problem) => __privateMethod(this, _Host_instances, report_fn3).call(this, problem)
        },
        useWorklet ? void 0 : '"useWorklet" is off'
      );
    }
    useSdl() {
      this.speakers?.close();
      this.speakers = void 0;
      __privateSet(this, _usesSdl, true);
    }
    /**
     * @param {string} game
     * @param {SettingsCore['merge']} merge
     */
    openSettings(game, merge) {
      this.settings = __privateGet(this, _runtime2).settings ?? new SettingsStore(game);
      void this.settings.attach({
        merge,
        onAnswer: () => __privateMethod(this, _Host_instances, tell_fn).call(this, (core) => core.segue_web_settings_answered(__privateGet(this, _platform2))),
        onSaved: () => __privateMethod(this, _Host_instances, tell_fn).call(this, (core) => core.segue_web_settings_saved(__privateGet(this, _platform2))),
        report: (problem) => __privateMethod(this, _Host_instances, report_fn3).call(this, problem)
      });
    }
    /** @param {string} changes */
    saveSettings(changes) {
      if (this.settings) {
        void this.settings.save(changes);
      } else if (!__privateGet(this, _hasRefusedToSave)) {
        __privateSet(this, _hasRefusedToSave, true);
        const message = 'settings are not kept: the "game" option is not set';
        __privateMethod(this, _Host_instances, report_fn3).call(this, { severity: "warning", code: "settings", message });
      }
    }
    /**
     * @param {number} library
     * @param {CodecModules} modules The page's own.
     */
    async fetchCodec(library, modules) {
      let cause;
      try {
        const patience = reportingOnce((problem) => __privateMethod(this, _Host_instances, report_fn3).call(this, problem), __privateGet(this, _life2).signal);
        const codec = await fetchCodec(library, __privateGet(this, _runtime2), modules, patience);
        for (let step = 0; modules.warmUp(library, step); step++) await nextTask();
        this.speakers?.addCodec(codec);
      } catch (error) {
        cause = describe(error);
      }
      __privateMethod(this, _Host_instances, tell_fn).call(this, (core) => {
        core.segue_web_codec_answered(__privateGet(this, _platform2), library, cause === void 0 ? -1 : __privateGet(this, _heap2).offer(cause));
      });
    }
    runJobSoon() {
      void nextTask().then(() => __privateMethod(this, _Host_instances, tell_fn).call(this, (core) => core.segue_web_run_job(__privateGet(this, _platform2))));
    }
    pumpSoon() {
      queueMicrotask(() => __privateMethod(this, _Host_instances, pump_fn).call(this));
    }
  };
  _platform2 = new WeakMap();
  _runtime2 = new WeakMap();
  _heap2 = new WeakMap();
  _life2 = new WeakMap();
  _timer = new WeakMap();
  _usesSdl = new WeakMap();
  _hasRefusedToSave = new WeakMap();
  _Host_instances = new WeakSet();
  sdlContext_get = function() {
    return __privateGet(this, _usesSdl) ? __privateGet(this, _runtime2).sdlAudio?.().context : void 0;
  };
  isLocked_get = function() {
    return ((this.speakers?.context ?? __privateGet(this, _Host_instances, sdlContext_get))?.state ?? "running") !== "running";
  };
  /** @param {boolean} isPermitted */
  tryToStart_fn = function(isPermitted) {
    if (!__privateGet(this, _Host_instances, isLocked_get)) return;
    this.speakers?.tryToStart(isPermitted);
    __privateGet(this, _Host_instances, sdlContext_get)?.resume().catch(() => {
    });
  };
  pump_fn = function() {
    __privateMethod(this, _Host_instances, tell_fn).call(this, (core) => core.segue_web_pump(__privateGet(this, _platform2)));
  };
  /**
   * May be called from inside one of the core's calls.
   * @param {HostProblem} problem
   */
  report_fn3 = function({ severity, code, message, path = "" }) {
    queueMicrotask(() => {
      if (__privateGet(this, _life2).signal.aborted) logProblem(severity, message);
      __privateMethod(this, _Host_instances, tell_fn).call(this, (core) => {
        const [messageSize, codeSize, pathSize] = [message, code, path].map((text) => __privateGet(this, _heap2).offer(text));
        core.segue_web_problem(__privateGet(this, _platform2), +(severity === "error"), messageSize, codeSize, pathSize);
      });
    });
  };
  /** @param {(core: CoreExports) => void} news */
  tell_fn = function(news) {
    if (__privateGet(this, _life2).signal.aborted) return;
    news(__privateGet(this, _runtime2).core());
    __privateGet(this, _runtime2).afterNews?.();
  };
  function logProblem(severity, message) {
    console[severity === "error" ? "error" : "warn"](`segue: ${severity}: ${message}`);
  }

  // js/worklet.js
  var WASM_PAGE_BYTES = 65536;
  function importsFor(module, known) {
    const imports = {};
    for (const { module: space, name } of WebAssembly.Module.imports(module)) {
      (imports[space] ??= {})[name] = known[name] ?? (() => {
        throw new Error(`the engine called ${name}`);
      });
    }
    return imports;
  }
  var _exports, _bytes2, _readySize, _CodecInstance_instances, growTo_fn;
  var CodecInstance = class {
    /** @param {WebAssembly.Module} module */
    constructor(module) {
      __privateAdd(this, _CodecInstance_instances);
      __privateAdd(this, _exports);
      __privateAdd(this, _bytes2);
      __privateAdd(this, _readySize);
      const refreshView = () => __privateSet(this, _bytes2, new Uint8Array(__privateGet(this, _exports).memory.buffer));
      const imports = importsFor(module, { emscripten_notify_memory_growth: refreshView });
      const { exports } = new WebAssembly.Instance(module, imports);
      __privateSet(
        this,
        _exports,
        /** @type {CodecExports} */
        /** @type {any} */
        exports
      );
      __privateSet(this, _bytes2, new Uint8Array(__privateGet(this, _exports).memory.buffer));
      __privateGet(this, _exports)._initialize();
      __privateSet(this, _readySize, this.size);
    }
    /**
     * @param {number} call
     * @param {number} decoder
     * @param {Uint8Array} input
     * @param {Uint8Array} output
     */
    call(call, decoder2, input, output) {
      const inputAddress = __privateGet(this, _exports).segue_codec_input(input.length);
      const outputAddress = __privateGet(this, _exports).segue_codec_output(output.length);
      __privateGet(this, _bytes2).set(input, inputAddress);
      const answer = __privateGet(this, _exports).segue_codec_run(call, decoder2);
      this.read(outputAddress, output);
      return answer;
    }
    /** @param {number} step */
    warmUp(step) {
      return __privateGet(this, _exports).segue_codec_warm_up(step) !== 0;
    }
    /**
     * @param {number} address
     * @param {Uint8Array} into
     */
    read(address, into) {
      into.set(__privateGet(this, _bytes2).subarray(address, address + into.length));
    }
    /**
     * @param {number} address
     * @param {Uint8Array} bytes
     */
    write(address, bytes) {
      __privateMethod(this, _CodecInstance_instances, growTo_fn).call(this, address + bytes.length);
      __privateGet(this, _bytes2).set(bytes, address);
      return true;
    }
    /**
     * It grows in one step, because WebKit takes milliseconds for each.
     * @param {number} size
     * @param {number} readySize
     */
    makeRoom(size, readySize) {
      __privateMethod(this, _CodecInstance_instances, growTo_fn).call(this, size);
      __privateGet(this, _bytes2).fill(0, __privateGet(this, _readySize), readySize);
      __privateSet(this, _readySize, Math.max(__privateGet(this, _readySize), readySize));
    }
    get size() {
      return __privateGet(this, _bytes2).length;
    }
  };
  _exports = new WeakMap();
  _bytes2 = new WeakMap();
  _readySize = new WeakMap();
  _CodecInstance_instances = new WeakSet();
  /** @param {number} size */
  growTo_fn = function(size) {
    if (size <= this.size) return;
    __privateGet(this, _exports).memory.grow(Math.ceil((size - this.size) / WASM_PAGE_BYTES));
    __privateSet(this, _bytes2, new Uint8Array(__privateGet(this, _exports).memory.buffer));
  };
  var _codecs2, _instances, _newestId, _CodecModules_instances, acquire_fn, spareOf_fn, release_fn;
  var CodecModules = class {
    /** @param {() => Uint8Array} userBytes Gives the user's memory as it is now. */
    constructor(userBytes) {
      __privateAdd(this, _CodecModules_instances);
      /** @type {Map<number, {module: WebAssembly.Module, shared?: number, spare?: CodecInstance}>} By `CodecLibrary`. */
      __privateAdd(this, _codecs2, /* @__PURE__ */ new Map());
      /** @type {Map<number, {library: number, instance: CodecInstance}>} */
      __privateAdd(this, _instances, /* @__PURE__ */ new Map());
      __privateAdd(this, _newestId, 0);
      const view = (address, size) => userBytes().subarray(address >>> 0, (address >>> 0) + size);
      const instance = (id) => __privateGet(this, _instances).get(id)?.instance;
      this.imports = {
        segue_codec_is_loaded: (library) => this.has(library),
        segue_codec_acquire: orZero((library, isShared, mayBeUsed) => __privateMethod(this, _CodecModules_instances, acquire_fn).call(this, library, !!isShared, !!mayBeUsed)),
        segue_codec_release: (id) => __privateMethod(this, _CodecModules_instances, release_fn).call(this, id),
        segue_codec_call: orZero(
          (id, call, decoder2, input, inputSize, output, outputSize) => instance(id)?.call(call, decoder2, view(input, inputSize), view(output, outputSize))
        ),
        segue_codec_make_room: orZero((library, size, readySize) => __privateMethod(this, _CodecModules_instances, spareOf_fn).call(this, library)?.makeRoom(size, readySize)),
        segue_codec_read: (id, address, to, size) => instance(id)?.read(address, view(to, size)),
        segue_codec_write: orZero((id, address, from, size) => instance(id)?.write(address, view(from, size)))
      };
    }
    /** @param {number} library */
    has(library) {
      return __privateGet(this, _codecs2).has(library);
    }
    /**
     * @param {number} library
     * @param {WebAssembly.Module} module
     */
    add(library, module) {
      if (!this.has(library)) __privateGet(this, _codecs2).set(library, { module, spare: new CodecInstance(module) });
    }
    /**
     * True if there is a further step.
     * @param {number} library
     * @param {number} step
     */
    warmUp(library, step) {
      return __privateMethod(this, _CodecModules_instances, spareOf_fn).call(this, library)?.warmUp(step) ?? false;
    }
  };
  _codecs2 = new WeakMap();
  _instances = new WeakMap();
  _newestId = new WeakMap();
  _CodecModules_instances = new WeakSet();
  /**
   * @param {number} library
   * @param {boolean} isShared
   * @param {boolean} mayBeUsed
   */
  acquire_fn = function(library, isShared, mayBeUsed) {
    const codec = __privateGet(this, _codecs2).get(library);
    if (!codec || codec.shared) return codec?.shared;
    const instance = (isShared || mayBeUsed) && codec.spare || new CodecInstance(codec.module);
    if (instance === codec.spare) codec.spare = void 0;
    __privateGet(this, _instances).set(++__privateWrapper(this, _newestId)._, { library, instance });
    if (isShared) codec.shared = __privateGet(this, _newestId);
    return __privateGet(this, _newestId);
  };
  /** @param {number} library */
  spareOf_fn = function(library) {
    const codec = __privateGet(this, _codecs2).get(library);
    return codec && (codec.spare ??= new CodecInstance(codec.module));
  };
  /** @param {number} id Its instance is kept for the next, since new memory is slow to fill. */
  release_fn = function(id) {
    const { library, instance } = __privateGet(this, _instances).get(id) ?? {};
    const codec = __privateGet(this, _codecs2).get(library ?? -1);
    if (codec && instance && instance.size >= (codec.spare?.size ?? 0)) codec.spare = instance;
    __privateGet(this, _instances).delete(id);
  };
  function orZero(action) {
    return (...numbers) => {
      try {
        return action(...numbers) ?? 0;
      } catch {
        return 0;
      }
    };
  }

  // js/imports.js
  var ASSET_PIECE_BYTES = 128 << 10;
  function createImports(runtime, heap, codecs = new CodecModules(() => runtime.bytes())) {
    const hosts = /* @__PURE__ */ new Map();
    let merged = { json: "", storedWasDamaged: false };
    const offerIfAny = (text) => text === void 0 ? -1 : heap.offer(text);
    function merge(stored, changes) {
      runtime.core().segue_web_merge_settings(heap.offer(changes), offerIfAny(stored));
      return merged;
    }
    return {
      ...codecs.imports,
      segue_host_open(platform, bank, bankSize, session, sessionSize) {
        const options = { bank: heap.text(bank, bankSize), audioSession: heap.text(session, sessionSize) };
        hosts.set(platform, new Host(platform, runtime, heap, options));
      },
      segue_host_close(platform) {
        hosts.get(platform)?.close();
        hosts.delete(platform);
      },
      segue_host_take: (address) => heap.take(address),
      segue_host_pump_soon: (platform) => hosts.get(platform)?.pumpSoon(),
      segue_host_run_job_soon: (platform) => hosts.get(platform)?.runJobSoon(),
      segue_host_load(platform, id, path, size, maxBytes) {
        void hosts.get(platform)?.loads.start(id, heap.text(path, size), maxBytes);
      },
      segue_host_cancel_load: (platform, id) => hosts.get(platform)?.loads.cancel(id),
      segue_host_fetch_codec: (platform, library) => void hosts.get(platform)?.fetchCodec(library, codecs),
      segue_host_uses_fetch: () => !runtime.files,
      segue_host_reads_at_once: () => Boolean(runtime.files?.readsAtOnce),
      segue_host_offer_url_of(platform, path, size) {
        return offerIfAny(hosts.get(platform)?.files.urlOf?.(heap.text(path, size)));
      },
      segue_host_open_settings: (platform, game, size) => hosts.get(platform)?.openSettings(heap.text(game, size), merge),
      segue_host_offer_settings_text: (platform) => offerIfAny(hosts.get(platform)?.settings?.text),
      segue_host_offer_unsaved_settings: (platform) => offerIfAny(hosts.get(platform)?.settings?.unsavedOnOpening),
      segue_host_settings_are_provisional: (platform) => hosts.get(platform)?.settings?.isProvisional,
      segue_host_save_settings: (platform, changes, size) => hosts.get(platform)?.saveSettings(heap.text(changes, size)),
      segue_host_merged(json, size, storedWasDamaged) {
        merged = { json: heap.text(json, size), storedWasDamaged: storedWasDamaged !== 0 };
      },
      segue_host_open_speakers: (platform, useWorklet) => hosts.get(platform)?.openSpeakers(useWorklet !== 0),
      segue_host_post(platform, call, size, asset, assetSize) {
        const pieces = [];
        for (let done = 0; done < assetSize; done += ASSET_PIECE_BYTES) {
          pieces.push(heap.copy(asset + done, Math.min(assetSize - done, ASSET_PIECE_BYTES)));
        }
        hosts.get(platform)?.speakers?.post({ call: heap.copy(call, size), asset: assetSize > 0 ? pieces : void 0 });
      },
      segue_host_output_state: (platform) => hosts.get(platform)?.speakers?.state,
      segue_host_sample_rate: (platform) => hosts.get(platform)?.speakers?.sampleRate,
      segue_host_heard_frame: (platform) => hosts.get(platform)?.speakers?.heardFrame ?? 0,
      segue_host_render_load: (platform) => hosts.get(platform)?.speakers?.load ?? 0,
      segue_host_use_sdl: (platform) => hosts.get(platform)?.useSdl(),
      segue_host_sdl_is_heard() {
        const audio = runtime.sdlAudio?.();
        return audio?.context?.state === "running" && audio.isFed;
      },
      segue_host_now_ms: () => performance.now(),
      segue_host_random: () => Math.random(),
      segue_host_log: (isError, message, size) => logProblem(isError ? "error" : "warning", heap.text(message, size))
    };
  }

  // js/emscripten.js
  function createGameImports() {
    const core = new Proxy(Module, { get: (module, name) => module[`_${String(name)}`] });
    const runtime = {
      bytes: () => HEAPU8,
      core: () => (
        /** @type {any} */
        core
      ),
      baseUrl: () => new URL(scriptDirectory, document.baseURI).href,
      loadWorklet: (context, patience) => addWorklet(context, locateFile("segue-worklet.js"), patience),
      loadEngine: (patience) => fetchModule(locateFile("segue-engine.wasm"), patience),
      loadCodec: (name, patience) => fetchModule(locateFile(`segue-${name}.wasm`), patience),
      sdlAudio() {
        const { audioContext, audio } = Module["SDL2"] ?? {};
        return { context: audioContext, isFed: audio?.silenceTimer === void 0 };
      }
    };
    return createImports(runtime, new Heap(runtime.bytes));
  }
  return __toCommonJS(emscripten_exports);
})();
return segue.createGameImports();
}

addToLibrary({
  $createSegueImports: createSegueImports,
  $segueImports: '=createSegueImports()',
  $segueImports__deps: ['$createSegueImports'],
});

for (const name of [
  "segue_codec_is_loaded",
  "segue_codec_acquire",
  "segue_codec_release",
  "segue_codec_call",
  "segue_codec_make_room",
  "segue_codec_read",
  "segue_codec_write",
  "segue_host_open",
  "segue_host_close",
  "segue_host_take",
  "segue_host_pump_soon",
  "segue_host_run_job_soon",
  "segue_host_load",
  "segue_host_cancel_load",
  "segue_host_fetch_codec",
  "segue_host_uses_fetch",
  "segue_host_reads_at_once",
  "segue_host_offer_url_of",
  "segue_host_open_settings",
  "segue_host_offer_settings_text",
  "segue_host_offer_unsaved_settings",
  "segue_host_settings_are_provisional",
  "segue_host_save_settings",
  "segue_host_merged",
  "segue_host_open_speakers",
  "segue_host_post",
  "segue_host_output_state",
  "segue_host_sample_rate",
  "segue_host_heard_frame",
  "segue_host_render_load",
  "segue_host_use_sdl",
  "segue_host_sdl_is_heard",
  "segue_host_now_ms",
  "segue_host_random",
  "segue_host_log"
]) {
  addToLibrary({
    [name]: `(...values) => segueImports.${name}(...values)`,
    [`${name}__deps`]: ['$segueImports'],
  });
}
