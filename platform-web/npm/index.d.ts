/**
 * Loads Segue and the saved settings, opens the sound device and starts loading the bank. It rejects only if Segue's
 * own module is missing or will not run, or if `signal` aborts: a network that fails is tried again. With no device, as
 * under node, the service works and is silent.
 */
export function open(options?: Options): Promise<AudioService>;

/**
 * For tests and tools: no device and no settings store. Loading takes no time, time passes only in `render`, and the
 * samples depend only on the calls, the rate and the seed (0 unless given). They are within 1e-5 of a native build's.
 */
export function openOffline(options?: OfflineOptions): Promise<OfflineAudioService>;

/** A whole file, or nothing if there is none. */
export type FileContents = ArrayBuffer | ArrayBufferView | null | undefined;

export interface CommonOptions {
  /** The bank's URL, relative to the page; under node, its path. Without one there are no names until `define`. */
  bank?: string | URL;
  /** For a game that keeps settings itself: Segue starts with these, and neither loads nor saves any. */
  settings?: Partial<Settings>;
  /** Called from `update`. May call the service. */
  onEvent?: (event: AudioEvent) => void;
  /**
   * Called from `update`. May call the service. Without one, problems go to the console. Unless `autoUpdate` is false,
   * a `network` problem with Segue's own module comes while `open` is still waiting for it.
   */
  onProblem?: (problem: Problem) => void;
  /** Unless this is false, Segue calls `update` itself: many times a second, or offline during `render`. */
  autoUpdate?: boolean;
  /** An integer that fixes shuffles and variations. */
  seed?: number;
  /** Files of tracks that are not in use are dropped, oldest first, beyond this. 16 MiB by default. */
  trackCacheBytes?: number;
  /** Short sounds are kept decoded up to this total, 32 MiB by default. The rest are decoded as they play. */
  soundCacheBytes?: number;
  /** Aborting it closes the service, or makes an opening that is under way reject with the signal's reason. */
  signal?: AbortSignal;
  /** Where the game serves the package's segue.wasm. Without this Segue finds it, or uses an embedded copy. */
  wasmUrl?: string | URL;
}

export interface Options extends CommonOptions {
  /** Names the place where settings are kept, so that games never share them. */
  game?: string;
  /** Reads the bank and every audio file, in place of `fetch`. */
  read?: (path: string) => FileContents | Promise<FileContents>;
  /**
   * Gives the URL to fetch for a file that the bank names, to add a version or a signature. `path` is the name in the
   * bank, and `url` is what Segue would fetch. The result is used as written, and a relative one starts from the bank.
   * It is not asked about the bank itself, or about a full URL.
   */
  resolveUrl?: (path: string, url: string) => string | URL | undefined | Promise<string | URL | undefined>;
  /** The game's own context, to play into. Segue resumes it on gestures, and never closes it. */
  audioContext?: AudioContext;
  /** A node of the game's own context to play into, in place of the speakers. */
  destination?: AudioNode;
  /** False mixes on the main thread, as a page on plain http must. */
  useWorklet?: boolean;
  /** Like `wasmUrl`, for the package's worklet.js. */
  workletUrl?: string | URL;
  /** For `navigator.audioSession`. With 'playback', an iPhone's silent switch does not silence the game. */
  audioSession?: 'auto' | 'ambient' | 'playback' | 'transient' | 'transient-solo' | 'play-and-record';
}

export interface OfflineOptions extends CommonOptions {
  /** 48000 by default. */
  sampleRate?: number;
  /** Reads the bank and every audio file, in place of the disk. A browser needs one. */
  read?: (path: string) => FileContents;
}

/** A game's music and effects. Call it in any order, at any time: no call waits for a file, a fade or the device. */
export interface AudioService {
  /** A new screen. Replaces all facts, and ends a pause. */
  onScreenChanged(screen: string, facts?: Facts): void;
  /** Merges these facts at once. Null or undefined removes one. */
  setFacts(facts: Facts): void;
  onGamePaused(): void;
  onGameResumed(): void;
  /** Clicks, on the screens that the bank lists. */
  onButtonPressed(): void;
  /** For `muteWhenUnfocused`. `open` tracks the page by itself. */
  onFocusChanged(focused: boolean): void;

