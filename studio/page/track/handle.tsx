// A point that can be dragged, or moved with the arrow keys.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

import type { Layout } from '../../shared/protocol.ts';
import { read } from '../bank/edits.ts';
import { framesPerBeat, type Place, placeNear, type Snap, wordsForPlace } from './grid.ts';
import { linesFor, type Point, writePoint } from './points.ts';
import type { Viewport } from './viewport.ts';

/** A press that moves less than this is a click. */
const DRAG_THRESHOLD_PX = 3;
/** With no snapping, a key moves a point by this share of what is in view. */
const KEY_STEP_SHARE = 1 / 500;
const SHORT_LABELS: Partial<Record<Point['kind'], string>> = { loopStart: 'Loop', loopEnd: 'End', firstBeat: '1' };

interface HandleProps {
  point: Point;
  layout: Layout;
  viewport: Viewport;
  snap: Snap;
}

export function Handle({ point, layout, viewport, snap }: HandleProps) {
  /** Where it has been put, until the engine has answered. */
  const [pendingFrame, setPendingFrame] = useState<number | undefined>(undefined);
  const drag = useRef<{ startX: number; startFrame: number; place?: Place } | undefined>(undefined);
  useLayoutEffect(() => void (drag.current || setPendingFrame(undefined)), [layout]);
  const frame = pendingFrame ?? point.frame;
  const share = viewport.shareOf(frame / layout.sampleRate);
  const framesInView = viewport.span.value.seconds * layout.sampleRate;
  const linesOf = ({ altKey }: { altKey: boolean }) => linesFor(point, layout, altKey ? 'off' : snap);

  const isAllowed = ({ frame: to }: Place) => {
    if (point.kind === 'loopStart') return to < layout.loopEnd;
    if (point.kind === 'loopEnd') return to > layout.loopStart;
    if (point.kind === 'exit') return to > layout.entry;
    return point.kind === 'marker' || to < (point.kind === 'entry' ? layout.exit : layout.frames);
  };
  const commit = (place: Place | undefined) => {
    const isNew = place !== undefined && read(point.path) !== place.point;
    setPendingFrame(isNew ? place.frame : undefined);
    if (isNew) writePoint(point, layout, place.point);
  };
  const onPointerMove = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    const held = drag.current;
    const width = event.currentTarget.closest('.overlay')?.clientWidth;
    if (!held || !width || (!held.place && Math.abs(event.clientX - held.startX) < DRAG_THRESHOLD_PX)) return;
    const place = placeNear(
      held.startFrame + ((event.clientX - held.startX) / width) * framesInView,
      layout,
      linesOf(event),
    );
    if (!isAllowed(place)) return;
    held.place = place;
    setPendingFrame(place.frame);
  };
  const endDrag = (keepsPlace: boolean) => {
    if (drag.current) commit(keepsPlace ? drag.current.place : undefined);
    drag.current = undefined;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === 'Escape') return endDrag(false);
    if (event.key === 'Delete' || event.key === 'Backspace') return writePoint(point, layout, undefined);
    const steps = { ArrowLeft: -1, ArrowRight: 1, PageDown: -4, PageUp: 4, Home: -1e9, End: 1e9 }[event.key];
    if (steps === undefined) return;
    event.preventDefault();
    const lines = linesOf(event);
    const stepFrames = lines.stepBeats * framesPerBeat(layout) || Math.max(1, framesInView * KEY_STEP_SHARE);
    const place = placeNear(frame + steps * stepFrames, layout, lines);
    if (!isAllowed(place)) return;
    commit(place);
    viewport.reveal(place.frame / layout.sampleRate, 0.5);
  };

  const words = wordsForPlace(frame, layout);
  // A flag points into what it bounds, unless that would take it out of view.
  const facesLeft = point.kind === 'loopEnd' || point.kind === 'exit' ? share > 0.04 : share > 0.94;
  const isDefault = read(point.path) === undefined && pendingFrame === undefined;
  return (
    <div
      class={`handle ${point.kind} ${facesLeft ? 'faces-left' : ''} ${isDefault ? 'default' : ''}`}
      style={{ left: `${100 * Math.min(Math.max(share, -1), 2)}%` }}
    >
      <div
        class="flag"
        role="slider"
        tabIndex={0}
        aria-label={point.kind === 'marker' ? `Marker ${point.label}` : point.label}
        aria-valuemin={0}
        aria-valuemax={layout.frames}
        aria-valuenow={frame}
        aria-valuetext={words}
        onFocus={() => viewport.reveal(frame / layout.sampleRate, 0.5)}
        onPointerDown={(event) => {
          event.stopPropagation();
          event.currentTarget.setPointerCapture(event.pointerId);
          drag.current = { startX: event.clientX, startFrame: frame };
        }}
        onPointerMove={onPointerMove}
        onPointerUp={() => endDrag(true)}
        onPointerCancel={() => endDrag(false)}
        onKeyDown={onKeyDown}
      >
        {SHORT_LABELS[point.kind] ?? point.label}
        <span class="place" aria-hidden="true">
          {point.label}: {words}
        </span>
      </div>
    </div>
  );
}
