/** A reading that is further off than this is a stall or a restart, not jitter. */
const JITTER_SECONDS = 0.1;
const SMOOTHING_SECONDS = 0.25;
/** A guess, for where the browser cannot be asked. */
const ASSUMED_LATENCY_SECONDS = 0.04;

/**
 * Asking Firefox on Linux for the output's latency, in either way, can hang the tab for good: it holds a lock that its
 * audio callback needs while it waits for the sound server, which waits for that callback.
 */
function mayAskForLatency() {
  return !/\(X11;.* Firefox\//.test(navigator.userAgent);
}

/** The time of a context that is at the speakers now. Browsers tell it in steps of a buffer; this moves smoothly. */
export class HeardClock {
  #context;
  #mayAsk = mayAskForLatency();
  #aheadOfPageSeconds = -Infinity;
  #lastReadSeconds = 0;

  /** @param {AudioContext} context */
  constructor(context) {
    this.#context = context;
  }

  seconds() {
    const now = performance.now() / 1000;
    const ahead = this.#read(now) - now;
    const error = ahead - this.#aheadOfPageSeconds;
    if (Math.abs(error) > JITTER_SECONDS || this.#context.state !== 'running') {
      this.#aheadOfPageSeconds = ahead;
    } else {
      this.#aheadOfPageSeconds += error * Math.min(1, (now - this.#lastReadSeconds) / SMOOTHING_SECONDS);
    }
    this.#lastReadSeconds = now;
    return now + this.#aheadOfPageSeconds;
  }

  /** @param {number} now */
  #read(now) {
    const context = this.#context;
    if (!this.#mayAsk) return context.currentTime - ASSUMED_LATENCY_SECONDS;
    const { contextTime, performanceTime } = context.getOutputTimestamp();
    if (!contextTime || !performanceTime) return context.currentTime - (context.outputLatency ?? 0);
    // Safari from 15.1, until a fix of February 2024, gives the time divided by the sample rate.
    const undivided = contextTime * context.sampleRate;
    const isDivided = Math.abs(undivided - context.currentTime) < Math.abs(contextTime - context.currentTime);
    // WebKitGTK dates it ever further in the future.
    const ageSeconds = Math.max(0, now - performanceTime / 1000);
    return Math.min(context.currentTime, (isDivided ? undivided : contextTime) + ageSeconds);
  }
}