  playSound(name: string, options?: SoundOptions): SoundHandle;
  stopSounds(fadeMs?: number): void;
  /** Where sounds that have a position are heard from. It starts at 0, 0. */
  setListener(position: Position): void;

  /** Overrides the rules until `releaseMusic` or the next screen change. */
  playMusic(name: string, options?: MusicOptions): void;
  /** Overrides the rules with silence, likewise. */
  stopMusic(options?: Transition & InChannel): void;
  releaseMusic(options?: Transition & InChannel): void;
  /** Moves on to the playlist's next track. */
  skip(options?: Transition & InChannel): void;
  /** Moves the track that is playing, or on its way, to that second of its file. */
  seek(seconds: number, channel?: string | InChannel): void;

  /** JSON for a save game: the facts, each channel's track and place, and what its playlists have played. */
  saveState(): string;
  /** Brings back as much of that as still fits the bank. Damaged text is reported, and changes nothing. */
  restoreState(text: string): void;

  /** Adds or replaces names without interrupting playback. It has the bank's form, as an object or as JSON. */
  define(fragment: object | string): void;
  /** Reads the bank and its files again. Music that is unaffected plays on; a broken bank leaves the last good one. */
  reload(): void;
  /** The same for one file: the bank as `open` was given it, or a file by the path that `resolveUrl` or `read` gets. */
  reloadFile(path: string): void;

  /** Resolves once the bank and the sounds that load with it have loaded or failed, or at `close`. It never rejects. */
  readonly ready: Promise<Loading>;
  /**
   * Fetches these tracks, playlists or sounds, after all that is needed now, and keeps them until `unload`. It resolves
   * once each file has loaded or failed, or else with `done` false at `unload` or `close`.
   */
  preload(names: Names, options?: PreloadOptions): Promise<Loading>;
  /** Ends their preloading. What is playing plays on. */
  unload(names: Names): void;
  /** The progress of these names' files. With none, of all that is wanted. */
  loading(names?: Names): Loading;

  /** Changes what is heard, without saving. */
  previewSettings(changes: Partial<Settings>): void;
  /** Saves these keys and those that were previewed. It ends in the event `settingsSaved`, or in a problem. */
  applySettings(changes?: Partial<Settings>): void;
  revertSettings(): void;
  /** What is heard: the preview, if there is one. The saved values are known once `open` has resolved. */
  settings(): Settings;

  nowPlaying(channel?: string | InChannel): NowPlaying;
  status(): Status;
  /** For tools: its cost grows with the bank. */
  inspect(): Inspection;

  /** Delivers events, as they reach the speakers, and problems. Music does not depend on it. */
  update(): void;
  /** Stops everything, cancels loads and completes a pending save. Later calls do nothing. */
  close(): void;
}

export interface OfflineAudioService extends AudioService {
  /** The next frames, as interleaved stereo. They lag their events by 64 frames: the limiter's look ahead. */
  render(frames: number): Float32Array;
}

export type Status = 'loading' | 'waitingForGesture' | 'playing' | 'noDevice';

export type Facts = Record<string, string | number | boolean | null | undefined>;

/** Of tracks, playlists or sounds: one, or several. */
export type Names = string | Iterable<string>;

export interface PreloadOptions {
  /** Called at the start, and each time that the progress has changed. It does not wait for `update`. */
  onProgress?: (progress: Loading) => void;
  /** Until it has resolved, aborting rejects it and unloads the names that no other `preload` is waiting for. */
  signal?: AbortSignal;
}

/** How far loading has come, for a progress bar. */
export interface Loading {
  /** Each file has loaded or failed. One that the network has let down is being tried again, and is still loading. */
  done: boolean;
  /** Loaded or failed. */
  filesDone: number;
  filesFailed: number;
  filesExpected: number;
  bytesDone: number;
  /** A file whose size is not known yet counts as the mean of those that are, so this can change until `done`. */
  bytesExpected: number;
}

