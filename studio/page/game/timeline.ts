// The live timeline: a row for each track that has lately been heard, as high as its fade, with its bars.
import type { Inspection } from 'segue-audio';

import { colourAt, type Size } from '../canvas.tsx';
import { barAndBeatOf, clockOf } from '../wording.ts';
import { HISTORY_SECONDS, type Moment } from './monitor.ts';

type TrackView = Inspection['tracks'][number];

const FUTURE_SECONDS = 6;
const AXIS_PX = 16;
/** A row that is lower than this has its name and its state on one line. */
const TWO_LINES_PX = 34;
const FEWEST_ROWS = 2;
/** After a longer gap between two looks, the view was not open. */
const LONGEST_GAP_SECONDS = 1;
const STATES = { waiting: 'waiting', fadingIn: 'fading in', playing: '', fadingOut: 'fading out', held: 'held' };

interface Row {
  label: string;
  /** One for each moment of the history. */
  views: (TrackView | undefined)[];
}

function rowsOf(history: Moment[]): Row[] {
  const rows = new Map<string, Row>();
  history.forEach(({ tracks }, index) => {
    for (const view of tracks) {
      const label = view.channel ? `${view.channel}: ${view.track}` : view.track;
      const row = rows.get(label) ?? { label, views: [] };
      rows.set(label, row);
      if (view.fade >= (row.views[index]?.fade ?? 0)) row.views[index] = view;
    }
  });
  return [...rows.values()];
}

const colours = new Map<string, string>();
function colourOf(label: string): string {
  if (!colours.has(label)) colours.set(label, colourAt(colours.size));
  return colours.get(label) ?? '';
}

const levelOf = (view?: TrackView) => (!view || view.state === 'waiting' || view.state === 'held' ? 0 : view.fade);

function wordsFor(view: TrackView): string {
  const place = view.bpm > 0 ? `bar ${barAndBeatOf(view.beat, view.beatsPerBar)}` : clockOf(view.positionSeconds, 0);
  const layers =
    view.layers.length > 1 && `${view.layers.filter(({ gain }) => gain > 0).length}/${view.layers.length} stems`;
  const part = view.inPickup ? 'pickup' : view.inTail ? 'tail' : '';
  return (view.state === 'waiting' ? [STATES.waiting] : [place, layers, part, STATES[view.state]])
    .filter(Boolean)
    .join(' · ');
}

interface Frame {
  context: CanvasRenderingContext2D;
  history: Moment[];
  xAt: (seconds: number) => number;
  nowX: number;
}

function paintFade({ context, history, xAt }: Frame, row: Row, bottom: number, height: number) {
  context.fillStyle = `${colourOf(row.label)}8c`;
  history.forEach(({ seconds }, index) => {
    const before = history[index - 1]?.seconds ?? seconds;
    const [from, to] = [levelOf(row.views[index - 1]), levelOf(row.views[index])];
    if (seconds - before > LONGEST_GAP_SECONDS || from + to === 0) return;
    const [left, right] = [Math.round(xAt(before)), Math.round(xAt(seconds))];
    const top = Math.round(bottom - to * height);
    context.fillRect(left, top, right - left, bottom - top);
  });
}

function paintBars({ context, history, xAt }: Frame, row: Row, bottom: number, height: number) {
  history.forEach(({ seconds }, index) => {
    const [before, view] = [row.views[index - 1], row.views[index]];
    if (!view || view.bpm <= 0 || levelOf(view) === 0) return;
    const beat = Math.floor(view.beat);
    const isNew = levelOf(before) === 0 ? view.beat - beat < 0.25 : beat !== Math.floor(before?.beat ?? beat);
    if (!isNew) return;
    const x = Math.round(xAt(seconds - ((view.beat - beat) * 60) / view.bpm));
    const isBar = beat % view.beatsPerBar === 0;
    context.fillStyle = isBar ? '#ffffffc0' : '#ffffff55';
    context.fillRect(x, bottom - (isBar ? height : 5), 1, isBar ? height : 5);
    if (isBar && height >= 14) context.fillText(String(beat / view.beatsPerBar + 1), x + 4, bottom - height + 12);
  });
}

function paintRow(frame: Frame, row: Row, top: number, height: number) {
  const { context, history, nowX } = frame;
  const [bottom, fadeHeight] = [Math.round(top + height - 3), Math.round(Math.max(3, height - 6))];
  paintFade(frame, row, bottom, fadeHeight);
  paintBars(frame, row, bottom, fadeHeight);
  const view = row.views[history.length - 1];
  const [x, y] = [nowX + 8, top + Math.min(15, height / 2 + 4)];
  context.fillStyle = colourOf(row.label);
  context.fillText(row.label, x, y);
  context.fillStyle = '#c3c8d2';
  if (view && height >= TWO_LINES_PX) context.fillText(wordsFor(view), x, y + 15);
  else if (view) context.fillText(wordsFor(view), x + context.measureText(row.label).width + 8, y);
}

export function paintTimeline(context: CanvasRenderingContext2D, size: Size, history: Moment[], now: Inspection) {
  const nowSeconds = history.at(-1)?.seconds ?? 0;
  const pixelsPerSecond = size.width / (HISTORY_SECONDS + FUTURE_SECONDS);
  const xAt = (seconds: number) => (seconds - nowSeconds + HISTORY_SECONDS) * pixelsPerSecond;
  const nowX = Math.round(xAt(nowSeconds));
  const height = size.height - AXIS_PX;
  for (let seconds = 4 - HISTORY_SECONDS; seconds <= 0; seconds += 4) {
    const x = Math.round(xAt(nowSeconds + seconds));
    context.fillStyle = seconds === 0 ? '#ffffff' : '#ffffff12';
    context.fillRect(x, 0, 1, height);
    context.fillStyle = '#8f97a6';
    context.fillText(seconds === 0 ? 'now' : `−${-seconds} s`, x - 11, size.height - 3);
  }
  const rows = rowsOf(history);
  const rowHeight = height / Math.max(FEWEST_ROWS, rows.length);
  rows.forEach((row, index) => paintRow({ context, history, xAt, nowX }, row, index * rowHeight, rowHeight));

  const waits = [now, ...now.channels].flatMap(({ secondsUntilChange }) => secondsUntilChange ?? []);
  if (waits.length === 0 || now.tracks.length === 0) return;
  const wait = Math.min(...waits);
  context.fillStyle = '#f5b14c';
  context.fillRect(Math.round(xAt(nowSeconds + wait)), 0, 2, height);
  context.fillText(`change in ${wait.toFixed(1)} s`, nowX + 22, size.height - 3);
}
