// Gives the C++ game the npm package's calls, so that a test can drive either: `start` sets `window.audio`.
import { CMemory } from '/package/npm/c-memory.js';
import { readEvent, readSettings, writeOptions } from '/package/npm/c-values.js';
import { Service } from '/package/npm/service.js';

window.events = [];
window.problems = [];

async function openCppGame({ autoUpdate = true, logsProblems = false, archive, mixerRate = 0, ...options }) {
  const module = await window.loadGame({
    onEvent: (address) => window.events.push(readEvent(memory, address)),
    onProblem: (isError, text) => window.problems.push(`${isError ? 'error' : 'warning'}: ${memory.readText(text)}`),
    onRead(path, file, found) {
      const bytes = window.archive[memory.readText(path)];
      if (!bytes) return;
      const address = memory.allocate(bytes.length);
      module.HEAPU8.set(bytes, address);
      functions.append_to_file(file, address, bytes.length);
      module.HEAPU8[found] = 1;
    },
  });
  window.gameMemoryBytes = () => module.HEAPU8.length;
  const functions = new Proxy(module, { get: (target, name) => target[`_${name}`] });
  const memory = new CMemory({
    get memory() {
      return module.HEAPU8;
    },
    malloc: functions.malloc,
    free: functions.free,
  });
  const given = writeOptions(memory, options, readSettings(memory, functions.segue_get_settings(0)));
  const address = functions.open_game(given, !logsProblems, Boolean(archive), mixerRate);
  const audio = new Service({ address, functions, memory, deliveries: [], autoUpdate: false });
  if (autoUpdate) setInterval(() => audio.update(), 16);
  return audio;
}

async function openPackage({ archive, ...options }) {
  const { open } = await import('/package/npm/browser.js');
  return open({
    onEvent: (event) => window.events.push(event),
    onProblem: ({ severity, message }) => window.problems.push(`${severity}: ${message}`),
    read: archive && (async (path) => window.archive[path]),
    ...options,
    ...window.moreOptions,
  });
}

/** `archive` lists files of the bank's folder to serve through the `read` option, under their bare names. */
window.start = async ({ build, ...options }) => {
  window.archive = {};
  for (const name of options.archive ?? []) {
    window.archive[name] = new Uint8Array(await (await fetch(`deep/er/assets/${name}`)).arrayBuffer());
  }
  window.audio = await (build === 'npm' ? openPackage(options) : openCppGame(options));
  window.settingsOnOpening = window.audio.settings();
};
