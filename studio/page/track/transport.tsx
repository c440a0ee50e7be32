// The track view's buttons, and their keys.
import { Flag, Maximize2, Play, Repeat, Square, ZoomIn, ZoomOut } from 'lucide-preact';
import { useMemo, useRef } from 'preact/hooks';

import type { JsonPath } from '../../shared/json.ts';
import type { Layout } from '../../shared/protocol.ts';
import type { TrackPlayer } from '../audio/track-player.ts';
import { read, set } from '../bank/edits.ts';
import { useFrames } from '../canvas.tsx';
import { Button, Input, Select } from '../forms/controls.tsx';
import { fromTyped, toTyped } from '../forms/typed.ts';
import { useKeys } from '../shell/keys.ts';
import { barAndBeatOf, clockOf, freeName, rounded } from '../wording.ts';
import { beatAt, placeNear, type Snap, SNAPS, stepBeatsOf } from './grid.ts';
import { writePoint } from './points.ts';
import { TapTempo } from './tap-tempo.ts';
import type { Viewport } from './viewport.ts';

const SEAM_LEAD_SECONDS = 2;
const ZOOM_STEP = 2;
/** With no grid, the keys move the cursor by this share of what is in view. */
const CURSOR_STEP_SHARE = 1 / 20;

const placeOf = (player: TrackPlayer) => {
  const now = player.nowPlaying();
  return now?.track ? now.positionSeconds : player.cursorSeconds.value;
};

function Clock({ player, layout }: { player: TrackPlayer; layout: Layout }) {
  const [bar, time] = [useRef<HTMLElement>(null), useRef<HTMLElement>(null)];
  useFrames(() => {
    const seconds = placeOf(player);
    const loaded = player.loadedShare();
    const show = (element: HTMLElement | null, text: string) => {
      if (element && element.textContent !== text) element.textContent = text;
    };
    const beat = beatAt(seconds * layout.sampleRate, layout);
    const place = layout.bpm > 0 ? barAndBeatOf(beat, layout.beatsPerBar) : '–';
    show(bar.current, loaded === undefined ? place : `${Math.floor(100 * loaded)}%`);
    show(time.current, loaded === undefined ? clockOf(seconds, 1) : 'loading');
  });
  return (
    <div class="clock" role="timer" aria-label="Position">
      <b ref={bar} title="Bar and beat" />
      <span ref={time} />
    </div>
  );
}

interface TransportProps {
  path: JsonPath;
  layout: Layout;
  player: TrackPlayer;
  viewport: Viewport;
  snap: Snap;
  onSnap: (snap: Snap) => void;
}

export function Transport({ path, layout, player, viewport, snap, onSnap }: TransportProps) {
  const tempo = useMemo(() => new TapTempo(), []);
  const { sampleRate } = layout;
  const lines = { originFrame: layout.firstBeat, stepBeats: stepBeatsOf(layout, snap) };

  const togglePlay = () => (player.isPlaying.value ? player.stop() : player.play());
  const hearSeam = () =>
    player.play(Math.max(layout.loopStart / sampleRate, layout.loopEnd / sampleRate - SEAM_LEAD_SECONDS));
  const zoom = (factor: number) => {
    const held = document.activeElement?.getAttribute('aria-valuenow');
    viewport.zoom(factor, held ? Number(held) / sampleRate : placeOf(player));
  };
  const tap = () => {
    // The event's own time is right even if the page was busy when it came.
    const bpm = tempo.tap(window.event?.timeStamp ?? performance.now());
    if (bpm !== undefined) set([...path, 'bpm'], bpm);
  };
  const addMarker = () => {
    const { frame, point } = placeNear(placeOf(player) * sampleRate, layout, lines);
    const label = freeName(
      'marker',
      layout.markers.map(({ name }) => name),
    );
    writePoint({ kind: 'marker', label, frame, path: [...path, 'markers', label] }, layout, point);
  };
  const stepCursor = (steps: number) => {
    const stepSeconds = (lines.stepBeats * 60) / layout.bpm || viewport.span.value.seconds * CURSOR_STEP_SHARE;
    const { frame } = placeNear((placeOf(player) + steps * stepSeconds) * sampleRate, layout, lines);
    if (frame >= layout.frames) return;
    player.moveCursor(frame / sampleRate);
    viewport.reveal(frame / sampleRate, 0.5);
  };
  useKeys({
    ' ': togglePlay,
    l: hearSeam,
    t: tap,
    m: addMarker,
    '+': () => zoom(ZOOM_STEP),
    '=': () => zoom(ZOOM_STEP),
    '-': () => zoom(1 / ZOOM_STEP),
    '0': () => viewport.fit(),
    ',': () => stepCursor(-1),
    '.': () => stepCursor(1),
  });

  const number = (key: string, label: string, placeholder: string) => (
    <Input
      {...{ label, placeholder }}
      value={toTyped(read([...path, key]))}
      onCommit={(typed) => set([...path, key], fromTyped(typed))}
    />
  );
  const isPlaying = player.isPlaying.value;
  return (
    <div class="toolbar">
      <div class="cluster">
        <Button icon={isPlaying ? Square : Play} kind="primary play" title="Space" onClick={togglePlay}>
          {isPlaying ? 'Stop' : 'Play'}
        </Button>
        <Button icon={Repeat} title="Plays across the loop’s end (L)" onClick={hearSeam}>
          Hear the seam
        </Button>
        <Clock player={player} layout={layout} />
      </div>
      <div class="cluster">
        <label class="inline">{number('bpm', 'Tempo', layout.bpm > 0 ? rounded(layout.bpm) : 'tempo')} bpm</label>
        <Button title="Tap four beats or more (T)" onClick={tap}>
          Tap
        </Button>
        <label class="inline narrow">{number('beatsPerBar', 'Beats in a bar', '4')} beats</label>
      </div>
      <div class="cluster">
        <label class="inline">
          Snap
          <Select label="Snap" value={snap} options={SNAPS} onChange={(to) => onSnap(to as Snap)} />
        </label>
        <Button icon={Flag} title="Add a marker at the cursor (M)" onClick={addMarker} />
        <Button icon={ZoomOut} title="Zoom out (−)" onClick={() => zoom(1 / ZOOM_STEP)} />
        <Button icon={ZoomIn} title="Zoom in (+)" onClick={() => zoom(ZOOM_STEP)} />
        <Button icon={Maximize2} title="Show the whole track (0)" onClick={() => viewport.fit()} />
      </div>
    </div>
  );
}
