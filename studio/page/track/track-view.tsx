import { signal } from '@preact/signals';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';

import type { JsonPath } from '../../shared/json.ts';
import { stemsOf } from '../../shared/stems.ts';
import { TrackPlayer } from '../audio/track-player.ts';
import { masters } from '../bank/disk.ts';
import { readObject } from '../bank/edits.ts';
import { DeleteButton } from '../forms/entry-view.tsx';
import { append, Picker } from '../forms/lists.tsx';
import { clockOf, countOf, rounded } from '../wording.ts';
import { Arrangement } from './arrangement.tsx';
import { LayerDetails, TrackDetails } from './details.tsx';
import type { Snap } from './grid.ts';
import { useLayout, useWaveforms } from './loading.ts';
import { Transport } from './transport.tsx';
import { Viewport } from './viewport.ts';

/** It lasts from one track to the next. */
const chosenSnap = signal<Snap>('bar');

export function TrackView({ path }: { path: JsonPath }) {
  const name = String(path[1]);
  const track = readObject(path);
  const stems = stemsOf(track);
  const { layout, failure } = useLayout(track);
  const waveforms = useWaveforms(track);
  const player = useMemo(() => new TrackPlayer(name), []);
  const viewport = useMemo(() => new Viewport(), []);
  const [selectedStem, selectStem] = useState<number | undefined>(undefined);
  useEffect(() => () => player.close(), []);
  const seconds = layout ? layout.frames / layout.sampleRate : 1;
  useLayoutEffect(() => {
    viewport.lengthSeconds.value = seconds;
    // The button that stops it goes with the layout.
    if (!layout) player.stop();
  }, [seconds, !layout]);

  const layer = stems[selectedStem ?? -1]?.layer;
  const shared = { path, player, viewport, snap: chosenSnap.value };
  const addStem = (file: string) => append([...path, 'layers'], { file });
  const facts = layout && [
    clockOf(seconds, 1),
    `${rounded(layout.sampleRate / 1000)} kHz`,
    countOf(stems.length, 'stem'),
  ];
  return (
    <>
      <header class="view-head">
        <h1>{name}</h1>
        <span class="detail">{facts?.join(' · ')}</span>
        {player.engine.hasRefusedEdit.value && <span class="error">Playing the last version with no error</span>}
        <Picker label="Add a stem" words="Add a stem…" options={masters.value} onPick={addStem} />
        <DeleteButton section="tracks" path={path} />
      </header>
      {layout ? (
        <>
          <Transport {...shared} layout={layout} onSnap={(snap) => (chosenSnap.value = snap)} />
          <Arrangement {...shared} {...{ stems, layout, waveforms, selectedStem }} onSelectStem={selectStem} />
        </>
      ) : (
        <p class={`placeholder ${failure ? 'error' : ''}`}>{failure ?? 'Reading…'}</p>
      )}
      <div class="details">
        {layer === undefined ? (
          <TrackDetails path={path} layout={layout} />
        ) : (
          <LayerDetails path={[...path, 'layers', layer]} onLeave={() => selectStem(undefined)} />
        )}
      </div>
    </>
  );
}