/** A place in the game's world, in any unit. `x` grows to the right. */
export interface Position {
  x: number;
  y: number;
}

/** A moment of the playing track. */
export type At = 'now' | 'beat' | 'bar' | 'end' | 'marker';

export interface SoundOptions {
  /** A gain, from 0 to 16. */
  volume?: number;
  /** A speed, from 1/8 to 8. */
  pitch?: number;
  /** From -1 (left only) to 1 (right only). */
  pan?: number;
  /** Its `entry` lands on the music's next such moment. Left out, the bank's `at` applies. */
  at?: At;
  /** Its `entry` lands on this beat of the playing track, as `nowPlaying().beat` counts, and on past the loop's end. */
  atBeat?: number;
  /** Left out, the bank's `loop` applies. */
  loop?: boolean;
  /** It pans towards its side of the listener, and fades over its `range`. */
  position?: Position;
}

/** One playing of a sound. Once the sound or the service has ended, it does nothing. */
export interface SoundHandle {
  /** That of its events. Each call of `playSound` has its own, even if the sound was dropped. */
  readonly id: number;
  /** How long it lasts at its pitch. Ask while it plays: it is 0 before its file has loaded, and some time after. */
  lengthSeconds(): number;
  /** False if the sound was dropped, stopped or stolen, or has ended. */
  playing(): boolean;
  stop(fadeMs?: number): void;
  setVolume(volume: number): void;
  setPitch(pitch: number): void;
  setPan(pan: number): void;
  setPosition(position: Position): void;
}

/** How music changes. Each field that is set replaces that of the bank's transition. */
export interface Transition {
  at?: At;
  /** Both sides, unless they have their own. */
  fadeMs?: number;
  fadeOutMs?: number;
  /** Unlike `fadeMs`, applies from silence too. */
  fadeInMs?: number;
  /** A wait before the new track. */
  delayMs?: number;
  /** A bridge track, played once in between. Empty means none. */
  via?: string;
  /** Where the new track starts: its frame, a point such as '32.15s' or '8 bars', a marker's name, or 'samePosition'. */
  enter?: string | number;
  curve?: 'equalPower' | 'linear';
}

export interface InChannel {
  /** One of the bank's `channels`. Left out, it is the game's music. */
  channel?: string;
}

export interface MusicOptions extends Transition, InChannel {
  /** One track, played to its end; then back to the rules. */
  once?: boolean;
  /** Starts afresh even if it is playing. */
  restart?: boolean;
  /** Lasts through screen changes, until `releaseMusic`. */
  acrossScreens?: boolean;
  /** The second of the file at which it starts, even if it is playing. */
  startAt?: number;
}

/** What the player chose. Volumes are gains from 0 to 1. */
export interface Settings {
  masterVolume: number;
  musicVolume: number;
  soundEffectsVolume: number;
  muted: boolean;
  muteWhenUnfocused: boolean;
  /** Both ears get the whole mix. */
  mono: boolean;
  /** By the names in the bank's `buses`. */
  busVolumes: Record<string, number>;
}

export interface AudioEvent {
  type:
    | 'trackStarted'
    | 'trackStopped'
    | 'trackHeld'
    | 'trackResumed'
    | 'trackFinished'
    | 'soundStarted'
    | 'beat'
    | 'bar'
    | 'settingsChanged'
    | 'settingsSaved'
    | 'loaded'
    | 'marker'
    | 'soundFinished';
  /** Output frames since the service opened. */
  frame: number;
  track: string;
  sound: string;
  /** For `trackStarted`: the index of the channel's rule that chose it, from 0. */
  rule: number | null;
  /** For `beat` and `bar`: the bar within the track, from 0. */
  bar: number;
  /** For `beat`: the beat within the bar, from 0. */
  beat: number;
  /** The track's. Empty for the game's music and the pause music. */
  channel: string;
  /** For `marker`: its name. */
  marker: string;
  /** For `soundStarted` and `soundFinished`: the `id` of the sound's handle. */
  id: number;
  /** For `soundFinished`. */
  reason: '' | 'ended' | 'stopped' | 'stolen' | 'dropped';
}

