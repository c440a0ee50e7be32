// A form for one entry of the bank, with a field for each key that the schema gives it.
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

import { asText, isWithin, type JsonPath, pointerOf } from '../../shared/json.ts';
import { masters } from '../bank/disk.ts';
import { musicNames, namesIn, read, readArray, set, setAll } from '../bank/edits.ts';
import { findingsWithin } from '../bank/findings.ts';
import { Condition } from './condition.tsx';
import { Input, Select } from './controls.tsx';
import { FindingList } from './finding-list.tsx';
import { LABELS } from './labels.ts';
import { MusicFilter, NameList } from './lists.tsx';
import { defaultOf, type Definition, type Schema, schemaOfKeys } from './schema.ts';
import { fromTyped, toTyped } from './typed.ts';

const NAMES_FOR_KEYS: Record<string, () => string[]> = {
  play: musicNames,
  via: () => namesIn('tracks'),
  sound: () => namesIn('sounds'),
  group: () => namesIn('groups'),
  bus: () => readArray(['buses']).map(asText),
};

const WIDE_KINDS = ['when', 'members'];

function Control({ path, schema, id }: { path: JsonPath; schema: Schema; id: string }) {
  const key = String(path.at(-1));
  const value = read(path);
  const entry = path.slice(0, -1);
  if (schema.kind === 'when') return <Condition path={path} />;
  if (schema.kind === 'musicFilter') return <MusicFilter path={path} label={key} />;
  if (key === 'files') return <NameList path={path} options={masters.value} />;
  if (schema.kind === 'members') {
    return <NameList path={path} options={musicNames().filter((name) => name !== entry.at(-1))} hasWeights />;
  }
  // A rule cannot both play and stop, so setting one clears the other.
  const rival = key === 'play' ? 'stop' : key === 'stop' ? 'play' : undefined;
  const choose = (chosen: string | boolean | undefined) =>
    rival && chosen
      ? setAll([
          [path, chosen],
          [[...entry, rival], undefined],
        ])
      : set(path, chosen);

  if (schema.type === 'boolean') {
    // `soundDefaults` may have turned the schema's default round.
    const fallback = (path[0] === 'sounds' ? read(['soundDefaults', key]) : undefined) ?? schema.default;
    const toggle = (isOn: boolean) => choose(isOn === fallback ? undefined : isOn);
    const isOn = (value ?? fallback) === true;
    return <input id={id} type="checkbox" checked={isOn} onChange={(event) => toggle(event.currentTarget.checked)} />;
  }
  const fallback = toTyped(path[0] === 'sounds' ? read(['soundDefaults', key]) : undefined) || defaultOf(schema);
  const options = schema.enum ?? (schema.kind === 'path' ? masters.value : NAMES_FOR_KEYS[key]?.());
  if (options) {
    const none =
      key === 'file' && value !== undefined
        ? undefined
        : fallback
          ? `default: ${fallback}`
          : schema.enum
            ? 'default'
            : 'none';
    return (
      <Select id={id} value={asText(value)} options={options} none={none} onChange={(to) => choose(to || undefined)} />
    );
  }
  const suggestions = key === 'enter' ? ['samePosition'] : undefined;
  const commit = (typed: string) => set(path, fromTyped(typed));
  return <Input id={id} value={toTyped(value)} placeholder={fallback} suggestions={suggestions} onCommit={commit} />;
}

interface FieldProps {
  path: JsonPath;
  label: string;
  help?: string;
  /** Unlike help, a compact form shows it too. */
  caption?: string;
  isWide?: boolean;
  children: (id: string) => ComponentChildren;
}

/** A label, a control, its help, and what `check` has found there. */
export function Field({ path, label, help, caption, isWide, children }: FieldProps) {
  const id = useId();
  const findings = findingsWithin(path);
  return (
    <div
      class={`field ${isWide ? 'wide' : ''} ${findings[0]?.severity ?? ''}`}
      role="group"
      aria-label={`${label} field`}
    >
      <label for={id} title={help}>
        {label}
      </label>
      {children(id)}
      {help && <p class="help">{help}</p>}
      {caption && <p class="caption">{caption}</p>}
      <FindingList findings={findings} />
    </div>
  );
}

export function Fields({ path, definition, keys }: { path: JsonPath; definition: Definition; keys: string[] }) {
  const schemas = schemaOfKeys(definition);
  return (
    <>
      {keys.map((key) => {
        const schema = schemas.get(key) ?? {};
        const isWide = WIDE_KINDS.includes(schema.kind ?? '') || key === 'files';
        return (
          <Field key={key} path={[...path, key]} label={LABELS[key] ?? key} help={schema.description} isWide={isWide}>
            {(id) => <Control path={[...path, key]} schema={schema} id={id} />}
          </Field>
        );
      })}
    </>
  );
}

/** The findings of an entry that lie at none of the places that have a field. */
export function OtherFindings({ path, shown }: { path: JsonPath; shown: JsonPath[] }) {
  const pointers = shown.map(pointerOf);
  const others = findingsWithin(path).filter(({ at }) => !pointers.some((pointer) => isWithin(at, pointer)));
  return <FindingList findings={others} />;
}

interface FormProps {
  path: JsonPath;
  definition: Definition;
  without?: string[];
  isCompact?: boolean;
}

export function Form({ path, definition, without = [], isCompact }: FormProps) {
  const all = [...schemaOfKeys(definition).keys()].filter((key) => !without.includes(key));
  const keys = all.sort((a, b) => Number(b === 'when') - Number(a === 'when'));
  return (
    <div class={`form ${isCompact ? 'compact' : ''}`}>
      <OtherFindings path={path} shown={keys.map((key) => [...path, key])} />
      <Fields path={path} definition={definition} keys={keys} />
    </div>
  );
}
