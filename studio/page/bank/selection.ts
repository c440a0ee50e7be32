// Which view is open, and which entry in it.
import { batch, computed, signal } from '@preact/signals';

import { type JsonPath, keysOfPointer, pointerOf } from '../../shared/json.ts';
import { namesIn, readArray } from './edits.ts';

export const SECTIONS = ['tracks', 'playlists', 'sounds', 'rules', 'transitions'] as const;
export type Section = (typeof SECTIONS)[number];
export type View = Section | 'game';

const WIDE_WINDOW_PX = 1600;

export const view = signal<View>('tracks');
export const showsJson = signal(innerWidth >= WIDE_WINDOW_PX);
const chosen = signal<Partial<Record<Section, JsonPath>>>({});

/** The game's music is the channel with no name. */
export const channelNames = () => ['', ...namesIn('channels').filter(Boolean)];
export const listIn = (channel: string, section: Section) => (channel ? ['channels', channel, section] : [section]);
export const channelOf = (path: JsonPath) => (path[0] === 'channels' ? String(path[1]) : '');
export const isOrdered = (section: Section) => section === 'rules' || section === 'transitions';

export function entriesOf(section: Section): JsonPath[] {
  if (!isOrdered(section)) return namesIn(section).map((name) => [section, name]);
  const lists = channelNames().map((channel) => listIn(channel, section));
  return lists.flatMap((list) => readArray(list).map((_, index) => [...list, index]));
}

const selectedAsText = computed(() => {
  if (view.value === 'game') return 'null';
  const entries = entriesOf(view.value);
  const pointer = pointerOf(chosen.value[view.value] ?? []);
  return JSON.stringify(entries.find((path) => pointerOf(path) === pointer) ?? entries[0] ?? null);
});

/** The chosen entry of the open view, or else its first. */
export const selected = computed(() => JSON.parse(selectedAsText.value) as JsonPath | null);

export function select(section: Section, path: JsonPath) {
  batch(() => {
    chosen.value = { ...chosen.value, [section]: path };
    view.value = section;
  });
}

/** Opens the form that has this place. Gives false if none has. */
export function selectPlace(pointer: string): boolean {
  const keys = keysOfPointer(pointer);
  const path = keys.slice(0, keys[0] === 'channels' ? 4 : 2);
  const section = SECTIONS.find((each) => each === path.at(-2));
  if (section) select(section, path);
  return section !== undefined;
}
