// The stems under their ruler, with the loop, the points and the playhead over them.
import { useRef } from 'preact/hooks';

import type { JsonPath } from '../../shared/json.ts';
import type { Layout } from '../../shared/protocol.ts';
import type { Stem } from '../../shared/stems.ts';
import type { TrackPlayer } from '../audio/track-player.ts';
import { Canvas, useFrames, useSize } from '../canvas.tsx';
import { baseNameOf } from '../wording.ts';
import { placeNear, type Snap, stepBeatsOf } from './grid.ts';
import { Handle } from './handle.tsx';
import { Lane } from './lane.tsx';
import type { Waveforms } from './loading.ts';
import { pointsOf } from './points.ts';
import { paintRuler } from './ruler.ts';
import type { Viewport } from './viewport.ts';
import { Waveform } from './waveform.ts';

const ZOOM_PER_WHEEL_PX = 1.004;
/** Closer in than this, the user is looking at one place, and pages would only flicker past. */
const SHORTEST_FOLLOWED_SECONDS = 2;
/** A quiet track is drawn larger, but its noise floor is not. */
const SMALLEST_FULL_SCALE = 16;

interface ArrangementProps {
  path: JsonPath;
  stems: Stem[];
  layout: Layout;
  waveforms: Waveforms;
  viewport: Viewport;
  player: TrackPlayer;
  snap: Snap;
  selectedStem?: number;
  onSelectStem: (index: number) => void;
}

/** Up to the last separator that all the names share. */
function sharedPrefixOf(stems: Stem[]): string {
  const [first = '', ...others] = stems.map(({ file }) => baseNameOf(file));
  const prefixes = [...`${first}_`.matchAll(/[-_ .]/g)].map(({ index }) => `${first}_`.slice(0, index + 1));
  const isShared = (prefix: string) => others.every((name) => name.startsWith(prefix));
  return (others.length > 0 && prefixes.findLast(isShared)) || '';
}

/** It moves without anything being rendered again, and turns the page when it leaves the view. */
function Playhead({ player, viewport, width }: { player: TrackPlayer; viewport: Viewport; width: number }) {
  const line = useRef<HTMLDivElement>(null);
  const lastSeconds = useRef<number | undefined>(undefined);
  useFrames(() => {
    const now = player.nowPlaying();
    const [before, seconds] = [lastSeconds.current, now?.track ? now.positionSeconds : undefined];
    lastSeconds.current = seconds;
    if (!line.current) return;
    line.current.hidden = seconds === undefined;
    if (seconds === undefined) return;
    // A user who has scrolled away from it is left there.
    const wasInView = before === undefined || Math.abs(viewport.shareOf(before) - 0.5) <= 0.5;
    if (wasInView && viewport.span.value.seconds >= SHORTEST_FOLLOWED_SECONDS) viewport.reveal(seconds, 0.02);
    line.current.style.transform = `translateX(${viewport.shareOf(seconds) * width}px)`;
  });
  return <div ref={line} class="playhead" hidden />;
}

export function Arrangement(props: ArrangementProps) {
  const { path, stems, layout, waveforms, viewport, player, snap } = props;
  const [overlay, { width }] = useSize<HTMLDivElement>();
  const span = viewport.span.value;
  const loaded = [...waveforms.values()].filter((waveform) => waveform instanceof Waveform);
  const intro = waveforms.get(stems.find((stem) => stem.intro)?.intro ?? '');
  const shareAt = ({ clientX }: MouseEvent) => (clientX - (overlay.current?.getBoundingClientRect().left ?? 0)) / width;
  const percentAt = (frame: number) => 100 * Math.min(Math.max(viewport.shareOf(frame / layout.sampleRate), 0), 1);
  const between = (start: number, end: number) => ({ left: `${percentAt(start)}%`, right: `${100 - percentAt(end)}%` });

  const onWheel = (event: WheelEvent) => {
    const sideways = event.shiftKey ? event.deltaX + event.deltaY : event.deltaX;
    if (event.ctrlKey || event.metaKey)
      viewport.zoom(ZOOM_PER_WHEEL_PX ** -event.deltaY, viewport.secondAt(shareAt(event)));
    else if (event.shiftKey || Math.abs(sideways) > Math.abs(event.deltaY))
      viewport.scrollTo(viewport.secondAt(sideways / width));
    else return;
    event.preventDefault();
  };
  const moveCursor = (event: PointerEvent) => {
    const share = shareAt(event);
    if (event.button !== 0 || share < 0 || share > 1) return;
    const lines = { originFrame: layout.firstBeat, stepBeats: stepBeatsOf(layout, event.altKey ? 'off' : snap) };
    const { frame } = placeNear(viewport.secondAt(share) * layout.sampleRate, layout, lines);
    player.moveCursor(frame < layout.frames ? frame / layout.sampleRate : 0);
  };

  const hiddenSeconds = viewport.lengthSeconds.value - span.seconds;
  return (
    <div class="arrangement" onWheel={onWheel}>
      <div class="tracks" onPointerDown={moveCursor}>
        <div class="lane rails">
          <div class="lane-head">
            <span>{layout.bpm > 0 ? 'Bars' : 'Time'}</span>
            <span>Loop</span>
            <span>Entry and exit</span>
            <span>Markers</span>
          </div>
          <div class="ruler">
            <Canvas paint={(context, size) => paintRuler(context, size, layout, span)} inputs={[layout, span]} />
          </div>
        </div>
        <div class="lanes">
          {stems.map((stem, index) => (
            <Lane
              key={index}
              {...{ stem, index, player, layout, span, waveforms }}
              sharedPrefix={sharedPrefixOf(stems)}
              introSeconds={intro instanceof Waveform ? intro.seconds : 0}
              fullScale={Math.max(SMALLEST_FULL_SCALE, ...loaded.map(({ peak }) => peak))}
              isSelected={index === props.selectedStem}
              onSelect={() => props.onSelectStem(index)}
            />
          ))}
        </div>
        <div class="overlay" ref={overlay}>
          <div class="shade" style={between(0, layout.loopStart)} />
          <div class="shade" style={between(layout.loopEnd, layout.frames)} />
          <div class="band loop" style={between(layout.loopStart, layout.loopEnd)} />
          <div class="band body" style={between(layout.entry, layout.exit)} />
          <div class="cursor" style={{ left: `${100 * viewport.shareOf(player.cursorSeconds.value)}%` }} />
          {pointsOf(path, layout).map((point) => (
            <Handle key={`${point.kind} ${point.label}`} {...{ point, layout, viewport, snap }} />
          ))}
          <Playhead {...{ player, viewport, width }} />
        </div>
      </div>
      <input
        class="scroller"
        type="range"
        aria-label="Scroll the track"
        disabled={hiddenSeconds <= 0}
        style={{ '--thumb': `${Math.max(24, (width * span.seconds) / viewport.lengthSeconds.value)}px` }}
        max={hiddenSeconds}
        step="any"
        value={span.startSeconds}
        onInput={(event) => viewport.scrollTo(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
