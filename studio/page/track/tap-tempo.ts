/** After a pause this long, tapping starts afresh. */
const PAUSE_MS = 2500;
const FEWEST_TAPS = 4;

export class TapTempo {
  #timesMs: number[] = [];

  /** Gives a whole number of beats a minute, once there are enough taps. */
  tap(timeMs: number): number | undefined {
    if (timeMs - (this.#timesMs.at(-1) ?? -Infinity) > PAUSE_MS) this.#timesMs = [];
    const count = this.#timesMs.push(timeMs);
    if (count < FEWEST_TAPS) return undefined;
    // The slope of a line through all the taps, so that one early or late tap matters little.
    const middle = (count - 1) / 2;
    const sum = this.#timesMs.reduce((total, time, index) => total + (index - middle) * time, 0);
    const beatMs = sum / ((count * (count * count - 1)) / 12);
    return Math.min(Math.round(60_000 / beatMs), 1000);
  }
}
