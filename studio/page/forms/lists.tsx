// Editors of lists of names.
import { ArrowDown, ArrowUp, X } from 'lucide-preact';

import { asList, asObject, isObject, type Json, type JsonPath } from '../../shared/json.ts';
import { editAt, musicNames, read, readArray, set } from '../bank/edits.ts';
import { insertItem, removeValue, swapWithNext } from '../bank/text-edits.ts';
import { Button, Input, Select } from './controls.tsx';
import { fromTyped, toTyped } from './typed.ts';

export const append = (path: JsonPath, item: Json) => editAt(path, (text, at) => insertItem(text, at, item));
export const removeItem = (path: JsonPath) => editAt(path, removeValue);
export const swap = (path: JsonPath, index: number) => editAt(path, (text, at) => swapWithNext(text, at, index));

/** A playlist's members, or a sound's variations. */
export function NameList({ path, options, hasWeights }: { path: JsonPath; options: string[]; hasWeights?: boolean }) {
  const items = readArray(path);
  const row = (item: Json, index: number) => {
    const name = toTyped(isObject(item) ? item.play : item);
    const setNumber = (key: string, typed: string) => {
      const value = fromTyped(typed);
      if (isObject(item)) return set([...path, index, key], value);
      if (value !== undefined) set([...path, index], { play: item, [key]: value });
    };
    const number = (key: string) => (
      <label key={key} class="inline">
        {key}
        <Input placeholder="1" value={toTyped(asObject(item)[key])} onCommit={(typed) => setNumber(key, typed)} />
      </label>
    );
    return (
      <div key={index} class="row item">
        <span class="name">{name}</span>
        {hasWeights && ['weight', 'repeat'].map(number)}
        <Button
          icon={ArrowUp}
          kind="quiet"
          title={`Move ${name} up`}
          disabled={index === 0}
          onClick={() => swap(path, index - 1)}
        />
        <Button
          icon={ArrowDown}
          kind="quiet"
          title={`Move ${name} down`}
          disabled={index === items.length - 1}
          onClick={() => swap(path, index)}
        />
        <Button icon={X} kind="quiet" title={`Remove ${name}`} onClick={() => removeItem([...path, index])} />
      </div>
    );
  };
  return (
    <div class="rows">
      {items.map(row)}
      <Picker label="Add to the list" options={options} onPick={(name) => append(path, name)} />
    </div>
  );
}

export const wordsForMusic = (name: Json | undefined) => (name === null ? 'silence' : toTyped(name));

/** A transition's `from` or `to`: anything, one name, or several. */
export function MusicFilter({ path, label }: { path: JsonPath; label: string }) {
  const value = read(path);
  const chosen = asList(value);
  const options = [null, ...musicNames()].filter((name) => !chosen.includes(name));
  const add = (name: Json) =>
    Array.isArray(value) ? append(path, name) : set(path, value === undefined ? name : [value, name]);
  const remove = (index: number) => (chosen.length > 1 ? removeItem([...path, index]) : set(path, undefined));
  return (
    <div class="row wraps">
      {chosen.length === 0 && <span>Anything</span>}
      {chosen.map((name, index) => (
        <span key={index} class="chip">
          {wordsForMusic(name)}
          <Button icon={X} kind="quiet" title={`Remove ${wordsForMusic(name)}`} onClick={() => remove(index)} />
        </span>
      ))}
      <Picker
        label={`Add to ${label}`}
        options={options.map((name) => JSON.stringify(name))}
        wordsFor={(option) => wordsForMusic(JSON.parse(option))}
        onPick={(option) => add(JSON.parse(option))}
      />
    </div>
  );
}

interface PickerProps {
  label: string;
  options: string[];
  onPick: (option: string) => void;
  wordsFor?: (option: string) => string;
  words?: string;
}

export function Picker({ label, options, onPick, wordsFor, words = 'Add…' }: PickerProps) {
  // On a closed list these keys would pick at once, and so add the first option that they come to.
  const openList = (event: KeyboardEvent) => {
    if (!/^(Arrow\w+|Page\w+|Home|End|\S)$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    const list = event.target as HTMLSelectElement;
    if (!list.showPicker || (CSS.supports('selector(:open)') && list.matches(':open'))) return;
    event.preventDefault();
    list.showPicker();
  };
  return (
    <span class="picker" onKeyDown={openList}>
      <Select label={label} value="" none={words} options={options} wordsFor={wordsFor} onChange={onPick} />
    </span>
  );
}
