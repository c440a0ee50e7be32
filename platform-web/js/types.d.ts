import type { SettingsStore } from './settings-store.js';

/** The functions that page/web_platform.cpp exports. A `size` is that of the bytes on offer in the `Heap`. */
export interface CoreExports {
  segue_web_pump(platform: number): void;
  segue_web_file_read(platform: number, request: number, size: number): void;
  segue_web_file_failed(platform: number, request: number, causeSize: number): void;
  segue_web_file_too_large(platform: number, request: number): void;
  segue_web_settings_answered(platform: number): void;
  segue_web_settings_saved(platform: number): void;
  segue_web_report_received(platform: number, size: number): void;
  segue_web_engine_replaced(platform: number): void;
  segue_web_worklet_unavailable(platform: number, causeSize: number): void;
  segue_web_focus_changed(platform: number, focused: number): void;
  segue_web_problem(platform: number, isError: number, size: number): void;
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

export interface FileSource {
  read(path: string, maxBytes: number): Promise<Uint8Array>;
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
  loadWorklet(context: BaseAudioContext): Promise<void>;
  /** A WebAssembly module with `EngineExports`. */
  loadEngine(): Promise<ArrayBuffer>;
  /** In place of `fetch`. */
  files?: FileSource;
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

/** A `Call` of worklet/protocol.hpp and the asset that goes with it; leave to send another report; or the end. */
export type ToEngine = { call: Uint8Array<ArrayBuffer>; asset?: Uint8Array<ArrayBuffer> } | 'ready' | 'close';

export interface EngineReport {
  report: Uint8Array<ArrayBuffer>;
  /** The context's time at the engine's frame 0. */
  originSeconds: number;
  load: number;
}

export type FromEngine = EngineReport | { spent: ArrayBuffer } | { failure: string; hadStarted: boolean };
