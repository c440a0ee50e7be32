import { PEAKS_HEADER, type PeaksInfo } from '../../shared/protocol.ts';
import type { Size } from '../canvas.tsx';
import { addressOf, request } from '../server.ts';
import type { Span } from './viewport.ts';

const COARSEST_BINS = 256;

function halve(peaks: Int8Array): Int8Array {
  const coarser = new Int8Array(2 * Math.ceil(peaks.length / 4));
  for (let index = 0; index < coarser.length; index += 2) {
    const [lowest = 0, highest = 0] = [peaks[2 * index], peaks[2 * index + 1]];
    coarser[index] = Math.min(lowest, peaks[2 * index + 2] ?? lowest);
    coarser[index + 1] = Math.max(highest, peaks[2 * index + 3] ?? highest);
  }
  return coarser;
}

/** A file's peaks at every power of two, so that painting costs the same at any zoom and any length. */
export class Waveform {
  readonly seconds: number;
  /** The largest sample, out of 127. */
  readonly peak: number;
  readonly #binSeconds: number;
  readonly #levels: Int8Array[];

  constructor({ seconds, binSeconds }: PeaksInfo, peaks: Int8Array) {
    this.seconds = seconds;
    this.#binSeconds = binSeconds;
    this.#levels = [peaks];
    while (peaks.length > 2 * COARSEST_BINS) this.#levels.push((peaks = halve(peaks)));
    this.peak = peaks.reduce((largest, sample) => Math.max(largest, Math.abs(sample)), 0);
  }

  static async load(path: string, version: string, signal: AbortSignal): Promise<Waveform> {
    const response = await request(addressOf('peaks', { path, version }), { signal });
    const info = JSON.parse(response.headers.get(PEAKS_HEADER) ?? '') as PeaksInfo;
    return new Waveform(info, new Int8Array(await response.arrayBuffer()));
  }

  /** `span` counts from this file's start, and a sample of `fullScale` reaches the edge. */
  paint(context: CanvasRenderingContext2D, { width, height }: Size, span: Span, fullScale: number) {
    const binsPerPixel = span.seconds / width / this.#binSeconds;
    const level = Math.min(Math.max(0, Math.floor(Math.log2(binsPerPixel))), this.#levels.length - 1);
    const peaks = this.#levels[level] ?? new Int8Array();
    const binAt = (x: number) => (span.startSeconds + (x * span.seconds) / width) / this.#binSeconds / 2 ** level;
    const scale = (height / 2 - 3) / fullScale;
    for (let x = 0; x < width; x++) {
      const first = Math.floor(binAt(x));
      const end = Math.min(Math.max(first + 1, Math.ceil(binAt(x + 1))), peaks.length / 2);
      if (first < 0 || first >= end) continue;
      let [lowest, highest] = [127, -127];
      for (let bin = first; bin < end; bin++) {
        lowest = Math.min(lowest, peaks[2 * bin] ?? 0);
        highest = Math.max(highest, peaks[2 * bin + 1] ?? 0);
      }
      context.fillRect(
        x,
        Math.floor(height / 2 - highest * scale),
        1,
        Math.max(1, Math.round((highest - lowest) * scale)),
      );
    }
  }
}
