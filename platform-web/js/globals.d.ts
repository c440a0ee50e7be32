// Emscripten's variables, for emscripten.js.
declare const HEAPU8: Uint8Array;
declare const Module: Record<string, any>;
declare const scriptDirectory: string;
declare function locateFile(name: string): string;

// Safari's, which TypeScript does not know.
interface Navigator {
  readonly audioSession?: { type: string };
}

// An AudioWorklet's globals, for worklet.js. A page imports that file too, so it is checked against the DOM's types.
declare const sampleRate: number;
declare const currentTime: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new (options: any) => AudioWorkletProcessor): void;
