// The runtime of a C++ game. This file runs inside the script that Emscripten writes, and sees its variables.
/* global HEAPU8, Module, locateFile, scriptDirectory */
/** @import { Runtime } from './types.js' */
import { Heap } from './heap.js';
import { createImports } from './imports.js';
import { addWorklet, fetchModule } from './own-files.js';

export function createGameImports() {
  const core = new Proxy(Module, { get: (module, name) => module[`_${String(name)}`] });

  /** @type {Runtime} */
  const runtime = {
    bytes: () => HEAPU8,
    core: () => /** @type {any} */ (core),
    baseUrl: () => new URL(scriptDirectory, document.baseURI).href,
    loadWorklet: (context, patience) => addWorklet(context, locateFile('segue-worklet.js'), patience),
    loadEngine: (patience) => fetchModule(locateFile('segue-engine.wasm'), patience),
    loadCodec: (name, patience) => fetchModule(locateFile(`segue-${name}.wasm`), patience),
    sdlAudio() {
      // Until its node first runs, SDL asks for samples on a timer and throws them away.
      const { audioContext, audio } = Module['SDL2'] ?? {};
      return { context: audioContext, isFed: audio?.silenceTimer === undefined };
    },
  };
  return createImports(runtime, new Heap(runtime.bytes));
}
