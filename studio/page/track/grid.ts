// Turns a place that was dragged to into a point for the bank. The engine alone turns points into places.
import type { Layout } from '../../shared/protocol.ts';
import { barAndBeatOf, clockOf, countOf } from '../wording.ts';

export const SNAPS = ['bar', 'beat', 'off'] as const;
export type Snap = (typeof SNAPS)[number];

export const framesPerBeat = ({ bpm, sampleRate }: Layout) => (bpm > 0 ? (60 * sampleRate) / bpm : 0);

/** The lines to which a point snaps. */
export interface Lines {
  originFrame: number;
  /** 0 if it does not snap. */
  stepBeats: number;
}

export interface Place {
  frame: number;
  point: string | number;
}

export const stepBeatsOf = (layout: Layout, snap: Snap) =>
  layout.bpm <= 0 || snap === 'off' ? 0 : snap === 'bar' ? layout.beatsPerBar : 1;

/** The nearest line within the file. Beats cannot be counted backwards, so a place before the first is in frames. */
export function placeNear(frame: number, layout: Layout, { originFrame, stepBeats }: Lines): Place {
  const within = Math.round(Math.min(Math.max(frame, 0), layout.frames));
  if (stepBeats === 0) return { frame: within, point: within };
  const stepFrames = stepBeats * framesPerBeat(layout);
  const lastStep = Math.floor((layout.frames + 1 - originFrame) / stepFrames);
  const beats = stepBeats * Math.min(Math.round((within - originFrame) / stepFrames), lastStep);
  const snapped = Math.round(originFrame + beats * framesPerBeat(layout));
  // The file's own ends are lines too.
  const [nearest = 0] = [snapped, 0, layout.frames].sort((a, b) => Math.abs(a - within) - Math.abs(b - within));
  if (nearest !== snapped || beats < 0) return { frame: nearest, point: nearest };
  const isWholeBars = beats % layout.beatsPerBar === 0;
  return { frame: snapped, point: isWholeBars ? countOf(beats / layout.beatsPerBar, 'bar') : countOf(beats, 'beat') };
}

export const beatAt = (frame: number, layout: Layout) => (frame - layout.firstBeat) / framesPerBeat(layout);

export function wordsForPlace(frame: number, layout: Layout): string {
  const clock = clockOf(frame / layout.sampleRate, 3);
  if (layout.bpm <= 0) return clock;
  return `bar ${barAndBeatOf(beatAt(frame, layout), layout.beatsPerBar)} · ${clock}`;
}
