// Gives the C++ game the npm package's calls, so that a test can drive either: `start` sets `window.audio`.
import { Bridge } from '/sources/npm/bridge.js';
import { createService } from '/sources/npm/service.js';

window.events = [];
window.problems = [];
window.problemDetails = [];

const listener = {
  onEvent: (event) => window.events.push(event),
  onProblem(problem) {
    window.problems.push(`${problem.severity}: ${problem.message}`);
    window.problemDetails.push(problem);
  },
};

async function openCppGame({ autoUpdate = true, logsProblems = false, archive, mixerRate = 0, ...options }) {
  const bridge = new Bridge(() => module.HEAPU8, listener);
  const module = await window.loadGame({ bridge: bridge.imports });
  window.gameMemoryBytes = () => module.HEAPU8.length;
  const functions = new Proxy(module, { get: (target, name) => target[`_${name}`] });
  const address = bridge.lend(options, undefined, (given) =>
    functions.open_game(given, !logsProblems, Boolean(archive), mixerRate),
  );
  const { service: audio } = createService({ address, functions, bridge, deliveries: [], autoUpdate: false });
  if (autoUpdate) setInterval(() => audio.update(), 16);
  return audio;
}

async function openPackage({ archive, ...options }) {
  const { open } = await import('/package/npm/browser.js');
  return open({
    ...listener,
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
