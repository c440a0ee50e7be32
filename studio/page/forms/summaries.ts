// Entries in a few words, for lists and headings.
import { asArray, asList, asObject, asText, isObject, type Json, type JsonPath } from '../../shared/json.ts';
import { stemsOf } from '../../shared/stems.ts';
import { readObject } from '../bank/edits.ts';
import type { Section } from '../bank/selection.ts';
import { countOf } from '../wording.ts';
import { wordsForMusic } from './lists.tsx';
import { toTyped } from './typed.ts';

export const NOUNS: Record<Section, string> = {
  tracks: 'track',
  playlists: 'playlist',
  sounds: 'sound',
  rules: 'rule',
  transitions: 'transition',
};

function wordsForTest(test: Json): string {
  if (!isObject(test)) return test === null ? 'not set' : toTyped(test);
  const [min, max] = [toTyped(test.min), toTyped(test.max)];
  return min && max ? `${min} to ${max}` : min ? `≥ ${min}` : `≤ ${max}`;
}

export function wordsForCondition(when: Json | undefined): string {
  const tests = Object.entries(asObject(when));
  return tests.map(([fact, test]) => `${fact} ${asList(test).map(wordsForTest).join(' / ')}`).join(', ') || 'always';
}

const wordsForSide = (side: Json | undefined) => asList(side).map(wordsForMusic).join(', ') || 'anything';

export function summaryOf(section: Section, path: JsonPath): { title: string; detail: string } {
  const entry = readObject(path);
  const title = String(path.at(-1));
  const detail = (...parts: unknown[]) => parts.filter(Boolean).join(' · ');
  switch (section) {
    case 'tracks':
      return {
        title,
        detail: detail(countOf(stemsOf(entry).length, 'stem'), entry.bpm && `${toTyped(entry.bpm)} bpm`),
      };
    case 'playlists':
      return { title, detail: detail(countOf(asArray(entry.tracks).length, 'member'), asText(entry.order)) };
    case 'sounds':
      return { title, detail: asText(entry.file) || countOf(asArray(entry.files).length, 'variation') };
    case 'rules': {
      const action = entry.stop === true ? 'Stop' : entry.play ? `Play ${toTyped(entry.play)}` : 'Carry on';
      return { title: action, detail: wordsForCondition(entry.when) };
    }
    case 'transitions': {
      const moment = entry.at && entry.at !== 'now' ? `on the ${toTyped(entry.at)}` : 'at once';
      const fade = entry.fadeMs !== undefined && `${toTyped(entry.fadeMs)} ms`;
      return {
        title: `${wordsForSide(entry.from)} → ${wordsForSide(entry.to)}`,
        detail: detail(moment, fade, entry.via && `via ${toTyped(entry.via)}`),
      };
    }
  }
}
