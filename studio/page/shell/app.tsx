import { Plus } from 'lucide-preact';
import { useState } from 'preact/hooks';

import { pointerOf } from '../../shared/json.ts';
import { folder, hasBank } from '../bank/disk.ts';
import { channelOf, isOrdered, type Section, selected, showsJson, view } from '../bank/selection.ts';
import { AddDialog, addOrderedEntry } from '../forms/adding.tsx';
import { Button } from '../forms/controls.tsx';
import { EntryView } from '../forms/entry-view.tsx';
import { NOUNS } from '../forms/summaries.ts';
import { GameView } from '../game/game-view.tsx';
import { JsonPane } from '../json/json-pane.tsx';
import { TrackView } from '../track/track-view.tsx';
import { Banners, Notices } from './banners.tsx';
import { Dialog } from './dialog.tsx';
import { EntryList } from './entry-list.tsx';
import { StatusBar } from './status-bar.tsx';
import { TopBar } from './top-bar.tsx';
import { guesses, Welcome } from './welcome.tsx';

const PURPOSES: Record<Section, string> = {
  tracks: 'A track is a piece of music that loops: one file, or several stems in step.',
  playlists: 'A playlist picks one of its tracks, or plays through them all.',
  sounds: 'A sound is an effect, a line of dialogue, or a stinger that lands on the beat.',
  rules: 'A rule says what plays while the game’s facts match, such as when the screen is “battle”.',
  transitions: 'A transition says how one piece gives way to another. Without one, they crossfade for 600 ms.',
};

function SectionView({ section }: { section: Section }) {
  const [isAdding, setAdding] = useState(false);
  const path = selected.value;
  const add = () => (isOrdered(section) ? addOrderedEntry(section, channelOf(path ?? [])) : setAdding(true));
  return (
    <>
      <EntryList section={section} onAdd={add} />
      <main>
        {path && section === 'tracks' && <TrackView key={pointerOf(path)} path={path} />}
        {path && section !== 'tracks' && <EntryView section={section} path={path} />}
        {!path && (
          <div class="placeholder">
            <h1>No {section} yet</h1>
            <p>{PURPOSES[section]}</p>
            <Button icon={Plus} kind="primary" onClick={add}>
              Add the first {NOUNS[section]}
            </Button>
          </div>
        )}
      </main>
      {isAdding && <AddDialog section={section} onClose={() => setAdding(false)} />}
    </>
  );
}

function Studio() {
  return (
    <>
      <TopBar />
      <Banners />
      <div class="workspace">
        {view.value === 'game' ? (
          <main>
            <GameView />
          </main>
        ) : (
          <SectionView key={view.value} section={view.value} />
        )}
        {showsJson.value && <JsonPane />}
      </div>
      <StatusBar />
      {guesses.value && (
        <Dialog title="What the studio guessed" onClose={() => (guesses.value = '')}>
          <pre>{guesses.value}</pre>
        </Dialog>
      )}
    </>
  );
}

export function App() {
  return (
    <>
      {hasBank.value ? <Studio /> : <Banners />}
      {!hasBank.value && folder.value && <Welcome folder={folder.value} />}
      <Notices />
    </>
  );
}
