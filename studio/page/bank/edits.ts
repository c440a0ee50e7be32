// What the forms do to the bank. Each call is one step to undo.
import { asArray, asObject, isObject, type Json, type JsonObject, type JsonPath, valueAt } from '../../shared/json.ts';
import { report } from '../notices.ts';
import { bank, replaceText, text, tree } from './document.ts';
import { expand, removeValue, setValue } from './text-edits.ts';

/** The key for which an entry that is no object stands. */
const SHORT_FORMS = new Map([
  ['tracks', 'file'],
  ['sounds', 'file'],
  ['playlists', 'tracks'],
]);

export type Change = readonly [path: JsonPath, value: Json | undefined];

export function edit(change: (text: string) => string) {
  if (tree.peek().isSound) replaceText(change(text.peek()));
  else report('The bank has a syntax error. Mend it in the JSON first, or undo.');
}

/** The value at a path, as if every entry were written in its long form. */
export function read(path: JsonPath): Json | undefined {
  const entry = valueAt(bank.value, path.slice(0, 2));
  const key = SHORT_FORMS.get(String(path[0]));
  const isShort = key !== undefined && path.length >= 2 && entry !== undefined && !isObject(entry);
  return valueAt(isShort ? { [key]: entry } : entry, path.slice(2));
}

export const readObject = (path: JsonPath): JsonObject => asObject(read(path));
export const readArray = (path: JsonPath): Json[] => asArray(read(path));
export const namesIn = (section: string): string[] => Object.keys(readObject([section]));
export const musicNames = () => [...namesIn('tracks'), ...namesIn('playlists')];

/** Edits the text at a path of the long form. A short entry stays short if only its own value changes. */
export function editAt(path: JsonPath, change: (text: string, path: JsonPath) => string) {
  edit((before) => changeAt(before, path, change));
}

function changeAt(before: string, path: JsonPath, change: (text: string, path: JsonPath) => string): string {
  const entryPath = path.slice(0, 2);
  const key = SHORT_FORMS.get(String(path[0]));
  if (key === undefined || path.length <= 2 || isObject(valueAt(bank.peek(), entryPath))) return change(before, path);
  return path[2] === key
    ? change(before, [...entryPath, ...path.slice(3)])
    : change(expand(before, entryPath, key), path);
}

/** `undefined` removes a value. Several changes go to the long form. */
export function setAll(changes: Change[]) {
  const apply = (value: Json | undefined) => (before: string, path: JsonPath) =>
    value === undefined ? removeValue(before, path) : setValue(before, path, value);
  const needed = changes.filter(([path, value]) => JSON.stringify(read(path)) !== JSON.stringify(value));
  const [first] = needed;
  if (!first) return;
  if (needed.length === 1 && first[1] !== undefined) return editAt(first[0], apply(first[1]));
  edit((before) =>
    needed.reduce((edited, [path, value]) => {
      const key = path.length > 2 ? SHORT_FORMS.get(String(path[0])) : undefined;
      return apply(value)(key ? expand(edited, path.slice(0, 2), key) : edited, path);
    }, before),
  );
}

export const set = (path: JsonPath, value: Json | undefined) => setAll([[path, value]]);
