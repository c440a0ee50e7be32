// The view of a playlist, a sound, a rule or a transition.
import { ArrowDown, ArrowUp, Play, SkipForward, Trash2 } from 'lucide-preact';

import { asList, type JsonPath } from '../../shared/json.ts';
import { gameMode, hearMusic, playSound, skipTrack } from '../audio/game-player.ts';
import { read, readArray, set, setAll } from '../bank/edits.ts';
import { masters } from '../bank/disk.ts';
import { channelOf, isOrdered, type Section, select } from '../bank/selection.ts';
import { LiveStrip } from '../game/live-strip.tsx';
import { TransitionTrial } from '../game/trial.tsx';
import { Button } from './controls.tsx';
import { Form } from './form.tsx';
import { Picker, swap } from './lists.tsx';
import type { Definition } from './schema.ts';
import { NOUNS, summaryOf } from './summaries.ts';

export function DeleteButton({ section, path }: { section: Section; path: JsonPath }) {
  return (
    <Button icon={Trash2} kind="quiet" title={`Delete this ${NOUNS[section]}`} onClick={() => set(path, undefined)} />
  );
}

function OrderButtons({ section, path }: { section: Section; path: JsonPath }) {
  const [list, index] = [path.slice(0, -1), Number(path.at(-1))];
  const move = (to: number) => {
    swap(list, Math.min(index, to));
    select(section, [...list, to]);
  };
  const isLast = index === readArray(list).length - 1;
  return (
    <>
      <Button
        icon={ArrowUp}
        title="Move up: the first match wins"
        disabled={index === 0}
        onClick={() => move(index - 1)}
      />
      <Button icon={ArrowDown} title="Move down" disabled={isLast} onClick={() => move(index + 1)} />
    </>
  );
}

function Actions({ section, path }: { section: Section; path: JsonPath }) {
  const name = String(path.at(-1));
  if (isOrdered(section)) return <OrderButtons section={section} path={path} />;
  const file = read([...path, 'file']);
  const addVariation = (added: string) =>
    setAll([
      [
        [...path, 'files'],
        [file ?? '', added],
      ],
      [[...path, 'file'], undefined],
    ]);
  return (
    <>
      {section === 'playlists' && (
        <Button icon={SkipForward} title="Next track" disabled={gameMode.value === 'stopped'} onClick={skipTrack} />
      )}
      {section === 'sounds' && file !== undefined && (
        <Picker label="Add a variation" words="Add a variation…" options={masters.value} onPick={addVariation} />
      )}
      <Button icon={Play} kind="primary" onClick={() => (section === 'sounds' ? playSound(name) : hearMusic(name))}>
        Hear it
      </Button>
    </>
  );
}

export function EntryView({ section, path }: { section: Section; path: JsonPath }) {
  const { title, detail } = summaryOf(section, path);
  const without = section === 'sounds' ? [read([...path, 'files']) === undefined ? 'files' : 'file'] : [];
  const side = (key: string) => asList(read([...path, key])).map((name) => String(name ?? ''));
  return (
    <>
      <header class="view-head">
        <h1>{title}</h1>
        <span class="detail">{detail}</span>
        <Actions section={section} path={path} />
        <DeleteButton section={section} path={path} />
      </header>
      {section === 'transitions' && (
        <TransitionTrial channel={channelOf(path)} fromOptions={side('from')} toOptions={side('to')} />
      )}
      <div class="scrolls">
        <Form path={path} definition={NOUNS[section] as Definition} without={without} />
      </div>
      {section !== 'sounds' && <LiveStrip />}
    </>
  );
}
