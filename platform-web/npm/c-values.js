// The package's values as the structs of segue.h, and back.
/** @import { CMemory, FieldType } from './c-memory.js' */
/** @import { AudioEvent, Facts, MusicOptions, NowPlaying, Options, Settings, Transition } from './index.js' */
import { struct } from './c-memory.js';

export const STATUSES = /** @type {const} */ (['loading', 'waitingForGesture', 'playing', 'noDevice']);
const CHOOSERS = ['nothing', 'rule', 'call', 'pause'];
const PLACES = [undefined, 'now', 'beat', 'bar', 'end'];
const FACT_TYPES = { null: 0, boolean: 1, number: 2, text: 3 };
const DURATIONS = /** @type {const} */ (['fadeMs', 'fadeOutMs', 'fadeInMs', 'delayMs']);

/** @type {Record<string, FieldType>} */
const TRANSITION_FIELDS = {
  at: 'int',
  ...Object.fromEntries(
    DURATIONS.flatMap((name) => [
      [`${name}IsSet`, 'int'],
      [name, 'float'],
    ]),
  ),
  via: 'text',
};
const TRANSITION = struct(TRANSITION_FIELDS);
const MUSIC_OPTIONS = struct({ once: 'int', restart: 'int', acrossScreens: 'int', ...TRANSITION_FIELDS });
const FACT = struct({ name: 'text', type: 'int', number: 'double', text: 'text' });
const BUS_VOLUME = struct({ bus: 'text', volume: 'float' });
const KEY = struct({ key: 'text' });
const SETTINGS = struct({
  masterVolume: 'float',
  musicVolume: 'float',
  soundEffectsVolume: 'float',
  muted: 'int',
  muteWhenUnfocused: 'int',
  buses: 'pointer',
  busCount: 'int',
  mono: 'int',
  named: 'pointer',
  namedCount: 'int',
});
const OPTIONS = struct({
  seed: 'int64',
  hasSeed: 'int',
  bank: 'text',
  game: 'text',
  settingsFile: 'text',
  settings: 'pointer',
  read: 'pointer',
  onEvent: 'pointer',
  onProblem: 'pointer',
  user: 'pointer',
  trackCacheBytes: 'int',
  noHotReload: 'int',
  noWorklet: 'int',
  audioSession: 'text',
});
const EVENT = struct({
  frame: 'int64',
  typeNumber: 'int',
  type: 'text',
  track: 'text',
  sound: 'text',
  rule: 'int',
  bar: 'int',
  beat: 'int',
});
const NOW_PLAYING = struct({
  positionSeconds: 'double',
  lengthSeconds: 'double',
  loopStartSeconds: 'double',
  loopEndSeconds: 'double',
  bpm: 'double',
  beat: 'double',
  track: 'text',
  playlist: 'text',
  reason: 'text',
  heldTrack: 'text',
  pendingTrack: 'text',
  chosenBy: 'int',
  rule: 'int',
  beatsPerBar: 'int',
  paused: 'int',
});

/**
 * Gives the array and its length.
 * @param {CMemory} memory
 * @param {Facts | null | undefined} facts
 */
export function writeFacts(memory, facts) {
  const items = Object.entries(facts ?? {}).map(([name, value]) => {
    if (value == null) return { name, type: FACT_TYPES.null };
    if (typeof value === 'boolean') return { name, type: FACT_TYPES.boolean, number: value };
    if (typeof value === 'number') return { name, type: FACT_TYPES.number, number: value };
    return { name, type: FACT_TYPES.text, text: value };
  });
  return [memory.write(FACT, items), items.length];
}

/** @param {Transition | null | undefined} transition */
function transitionFields(transition) {
  const areSet = Object.fromEntries(DURATIONS.map((name) => [`${name}IsSet`, transition?.[name] != null]));
  return { ...transition, ...areSet, at: Math.max(0, PLACES.indexOf(transition?.at)) };
}

/**
 * @param {CMemory} memory
 * @param {Transition} [transition]
 */
export function writeTransition(memory, transition) {
  return memory.write(TRANSITION, [transitionFields(transition)]);
}

/**
 * @param {CMemory} memory
 * @param {MusicOptions} [options]
 */
export function writeMusicOptions(memory, options) {
  return memory.write(MUSIC_OPTIONS, [transitionFields(options)]);
}

/** @param {object} values */
function withoutNulls(values) {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value != null));
}

/**
 * Each key that has a value in `changes` is named, and so is saved even if `base` has the same.
 * @param {CMemory} memory
 * @param {Settings} base
 * @param {Partial<Settings> | null | undefined} changes
 */
export function writeSettings(memory, base, changes) {
  const { busVolumes, ...others } = changes ?? {};
  const [given, givenBuses] = [withoutNulls(others), withoutNulls(busVolumes ?? {})];
  const volumes = Object.entries({ ...base.busVolumes, ...givenBuses }).map(([bus, volume]) => ({ bus, volume }));
  const keys = [...Object.keys(given), ...Object.keys(givenBuses).map((bus) => `${bus}Volume`)].map((key) => ({ key }));
  const lists = {
    buses: memory.write(BUS_VOLUME, volumes),
    busCount: volumes.length,
    named: memory.write(KEY, keys),
    namedCount: keys.length,
  };
  return memory.write(SETTINGS, [{ ...base, ...given, ...lists }]);
}

/**
 * @param {CMemory} memory
 * @param {number} address
 * @returns {Settings}
 */
export function readSettings(memory, address) {
  const { buses, busCount, ...fields } = memory.read(SETTINGS, address);
  const entries = Array.from({ length: busCount }, (_, index) =>
    memory.read(BUS_VOLUME, buses + index * BUS_VOLUME.size),
  );
  const busVolumes = Object.fromEntries(entries.map(({ bus, volume }) => [bus, volume]));
  return {
    masterVolume: fields.masterVolume,
    musicVolume: fields.musicVolume,
    soundEffectsVolume: fields.soundEffectsVolume,
    muted: fields.muted !== 0,
    muteWhenUnfocused: fields.muteWhenUnfocused !== 0,
    mono: fields.mono !== 0,
    busVolumes,
  };
}

/**
 * @param {CMemory} memory
 * @param {Options} options
 * @param {Settings} defaultSettings
 */
export function writeOptions(memory, options, defaultSettings) {
  const { bank, game, seed, settings, trackCacheBytes, useWorklet, audioSession } = options;
  const fields = {
    bank,
    game,
    seed,
    hasSeed: seed != null,
    settings: settings ? writeSettings(memory, defaultSettings, settings) : 0,
    // In C, 0 asks for the default.
    trackCacheBytes: trackCacheBytes == null ? 0 : Math.min(Math.max(trackCacheBytes, 1), 2 ** 31 - 1),
    noWorklet: useWorklet === false,
    audioSession,
  };
  return memory.write(OPTIONS, [fields]);
}

/**
 * @param {CMemory} memory
 * @param {number} address
 * @returns {AudioEvent}
 */
export function readEvent(memory, address) {
  const { type, frame, track, sound, rule, bar, beat } = memory.read(EVENT, address);
  return { type, frame, track, sound, rule: rule < 0 ? null : rule, bar, beat };
}

/**
 * @param {CMemory} memory
 * @param {number} address
 * @returns {NowPlaying}
 */
export function readNowPlaying(memory, address) {
  const { chosenBy, rule, paused, ...rest } = memory.read(NOW_PLAYING, address);
  return { ...rest, chosenBy: CHOOSERS[chosenBy], rule: rule < 0 ? null : rule, paused: paused !== 0 };
}
