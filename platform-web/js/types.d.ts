import type { CODEC_NAMES } from './codecs.js';
import type { SettingsStore } from './settings-store.js';

/** The functions that page/web_platform.cpp exports. A `size` is that of the bytes on offer in the `Heap`. */
export interface CoreExports {
  segue_web_pump(platform: number): void;
  segue_web_run_job(platform: number): void;
  segue_web_file_sized(platform: number, id: number, bytes: number): void;
  segue_web_file_grew(platform: number, id: number, size: number): void;
  segue_web_file_holds(platform: number, id: number, start: number, size: number): number;
  segue_web_file_delayed(platform: number, id: number, causeSize: number): void;
  segue_web_file_ended(platform: number, id: number): void;
  segue_web_file_failed(platform: number, id: number, causeSize: number): void;
  segue_web_file_too_large(platform: number, id: number): void;
  /** The size of the cause is -1 if the codec has been fetched. */
  segue_web_codec_answered(platform: number, library: number, causeSize: number): void;
  segue_web_settings_answered(platform: number): void;
  segue_web_settings_saved(platform: number): void;
  segue_web_report_received(platform: number, size: number): void;
  segue_web_engine_replaced(platform: number): void;
  segue_web_worklet_unavailable(platform: number, causeSize: number): void;
  segue_web_focus_changed(platform: number, focused: number): void;
  segue_web_problem(platform: number, isError: number, messageSize: number, codeSize: number, pathSize: number): void;
  /** On offer are the changes, then the stored text. Answers through `segue_host_merged`. */
  segue_web_merge_settings(changesSize: number, storedSize: number): void;
}

/** The functions that worklet/exports.cpp exports. */
export interface EngineExports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  segue_engine_open(sampleRate: number): void;
  segue_engine_inbox(): number;
  segue_engine_receive(): void;
  segue_engine_catch_up(): void;
  segue_engine_render(frames: number): number;
  segue_engine_report(): void;
}

/** The functions that codecs/exports.cpp exports. */
export interface CodecExports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  segue_codec_input(size: number): number;
  segue_codec_output(size: number): number;
  segue_codec_warm_up(step: number): number;
  segue_codec_run(call: number, decoder: number): number;
}

export type CodecName = (typeof CODEC_NAMES)[number];

export interface FetchedCodec {
  /** A `segue::CodecLibrary`. */
  library: number;
  wasm: ArrayBuffer;
  module: WebAssembly.Module;
}

export interface HostProblem {
  severity: 'warning' | 'error';
  code: 'badCall' | 'network' | 'settings' | 'output';
  message: string;
  path?: string;
}

/** Takes a file as it arrives. */
export interface FileSink {
  /** It may be the size of the compressed file. */
  onSize(bytes: number): void;
  /** The next bytes, which last only until it returns. */
  onBytes(piece: Uint8Array): void;
  /** Whether these are the bytes that it was given, from `start` on. */
  holds(start: number, piece: Uint8Array): boolean;
  /** The network has failed, and another try follows. */
  onDelay(cause: string): void;
}

/** One of Segue's own files is tried again until `signal` aborts. */
export interface Patience {
  signal?: AbortSignal;
  onDelay(url: string, cause: string): void;
}

export interface FileSource {
  /** Resolves once `sink` has the whole file. */
  read(path: string, sink: FileSink, limits: { maxBytes: number; signal: AbortSignal }): Promise<void>;
  /** A read is never slow. */
  readsAtOnce?: boolean;
  /** What was last requested for a path, if that is not the path itself. */
  urlOf?(path: string): string | undefined;
}

/** What differs between a C++ game and the npm package. */
export interface Runtime {
  /** The module's memory as it is now. */
  bytes(): Uint8Array;
  core(): CoreExports;
  /** What the bank's URL is relative to. */
  baseUrl(): string;
  /** Adds worklet.js to a context. */
  loadWorklet(context: BaseAudioContext, patience: Patience): Promise<void>;
  /** A WebAssembly module with `EngineExports`. */
  loadEngine(patience: Patience): Promise<ArrayBuffer>;
  /** A WebAssembly module with `CodecExports`. */
  loadCodec(name: CodecName, patience: Patience): Promise<ArrayBuffer>;
  /** In place of `fetch`. */
  files?: FileSource;
  /** The game's say in the URL of a file that the bank names. */
  resolveUrl?(path: string, url: string): string | URL | undefined | Promise<string | URL | undefined>;
  /** One that was opened ahead of the core, so that it could be waited for. */
  settings?: SettingsStore;
  /** The game's own, to play into. */
  destination?: AudioNode;
  /** The context of SDL's audio, and whether SDL is playing into it yet. */
  sdlAudio?(): { context?: AudioContext; isFed: boolean };
  /** Runs an engine on the main thread, for a module that has no SDL2_mixer to fall back on. */
  makeMainThreadNode?(context: BaseAudioContext, engine: ArrayBuffer): Promise<EngineNode>;
  /** Runs after each time that the core has been given news. */
  afterNews?(): void;
}

export interface EngineNode {
  node: AudioNode;
  port: MessagePort;
}

/** A `Call` of worklet/protocol.hpp and the pieces of its asset; a codec; leave to report again; or the end. */
export type ToEngine =
  | { call: Uint8Array<ArrayBuffer>; asset?: Uint8Array<ArrayBuffer>[] }
  | { library: number; code: WebAssembly.Module | ArrayBuffer }
  | 'ready'
  | 'close';

export interface EngineReport {
  report: Uint8Array<ArrayBuffer>;
  /** The context's time at the engine's frame 0. */
  originSeconds: number;
  load: number;
}

export type FromEngine = EngineReport | { spent: ArrayBuffer } | { failure: string; hadStarted: boolean };
