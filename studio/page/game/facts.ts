// The facts that a bank mentions, with the values that it tells apart.
import { computed } from '@preact/signals';

import { asArray, asList, asObject, isObject, type Json, type JsonObject } from '../../shared/json.ts';
import { bank } from '../bank/document.ts';

export type FactValue = string | number | boolean;

export interface Fact {
  name: string;
  /** Those that a condition names exactly. */
  values: FactValue[];
  /** For a fact that has ranges or curves: a span that takes in all of them. */
  slider?: { min: number; max: number; step: number };
}

interface Mentions {
  values: Set<FactValue>;
  numbers: number[];
  isTestedForAbsence?: boolean;
}

const valuesOf = (table: Json | undefined) => Object.values(asObject(table)).map(asObject);

/** Everything in a bank that may have a `when` or a curve. */
function entriesWithFacts(root: JsonObject): JsonObject[] {
  const lists = [
    root.rules,
    ...valuesOf(root.channels).map((channel) => channel.rules),
    ...valuesOf(root.tracks).map((track) => track.layers),
    root.mixes,
  ];
  return [...lists.flatMap(asArray), root.pause].map(asObject);
}

function sliderFor(numbers: number[]): Fact['slider'] {
  if (numbers.length === 0) return undefined;
  const [lowest, highest] = [Math.min(0, ...numbers), Math.max(0, ...numbers)];
  const isWhole = numbers.every(Number.isInteger);
  // Beyond each end there is room, in which a range stops matching. A share needs none past 1.
  const beyond = (end: number) => (end <= 1 ? 1 : Math.ceil(end * 1.25));
  const [min, max] = [lowest < 0 ? -beyond(-lowest) : 0, beyond(highest)];
  const step = 10 ** Math.floor(Math.log10((max - min) / 100));
  return { min, max, step: isWhole && max - min > 2 ? Math.max(1, step) : step };
}

function factOf(name: string, { values, numbers, isTestedForAbsence }: Mentions): Fact {
  const hasBoolean = values.has(true) || values.has(false);
  const others = [...values].filter((value) => typeof value !== 'boolean');
  // One that is tested for absence needs a way to be present, and yet none of the values that are named.
  const needsOther = isTestedForAbsence && numbers.length === 0;
  const extras = hasBoolean ? [true, false] : needsOther ? [others.length > 0 ? 'other' : true] : [];
  return { name, values: [...new Set([...others, ...extras])], slider: sliderFor(numbers) };
}

export function findFacts(root: JsonObject): Fact[] {
  const byName = new Map<string, Mentions>();
  const mentionsOf = (name: string) => {
    const mentions = byName.get(name) ?? { values: new Set(), numbers: [] };
    byName.set(name, mentions);
    return mentions;
  };
  const noteNumbers = (name: string, numbers: unknown[]) =>
    mentionsOf(name).numbers.push(...numbers.filter((number) => Number.isFinite(number)).map(Number));
  const noteTests = (name: string, tests: Json | undefined) => {
    const mentions = mentionsOf(name);
    for (const test of asList(tests)) {
      if (isObject(test)) noteNumbers(name, [test.min, test.max]);
      else if (test === null) mentions.isTestedForAbsence = true;
      else if (!Array.isArray(test)) mentions.values.add(test);
    }
  };
  for (const { when, ...keys } of entriesWithFacts(root)) {
    for (const [name, tests] of Object.entries(asObject(when))) noteTests(name, tests);
    for (const { fact, curve } of Object.values(keys).map(asObject)) {
      if (typeof fact === 'string')
        noteNumbers(
          fact,
          asArray(curve).map((point) => asArray(point)[0]),
        );
    }
  }
  const { screens } = asObject(root.buttons);
  if (screens !== undefined) noteTests('screen', screens);
  const facts = [...byName].map(([name, mentions]) => factOf(name, mentions));
  return facts.sort((a, b) => Number(b.name === 'screen') - Number(a.name === 'screen'));
}

export const mentionedFacts = computed(() => findFacts(bank.value));
