/**
 * Runs in a page, before its scripts. Gives it `inWorklet(action)`, which runs a function in the AudioWorklet of its
 * newest context. There `spy.instances` lists the WebAssembly instances, and `spy.around`, if set, wraps each turn that
 * Segue's processor takes on the audio thread: its construction, a message or a quantum.
 */
export function installWorkletSpy() {
  function defineSpy() {
    const spy = (globalThis.spy = { instances: [], around: undefined });
    const turn = (kind, action) => (spy.around ? spy.around(kind, action) : action());
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(module, imports) {
        super(module, imports);
        spy.instances.push(this);
      }
    };
    const register = registerProcessor;
    register(
      'spy',
      class extends AudioWorkletProcessor {
        constructor() {
          super();
          this.port.onmessage = ({ data }) => this.port.postMessage(eval(data));
        }
        process() {
          return false;
        }
      },
    );
    globalThis.registerProcessor = (name, Processor) =>
      register(
        name,
        class extends Processor {
          constructor(options) {
            const startMs = Date.now();
            super(options);
            spy.constructionMs = Date.now() - startMs;
            const { onmessage } = this.port;
            this.port.onmessage = (event) => turn('message', () => onmessage(event));
          }
          process(...buffers) {
            return turn('quantum', () => super.process(...buffers));
          }
        },
      );
  }

  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      if (!this.audioWorklet) return;
      const addModule = this.audioWorklet.addModule.bind(this.audioWorklet);
      const added = addModule(URL.createObjectURL(new Blob([`(${defineSpy})()`], { type: 'text/javascript' })));
      this.audioWorklet.addModule = (...request) => added.then(() => addModule(...request));
      window.inWorklet = async (action) => {
        await added;
        const { port } = new AudioWorkletNode(this, 'spy');
        port.postMessage(`(${action})()`);
        return new Promise((resolve) => (port.onmessage = ({ data }) => resolve(data)));
      };
    }
  };
}

/** Runs in the worklet. Gives the longest turn since it last ran, to the millisecond: a worklet has no finer clock. */
export function takeLongestTurn() {
  const { spy } = globalThis;
  const longest = (spy.longestMs ?? 0) / 1000;
  spy.longestMs = 0;
  spy.around = (_, action) => {
    const startMs = Date.now();
    const result = action();
    spy.longestMs = Math.max(spy.longestMs, Date.now() - startMs);
    return result;
  };
  return longest;
}

/**
 * The size of the engine's memory, in a game that was opened with the spy.
 * @param {{page: any}} game
 * @returns {Promise<number>}
 */
export const workletMemoryBytes = ({ page }) =>
  page.peek(() => window.inWorklet(() => globalThis.spy.instances.at(-1).exports.memory.buffer.byteLength));
