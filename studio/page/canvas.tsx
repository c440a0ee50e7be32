import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

export interface Size {
  width: number;
  height: number;
}

/** For tracks and stems, by their order. */
const PALETTE = ['#5cc8d7', '#b794f6', '#7fd68a', '#f58fa8', '#f2cf66', '#74a9ff', '#f59e6b', '#5fd6b5'];
export const colourAt = (index: number) => PALETTE[index % PALETTE.length] ?? '';

export const CANVAS_FONT = '11px Inter, system-ui, sans-serif';

export function useSize<Measured extends HTMLElement>() {
  const ref = useRef<Measured>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setSize({ width: Math.floor(entry.contentRect.width), height: Math.floor(entry.contentRect.height) });
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}

/** Gives a cleared context that takes CSS pixels. */
export function prepare(canvas: HTMLCanvasElement | null, { width, height }: Size) {
  const context = canvas?.getContext('2d');
  if (!canvas || !context || width === 0 || height === 0) return undefined;
  const [pixelsWide, pixelsHigh] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
  if (canvas.width !== pixelsWide || canvas.height !== pixelsHigh) {
    Object.assign(canvas, { width: pixelsWide, height: pixelsHigh });
  }
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, width, height);
  context.font = CANVAS_FONT;
  return context;
}

/** It fills its parent, and is painted again when its size or one of `inputs` changes. */
export function Canvas(props: { paint: (context: CanvasRenderingContext2D, size: Size) => void; inputs: unknown[] }) {
  const [ref, size] = useSize<HTMLCanvasElement>();
  useLayoutEffect(() => {
    const context = prepare(ref.current, size);
    if (context) props.paint(context, size);
  }, [size, ...props.inputs]);
  return <canvas ref={ref} aria-hidden="true" />;
}

/** Calls the latest `onFrame` before each frame is drawn. */
export function useFrames(onFrame: () => void) {
  const latest = useRef(onFrame);
  latest.current = onFrame;
  useEffect(() => {
    let frame = requestAnimationFrame(function tick() {
      frame = requestAnimationFrame(tick);
      latest.current();
    });
    return () => cancelAnimationFrame(frame);
  }, []);
}
