// The bar lines and their numbers. A track with no tempo has a grid of seconds.
import type { Layout } from '../../shared/protocol.ts';
import type { Size } from '../canvas.tsx';
import { clockOf } from '../wording.ts';
import type { Span } from './viewport.ts';

const LABEL_GAP_PX = 44;
const CLOCK_GAP_PX = 76;
const LINE_GAP_PX = 9;
const CLOCK_STEPS_SECONDS = [0.002, 0.01, 0.05, 0.1, 0.5, 1, 2, 5, 10, 30, 60, 300, 1800, 7200];

interface Line {
  x: number;
  isStrong: boolean;
  label?: string;
}

function findLines(layout: Layout, span: Span, width: number): Line[] {
  const pixelsPerSecond = width / span.seconds;
  const lines: Line[] = [];
  const each = (origin: number, step: number, describe: (count: number) => Omit<Line, 'x'>) => {
    for (let count = Math.floor((span.startSeconds - origin) / step); ; count++) {
      const x = Math.round((origin + count * step - span.startSeconds) * pixelsPerSecond);
      if (!(x <= width)) return lines;
      lines.push({ x, ...describe(count) });
    }
  };
  if (layout.bpm <= 0) {
    const step = CLOCK_STEPS_SECONDS.find((seconds) => seconds * pixelsPerSecond >= CLOCK_GAP_PX) ?? span.seconds;
    const digits = Math.max(0, Math.ceil(-Math.log10(step)));
    return each(0, step, (count) => ({ isStrong: true, label: clockOf(count * step, digits) }));
  }
  const { beatsPerBar } = layout;
  const beatSeconds = 60 / layout.bpm;
  const barsApart = (gapPx: number) =>
    2 ** Math.max(0, Math.ceil(Math.log2(gapPx / (beatsPerBar * beatSeconds * pixelsPerSecond))));
  const stepBeats = beatSeconds * pixelsPerSecond >= LINE_GAP_PX ? 1 : beatsPerBar * barsApart(LINE_GAP_PX);
  const labelBeats = beatsPerBar * barsApart(LABEL_GAP_PX);
  return each(layout.firstBeat / layout.sampleRate, stepBeats * beatSeconds, (count) => {
    const beat = count * stepBeats;
    const hasLabel = beat % labelBeats === 0;
    const label = hasLabel && beat >= 0 ? String(beat / beatsPerBar + 1) : undefined;
    return { isStrong: stepBeats === 1 ? beat % beatsPerBar === 0 : hasLabel, label };
  });
}

export function paintGrid(context: CanvasRenderingContext2D, { width, height }: Size, layout: Layout, span: Span) {
  for (const { x, isStrong } of findLines(layout, span, width)) {
    context.fillStyle = isStrong ? '#ffffff24' : '#ffffff0a';
    context.fillRect(x, 0, 1, height);
  }
}

export function paintRuler(context: CanvasRenderingContext2D, { width, height }: Size, layout: Layout, span: Span) {
  for (const { x, isStrong, label } of findLines(layout, span, width)) {
    const length = label ? height - 5 : isStrong ? 8 : 4;
    context.fillStyle = '#ffffff40';
    context.fillRect(x, height - length, 1, length);
    context.fillStyle = '#c3c8d2';
    if (label) context.fillText(label, x + 5, 15);
  }
}
