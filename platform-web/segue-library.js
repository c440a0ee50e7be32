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

  // js/files.js
  var FileTooLarge = class extends Error {
  };
  function describe(error) {
    return error instanceof Error ? error.message || error.name : String(error);
  }
  async function fetchOk(url, options) {
    const response = await fetch(url, options).catch((error) => {
      const isLocal = String(url).startsWith("file:");
      const cause = isLocal ? "browsers cannot fetch from file://, so serve the page over http" : describe(error);
      throw new Error(`it could not be fetched (${cause})`);
    });
    if (response.status === 404) throw new Error("no such file (HTTP 404)");
    if (!response.ok) throw new Error(`the server answered HTTP ${response.status}`);
    return response;
  }
  async function download(response, maxBytes) {
    if (!response.body) return new Uint8Array();
    const reader = response.body.getReader();
    const refuseBeyondLimit = async (size2) => {
      if (size2 <= maxBytes) return;
      await reader.cancel();
      throw new FileTooLarge();
    };
    const brokeOff = (error) => Promise.reject(new Error(`its download broke off (${describe(error)})`));
    await refuseBeyondLimit(Number(response.headers.get("content-length")));
    const chunks = [];
    let size = 0;
    for (let chunk; chunk = (await reader.read().catch(brokeOff)).value; ) {
      chunks.push({ chunk, start: size });
      size += chunk.length;
      await refuseBeyondLimit(size);
    }
    const file = new Uint8Array(size);
    for (const { chunk, start } of chunks) file.set(chunk, start);
    return file;
  }
  var FULL_URL = /^(([a-z][a-z\d+.-]*:)?\/\/|blob:|data:)/i;
  var URL_WITH_NO_FOLDER = /^(blob|data):/;
  var LONGEST_DATA_URL = 60;
  var _bank, _baseUrl, _signal, _bankUrl, _urlsByPath;
  var Fetcher = class {
    /**
     * @param {string} bank Its URL, as the game gave it.
     * @param {string} baseUrl What that is relative to.
     * @param {AbortSignal} signal
     */
    constructor(bank, baseUrl, signal) {
      __privateAdd(this, _bank);
      __privateAdd(this, _baseUrl);
      __privateAdd(this, _signal);
      /** @type {Promise<string> | string} Where the bank was last found, which a redirect may decide. */
      __privateAdd(this, _bankUrl);
      /** @type {Map<string, string>} */
      __privateAdd(this, _urlsByPath, /* @__PURE__ */ new Map());
      __privateSet(this, _bank, bank);
      __privateSet(this, _bankUrl, __privateSet(this, _baseUrl, baseUrl));
      __privateSet(this, _signal, signal);
    }
    /**
     * @param {string} path
     * @param {number} maxBytes
     */
    async read(path, maxBytes) {
      const isBank = path === __privateGet(this, _bank);
      const { href } = isBank || FULL_URL.test(path) ? new URL(path, __privateGet(this, _baseUrl)) : new URL(path.split("/").map(encodeURIComponent).join("/"), await __privateGet(this, _bankUrl));
      const cache = __privateGet(this, _urlsByPath).has(path) ? "no-cache" : "default";
      __privateGet(this, _urlsByPath).set(path, href);
      const response = fetchOk(href, { cache, signal: __privateGet(this, _signal) });
      if (isBank && !URL_WITH_NO_FOLDER.test(href)) {
        __privateSet(this, _bankUrl, response.then(({ redirected, url }) => redirected ? url : href).catch(() => href));
      }
      return download(await response, maxBytes);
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
  _signal = new WeakMap();
  _bankUrl = new WeakMap();
  _urlsByPath = new WeakMap();
  async function fetchModule(url) {
    try {
      const bytes = await (await fetchOk(url)).arrayBuffer();
      if (new TextDecoder().decode(bytes.slice(0, 4)) !== "\0asm") throw new Error("it is not WebAssembly");
      return bytes;
    } catch (error) {
      throw new Error(`${url}: ${describe(error)}`, { cause: error });
    }
  }

  // js/engine-connection.js
  function addWorklet(context, url) {
    return context.audioWorklet.addModule(String(url)).catch((error) => {
      throw new Error(`${url}: it could not be loaded (${describe(error)})`);
    });
  }
  async function makeWorkletNode(context, runtime, engine) {
    const [wasm] = await Promise.all([engine, runtime.loadWorklet(context)]);
    const node = new AudioWorkletNode(context, "segue", {
      numberOfInputs: 0,
      outputChannelCount: [2],
      processorOptions: { wasm }
    });
    return { node, port: node.port };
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
        const buffers = typeof message === "object" && message.asset ? [message.asset.buffer] : [];
        __privateGet(this, _engine).port.postMessage(message, buffers);
      } else if (!__privateGet(this, _isClosed)) {
        __privateGet(this, _waiting).push(message);
      }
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
    } else if ("failure" in message) {
      if (message.hadStarted) __privateGet(this, _listener).onDeath(message.failure);
      else __privateGet(this, _listener).onUnavailable(message.failure);
    }
  };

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
    __privateGet(this, _core)?.report(severity, `IndexedDB:${__privateGet(this, _key)}: ${what}`);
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
    });
  };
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
  var _runtime, _listener2, _context2, _connection2, _engineBytes, _latest, _clock, _usesWorklet, _heardFrame, _recentRebuilds, _ticksSinceRebuild, _ticksSinceReport, _timeAtLastTick, _ticksSinceGesture, _Speakers_instances, ownsContext_get, patience_get, awaitStart_fn, _onStateChange, openContext_fn, closeContext_fn, connect_fn, rebuild_fn, leaveWorklet_fn;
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
      __privateGet(this, _connection2)?.close();
      __privateSet(this, _connection2, void 0);
      __privateMethod(this, _Speakers_instances, closeContext_fn).call(this);
    }
  };
  _runtime = new WeakMap();
  _listener2 = new WeakMap();
  _context2 = new WeakMap();
  _connection2 = new WeakMap();
  _engineBytes = new WeakMap();
  _latest = new WeakMap();
  _clock = new WeakMap();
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
      __privateGet(this, _listener2).onProblem("error", "no sound device (audio does not start after a gesture); running silent");
    }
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
      __privateGet(this, _listener2).onProblem("error", `no sound device (${describe(error)}); running silent`);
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
    __privateGet(this, _engineBytes) ?? __privateSet(this, _engineBytes, runtime.loadEngine());
    const engine = __privateGet(this, _usesWorklet) || !makeMainThreadNode ? makeWorkletNode(context, runtime, __privateGet(this, _engineBytes)) : __privateGet(this, _engineBytes).then((bytes) => makeMainThreadNode(context, bytes));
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
  };
  /**
   * @param {string} cause
   * @param {boolean} contextToo
   */
  rebuild_fn = function(cause, contextToo) {
    if (__privateWrapper(this, _recentRebuilds)._++ === 0) __privateGet(this, _listener2).onProblem("warning", `${cause}; rebuilding the output`);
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
      __privateGet(this, _listener2).onProblem("warning", `${cause}; mixing on the main thread, where a slow frame can be heard`);
      __privateMethod(this, _Speakers_instances, connect_fn).call(this);
      __privateGet(this, _listener2).onEngineReplaced();
    } else {
      this.close();
      __privateGet(this, _listener2).onProblem("error", `the audio engine could not start (${cause}); running silent`);
    }
  };

  // js/host.js
  var _platform, _runtime2, _heap, _life, _timer, _usesSdl, _hasRefusedToSave, _Host_instances, sdlContext_get, isLocked_get, tryToStart_fn, pump_fn, report_fn2, tell_fn;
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
      __privateAdd(this, _platform);
      __privateAdd(this, _runtime2);
      __privateAdd(this, _heap);
      __privateAdd(this, _life, new AbortController());
      __privateAdd(this, _timer);
      __privateAdd(this, _usesSdl, false);
      __privateAdd(this, _hasRefusedToSave, false);
      __privateSet(this, _platform, platform);
      __privateSet(this, _runtime2, runtime);
      __privateSet(this, _heap, heap);
      this.files = runtime.files ?? new Fetcher(bank, runtime.baseUrl(), __privateGet(this, _life).signal);
      const complaint = audioSession && holdAudioSession(audioSession, __privateGet(this, _life).signal);
      if (complaint) __privateMethod(this, _Host_instances, report_fn2).call(this, "warning", complaint);
      __privateSet(this, _timer, setInterval(() => {
        if (__privateGet(this, _Host_instances, isLocked_get) && gamepadMayUnlock()) __privateMethod(this, _Host_instances, tryToStart_fn).call(this, false);
        this.speakers?.tick();
        __privateMethod(this, _Host_instances, pump_fn).call(this);
      }, TICK_MS));
      Object(__privateGet(this, _timer)).unref?.();
      onChanceToStart((isPermitted) => __privateMethod(this, _Host_instances, tryToStart_fn).call(this, isPermitted), __privateGet(this, _life).signal);
      onFocusChange(
        (focused) => __privateMethod(this, _Host_instances, tell_fn).call(this, (core) => core.segue_web_focus_changed(platform, +focused)),
        __privateGet(this, _life).signal
      );
    }
    close() {
      __privateGet(this, _life).abort();
      clearInterval(__privateGet(this, _timer));
      this.speakers?.close();
      this.settings?.close();
    }
    /** @param {boolean} useWorklet */
    openSpeakers(useWorklet) {
      const platform = __privateGet(this, _platform);
      const heap = __privateGet(this, _heap);
      this.speakers = new Speakers(
        __privateGet(this, _runtime2),
        {
          onReport: (report) => __privateMethod(this, _Host_instances, tell_fn).call(this, (core) => core.segue_web_report_received(platform, heap.offer(report))),
          onStateChange: () => __privateMethod(this, _Host_instances, pump_fn).call(this),
          onEngineReplaced: () => __privateMethod(this, _Host_instances, tell_fn).call(this, (core) => core.segue_web_engine_replaced(platform)),
          onWorkletUnavailable: (cause) => __privateMethod(this, _Host_instances, tell_fn).call(this, (core) => core.segue_web_worklet_unavailable(platform, heap.offer(cause))),
          onProblem: (severity, message) => __privateMethod(this, _Host_instances, report_fn2).call(this, severity, message)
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
        onAnswer: () => __privateMethod(this, _Host_instances, tell_fn).call(this, (core) => core.segue_web_settings_answered(__privateGet(this, _platform))),
        onSaved: () => __privateMethod(this, _Host_instances, tell_fn).call(this, (core) => core.segue_web_settings_saved(__privateGet(this, _platform))),
        report: (severity, text) => __privateMethod(this, _Host_instances, report_fn2).call(this, severity, text)
      });
    }
    /** @param {string} changes */
    saveSettings(changes) {
      if (this.settings) {
        void this.settings.save(changes);
      } else if (!__privateGet(this, _hasRefusedToSave)) {
        __privateSet(this, _hasRefusedToSave, true);
        __privateMethod(this, _Host_instances, report_fn2).call(this, "warning", 'settings are not kept: the "game" option is not set');
      }
    }
    /**
     * @param {number} request
     * @param {string} path
     * @param {number} maxBytes
     */
    load(request, path, maxBytes) {
      const platform = __privateGet(this, _platform);
      Promise.resolve().then(() => this.files.read(path, maxBytes)).then(
        (file) => __privateMethod(this, _Host_instances, tell_fn).call(this, (core) => core.segue_web_file_read(platform, request, __privateGet(this, _heap).offer(file))),
        (error) => __privateMethod(this, _Host_instances, tell_fn).call(this, (core) => {
          if (error instanceof FileTooLarge) core.segue_web_file_too_large(platform, request);
          else core.segue_web_file_failed(platform, request, __privateGet(this, _heap).offer(describe(error)));
        })
      );
    }
    pumpSoon() {
      queueMicrotask(() => __privateMethod(this, _Host_instances, pump_fn).call(this));
    }
  };
  _platform = new WeakMap();
  _runtime2 = new WeakMap();
  _heap = new WeakMap();
  _life = new WeakMap();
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
    __privateMethod(this, _Host_instances, tell_fn).call(this, (core) => core.segue_web_pump(__privateGet(this, _platform)));
  };
  /**
   * May be called from inside one of the core's calls.
   * @param {'warning' | 'error'} severity
   * @param {string} message
   */
  report_fn2 = function(severity, message) {
    queueMicrotask(() => {
      if (__privateGet(this, _life).signal.aborted) logProblem(severity, message);
      __privateMethod(this, _Host_instances, tell_fn).call(this, (core) => core.segue_web_problem(__privateGet(this, _platform), +(severity === "error"), __privateGet(this, _heap).offer(message)));
    });
  };
  /** @param {(core: CoreExports) => void} news */
  tell_fn = function(news) {
    if (__privateGet(this, _life).signal.aborted) return;
    news(__privateGet(this, _runtime2).core());
    __privateGet(this, _runtime2).afterNews?.();
  };
  function logProblem(severity, message) {
    console[severity === "error" ? "error" : "warn"](`segue: ${severity}: ${message}`);
  }

  // js/imports.js
  function createImports(runtime, heap) {
    const hosts = /* @__PURE__ */ new Map();
    let merged = { json: "", storedWasDamaged: false };
    const offerIfAny = (text) => text === void 0 ? -1 : heap.offer(text);
    function merge(stored, changes) {
      runtime.core().segue_web_merge_settings(heap.offer(changes), offerIfAny(stored));
      return merged;
    }
    return {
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
      segue_host_load(platform, request, path, size, maxBytes) {
        hosts.get(platform)?.load(request, heap.text(path, size), maxBytes);
      },
      segue_host_uses_fetch: () => !runtime.files,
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
        const message = { call: heap.copy(call, size), asset: assetSize > 0 ? heap.copy(asset, assetSize) : void 0 };
        hosts.get(platform)?.speakers?.post(message);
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
      loadWorklet: (context) => addWorklet(context, locateFile("segue-worklet.js")),
      loadEngine: () => fetchModule(locateFile("segue-engine.wasm")),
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
  "segue_host_open",
  "segue_host_close",
  "segue_host_take",
  "segue_host_pump_soon",
  "segue_host_load",
  "segue_host_uses_fetch",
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
