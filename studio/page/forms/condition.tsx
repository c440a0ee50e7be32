// The editor of a `when`: a row for each fact.
import { Plus, X } from 'lucide-preact';

import { asList, asObject, isObject, type Json, type JsonPath } from '../../shared/json.ts';
import { editAt, readObject, set } from '../bank/edits.ts';
import { renameKey } from '../bank/text-edits.ts';
import { mentionedFacts } from '../game/facts.ts';
import { report } from '../notices.ts';
import { freeName } from '../wording.ts';
import { Button, Input, Select } from './controls.tsx';
import { fromTyped, toTyped } from './typed.ts';

const STARTING_VALUES = new Map<string, Json>([
  ['is', true],
  ['is between', { min: 0, max: 1 }],
  ['is not set', null],
]);

const kindOf = (test: Json | undefined) => (test === null ? 'is not set' : isObject(test) ? 'is between' : 'is');

/** Several values are typed with commas between them. Commas within quotes or braces are not such commas. */
function fromTypedList(typed: string): Json | undefined {
  const parts = typed.match(/("(\\.|[^"\\])*"|\{[^}]*\}|[^,])+/g) ?? [];
  const values = parts.map(fromTyped).filter((value) => value !== undefined);
  return values.length > 1 ? values : values[0];
}

const toTypedList = (test: Json | undefined) =>
  asList(test)
    .map((value) => (typeof value === 'string' && value.includes(',') ? JSON.stringify(value) : toTyped(value)))
    .join(', ');

function Test({ path, fact }: { path: JsonPath; fact: string }) {
  const when = readObject(path);
  const test = when[fact];
  const known = mentionedFacts.value;
  const rename = (name: string) => {
    if (Object.hasOwn(when, name)) report(`This condition already tests "${name}".`);
    else if (name) editAt([...path, fact], (text, at) => renameKey(text, at, name));
  };
  const bound = (key: string, words: string) => (
    <Input
      label={`${words} ${fact}`}
      placeholder="any"
      value={toTyped(asObject(test)[key])}
      onCommit={(typed) => set([...path, fact, key], fromTyped(typed))}
    />
  );
  return (
    <div class="row">
      <Input
        label="Fact"
        value={fact}
        suggestions={known.map(({ name }) => name)}
        onCommit={(to) => rename(to.trim())}
      />
      <Select
        label={`Test of ${fact}`}
        value={kindOf(test)}
        options={[...STARTING_VALUES.keys()]}
        onChange={(kind) => set([...path, fact], STARTING_VALUES.get(kind))}
      />
      {kindOf(test) === 'is' && (
        <Input
          label={`Value of ${fact}`}
          placeholder="one value, or several with commas"
          value={toTypedList(test)}
          suggestions={known.find(({ name }) => name === fact)?.values.map(toTyped)}
          onCommit={(typed) => typed.trim() && set([...path, fact], fromTypedList(typed))}
        />
      )}
      {kindOf(test) === 'is between' && [bound('min', 'Lowest'), <span key="and">and</span>, bound('max', 'Highest')]}
      <Button
        icon={X}
        kind="quiet"
        title={`Remove the test of ${fact}`}
        onClick={() => set([...path, fact], undefined)}
      />
    </div>
  );
}

export function Condition({ path }: { path: JsonPath }) {
  const facts = Object.keys(readObject(path));
  return (
    <div class="rows">
      {facts.map((fact, index) => (
        <Test key={index} path={path} fact={fact} />
      ))}
      <div class="row">
        {facts.length === 0 && <span>Always</span>}
        <Button icon={Plus} onClick={() => set([...path, freeName('fact', facts)], true)}>
          Add a condition
        </Button>
      </div>
    </div>
  );
}
