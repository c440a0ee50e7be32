// A track's points, and how each is written to the bank.
import type { JsonPath } from '../../shared/json.ts';
import type { Layout } from '../../shared/protocol.ts';
import { type Change, read, readObject, setAll } from '../bank/edits.ts';
import { type Lines, type Snap, stepBeatsOf } from './grid.ts';

export interface Point {
  kind: 'loopStart' | 'loopEnd' | 'entry' | 'exit' | 'firstBeat' | 'marker';
  label: string;
  frame: number;
  path: JsonPath;
}

export function pointsOf(track: JsonPath, layout: Layout): Point[] {
  const point = (kind: Point['kind'], label: string, frame: number, ...keys: string[]) => ({
    kind,
    label,
    frame,
    path: [...track, ...keys],
  });
  return [
    point('loopStart', 'Loop start', layout.loopStart, 'loop', 'start'),
    point('loopEnd', 'Loop end', layout.loopEnd, 'loop', 'end'),
    point('entry', 'Entry', layout.entry, 'entry'),
    point('exit', 'Exit', layout.exit, 'exit'),
    ...(layout.bpm > 0 ? [point('firstBeat', 'First beat', layout.firstBeat, 'firstBeat')] : []),
    ...layout.markers.map(({ name, frame }) => point('marker', name, frame, 'markers', name)),
  ];
}

const trackOf = (point: Point) => point.path.slice(0, 2);

/** A point that sets the grid cannot follow it. Its beats count from the file's start, and a pickup is no whole bar. */
export function linesFor(point: Point, layout: Layout, snap: Snap): Lines {
  const stepBeats = stepBeatsOf(layout, snap);
  const hasFirstBeat = read([...trackOf(point), 'firstBeat']) !== undefined;
  const setsGrid = point.kind === 'firstBeat' || (point.kind === 'entry' && !hasFirstBeat);
  return setsGrid
    ? { originFrame: 0, stepBeats: Math.min(stepBeats, 1) }
    : { originFrame: layout.firstBeat, stepBeats };
}

/** A `loop` or `markers` in the bank replaces all that the file's own tags gave, so the rest of that is written too. */
export function changesToKeepTags(point: Point, layout: Layout): Change[] {
  const track = trackOf(point);
  if (point.kind === 'marker' && Object.keys(readObject([...track, 'markers'])).length === 0) {
    return layout.markers.map(({ name, frame }) => [[...track, 'markers', name], frame]);
  }
  if (!point.kind.startsWith('loop') || read([...track, 'loop']) !== undefined) return [];
  const start: Change[] = layout.loopStart > 0 ? [[[...track, 'loop', 'start'], layout.loopStart]] : [];
  const end: Change[] = layout.loopEnd < layout.frames ? [[[...track, 'loop', 'end'], layout.loopEnd]] : [];
  return [...start, ...end];
}

/** With no value, the point goes back to its default. */
export function writePoint(point: Point, layout: Layout, value: Change[1]) {
  const table = point.path.slice(0, -1);
  if (value !== undefined) return setAll([...changesToKeepTags(point, layout), [point.path, value]]);
  const key = String(point.path.at(-1));
  const keys = Object.keys(readObject(table));
  // An empty `loop` would still set the file's tags aside.
  if (point.path.length > 3 && keys.length === 1 && keys[0] === key) return setAll([[table, undefined]]);
  const kept = point.kind === 'marker' ? changesToKeepTags(point, layout) : [];
  setAll([...kept.filter(([path]) => path.at(-1) !== key), [point.path, undefined]]);
}
