// Adding an entry: a dialog for one that has a name, and a first guess for a rule or a transition.
import { useState } from 'preact/hooks';

import { findFileMentions, listedName } from '../../shared/file-mentions.ts';
import { asList, asObject, type Json } from '../../shared/json.ts';
import { masters } from '../bank/disk.ts';
import { text } from '../bank/document.ts';
import { edit, musicNames, namesIn, readArray, set } from '../bank/edits.ts';
import { listIn, type Section, select } from '../bank/selection.ts';
import { insertItem } from '../bank/text-edits.ts';
import { Dialog } from '../shell/dialog.tsx';
import { ImportButton } from '../shell/importing.tsx';
import { baseNameOf, freeName } from '../wording.ts';
import { NOUNS } from './summaries.ts';

/** It goes ahead of the first entry that matches everything, behind which it could never win. */
export function addOrderedEntry(section: Section, channel: string) {
  const list = listIn(channel, section);
  const entries = readArray(list).map(asObject);
  const isRule = section === 'rules';
  const used = entries.flatMap((entry) => asList(isRule ? entry.play : entry.to));
  const music = musicNames().find((name) => !used.includes(name)) ?? musicNames()[0];
  const screens = entries.flatMap((entry) => asList(asObject(entry.when).screen)).map(String);
  const entry = isRule ? { when: { screen: freeName(music ?? 'menu', screens) }, play: music } : { to: music };
  const catchAll = entries.findIndex(({ when, from, to }) =>
    isRule ? Object.keys(asObject(when)).length === 0 : from === undefined && to === undefined,
  );
  const index = catchAll < 0 ? entries.length : catchAll;
  edit((before) => insertItem(before, list, entry, index));
  select(section, [...list, index]);
}

function entryOf(section: Section, [first = '', ...others]: string[]): Json {
  if (section === 'playlists') return [first, ...others];
  if (others.length === 0) return first;
  if (section === 'sounds') return { files: [first, ...others] };
  return { file: first, layers: others.map((file) => ({ file })) };
}

const PROMPTS: Partial<Record<Section, string>> = {
  tracks: 'Choose its file. Several files become stems, which play in step.',
  sounds: 'Choose its file. Several files become variations, of which it picks one each time.',
  playlists: 'Choose its members.',
};

export function AddDialog({ section, onClose }: { section: Section; onClose: () => void }) {
  const [typedName, setTypedName] = useState('');
  const [filter, setFilter] = useState('');
  const [chosen, setChosen] = useState<string[]>([]);
  const isPlaylist = section === 'playlists';
  const taken = section === 'sounds' ? namesIn(section) : musicNames();
  const guess = freeName(isPlaylist || !chosen[0] ? NOUNS[section] : baseNameOf(chosen[0]), taken);
  const name = typedName.trim() || guess;
  const used = new Set(findFileMentions(text.value).map(({ file }) => listedName(file)));
  const options = (isPlaylist ? musicNames() : masters.value)
    .filter((option) => option.toLowerCase().includes(filter.toLowerCase()))
    .sort((a, b) => Number(used.has(a)) - Number(used.has(b)));
  const toggle = (option: string) =>
    setChosen(chosen.includes(option) ? chosen.filter((each) => each !== option) : [...chosen, option]);
  const add = () => {
    set([section, name], entryOf(section, chosen));
    select(section, [section, name]);
    onClose();
  };
  return (
    <Dialog
      title={`New ${NOUNS[section]}`}
      action={`Add the ${NOUNS[section]}`}
      canAct={chosen.length > 0 && !taken.includes(name)}
      onAct={add}
      onClose={onClose}
    >
      <label class="field">
        Name
        <input value={typedName} placeholder={guess} onInput={(event) => setTypedName(event.currentTarget.value)} />
      </label>
      {taken.includes(name) && <p class="error">The bank already has that name.</p>}
      <p>{PROMPTS[section]}</p>
      <div class="row">
        <input aria-label="Filter" placeholder="Filter" onInput={(event) => setFilter(event.currentTarget.value)} />
        {!isPlaylist && <ImportButton />}
      </div>
      <div class="choices">
        {options.map((option) => (
          <label key={option}>
            <input type="checkbox" checked={chosen.includes(option)} onChange={() => toggle(option)} />
            <span class="name">{option}</span>
            {!isPlaylist && used.has(option) && <small>in the bank</small>}
          </label>
        ))}
        {options.length === 0 && <p>There is nothing to choose from.</p>}
      </div>
    </Dialog>
  );
}