export interface Problem {
  /** After a warning Segue did what was most likely meant. After an error, something asked for is not happening. */
  severity: 'warning' | 'error';
  /** What kind of thing went wrong. Unlike a message's wording, these do not change between releases. */
  code:
    | 'badCall'
    | 'badBank'
    | 'unknownName'
    | 'unreadableFile'
    | 'badFile'
    | 'network'
    | 'notLoaded'
    | 'settings'
    | 'output'
    | 'tooMany';
  message: string;
  /** The name in the bank that it concerns, or empty. */
  name: string;
  /** The file that it concerns, or empty. For a file that is fetched, its URL. */
  path: string;
}

/** The track in front in a channel: the incoming one of a crossfade. In a pause, the game's music is the pause track. */
export interface NowPlaying {
  /** Empty in silence. */
  track: string;
  playlist: string;
  chosenBy: 'nothing' | 'rule' | 'call' | 'pause';
  rule: number | null;
  /** The rule's conditions in words, such as "screen=battle, room=elite". */
  reason: string;
  /** The place in the file that is at the speakers now. */
  positionSeconds: number;
  lengthSeconds: number;
  loopStartSeconds: number;
  loopEndSeconds: number;
  /** 0 if the track has no grid. */
  bpm: number;
  beatsPerBar: number;
  /** The same place in beats; its fraction is the phase of the pulse. */
  beat: number;
  /** A pause is holding the channel. */
  paused: boolean;
  /** The song that a pause is holding. */
  heldTrack: string;
  /** The track that is loading, or waiting for its beat. */
  pendingTrack: string;
  /** What has become of the music that was last asked for. It is 'silent' only if silence, or nothing, was. */
  state: 'silent' | 'loading' | 'failed' | 'playing';
}

/** Everything that a debug overlay needs. */
export interface Inspection {
  facts: Record<string, string | number | boolean>;
  rules: { when: string; action: string; verdict: 'won' | 'lost' | 'notReached'; whyLost: string }[];
  /** `playMusic` or `stopMusic` is in force. */
  overridden: boolean;
  tracks: {
    track: string;
    state: 'waiting' | 'fadingIn' | 'playing' | 'fadingOut' | 'held';
    fade: number;
    positionSeconds: number;
    lengthSeconds: number;
    bpm: number;
    beatsPerBar: number;
    beat: number;
    layers: { file: string; gain: number }[];
    channel: string;
    entrySeconds: number;
    /** Its length, if it has no `exit`. */
    exitSeconds: number;
    markers: { name: string; seconds: number }[];
    /** What is sounding now. A track that follows itself has both at each repeat. */
    inPickup: boolean;
    inTail: boolean;
  }[];
  secondsUntilChange: number | null;
  buses: {
    name: string;
    gain: number;
    peak: number;
    duckGain: number;
    /** The keys that an entry sets, or that are still gliding back. `setBy` is such as 'mixes[2]' or 'pause'. */
    mix: { key: 'volume' | 'lowpassHz' | 'highpassHz' | 'reverb' | 'speed'; value: number; setBy: string; when: string }[];
  }[];
  duckGain: number;
  limiterGain: number;
  voices: number;
  trackBytes: number;
  soundBytes: number;
  /** The share of real time that rendering takes. */
  renderLoad: number;
  frame: number;
  sampleRate: number;
  latencySeconds: number;
  /** Grows with each load, reload and `define`; 0 while there is no bank. */
  bankRevision: number;
  musicNames: string[];
  soundNames: string[];
  /** `rules`, `overridden` and `secondsUntilChange` above are those of the game's music, and these are the others'. */
  channels: ({ name: string; bus: string } & Pick<Inspection, 'rules' | 'overridden' | 'secondsUntilChange'>)[];
  /** The sounds that are waiting for their moment, which is such as 'bar' or 'beat 33.5'. */
  stingers: { sound: string; at: string }[];
}
