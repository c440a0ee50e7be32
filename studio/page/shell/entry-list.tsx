// The list of the open view's entries.
import { computed } from '@preact/signals';
import { Plus } from 'lucide-preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';

import { keysOfPointer, pointerOf } from '../../shared/json.ts';
import type { Finding } from '../../shared/protocol.ts';
import { findings } from '../bank/findings.ts';
import { channelOf, entriesOf, isOrdered, type Section, select, selected, selectPlace } from '../bank/selection.ts';
import { Button } from '../forms/controls.tsx';
import { SeverityIcon } from '../forms/finding-list.tsx';
import { NOUNS, summaryOf } from '../forms/summaries.ts';

const gravestByEntry = computed(() => {
  const entryOf = ({ at }: Finding) => pointerOf(keysOfPointer(at).slice(0, at.startsWith('/channels/') ? 4 : 2));
  return new Map(findings.value.toReversed().map((finding) => [entryOf(finding), finding.severity]));
});

interface EntryProps {
  section: Section;
  pointer: string;
  title: string;
  detail: string;
  id: string;
  /** The name of the channel whose entries begin here, if any. */
  heading: string;
  isSelected: boolean;
}

/** Its props are plain values, so it is rendered again only when one of them changes. */
function Entry({ section, pointer, title, detail, id, heading, isSelected }: EntryProps) {
  const severity = gravestByEntry.value.get(pointer);
  return (
    <>
      {heading && <h2 role="presentation">{heading}</h2>}
      <div id={id} role="option" aria-selected={isSelected} onClick={() => selectPlace(pointer)}>
        {isOrdered(section) && <span class="index">{keysOfPointer(pointer).at(-1)}</span>}
        <span class="words">
          <span class="name">{title}</span>
          <small class="name">{detail}</small>
        </span>
        {severity && severity !== 'note' && <SeverityIcon severity={severity} />}
      </div>
    </>
  );
}

export function EntryList({ section, onAdd }: { section: Section; onAdd: () => void }) {
  const [filter, setFilter] = useState('');
  const list = useRef<HTMLDivElement>(null);
  const id = useId();
  const entries = entriesOf(section)
    .map((path) => ({ path, pointer: pointerOf(path), ...summaryOf(section, path) }))
    .filter(({ title, detail }) => `${title} ${detail}`.toLowerCase().includes(filter.toLowerCase()));
  const selectedPointer = pointerOf(selected.value ?? []);
  const current = entries.findIndex(({ pointer }) => pointer === selectedPointer);
  useEffect(() => list.current?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' }), [current]);

  const onKeyDown = (event: KeyboardEvent) => {
    const steps = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10, Home: -Infinity, End: Infinity }[event.key];
    const entry = steps && entries[Math.min(Math.max(current + steps, 0), entries.length - 1)];
    if (!entry) return;
    event.preventDefault();
    select(section, entry.path);
  };
  return (
    <aside class="sidebar">
      <div class="row">
        <input
          aria-label={`Find a ${NOUNS[section]}`}
          placeholder="Find"
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
        <Button icon={Plus} title={`Add a ${NOUNS[section]}`} onClick={onAdd} />
      </div>
      <div
        ref={list}
        class="entries"
        role="listbox"
        tabIndex={0}
        aria-label={section}
        aria-activedescendant={current < 0 ? undefined : `${id}-${current}`}
        onKeyDown={onKeyDown}
      >
        {entries.map(({ path, pointer, title, detail }, index) => (
          <Entry
            key={pointer}
            {...{ section, pointer, title, detail }}
            id={`${id}-${index}`}
            heading={channelOf(path) === channelOf(entries[index - 1]?.path ?? []) ? '' : channelOf(path)}
            isSelected={index === current}
          />
        ))}
      </div>
    </aside>
  );
}
