import { computed, signal } from '@preact/signals';

export interface Span {
  startSeconds: number;
  seconds: number;
}

const SHORTEST_SPAN_SECONDS = 0.02;

/** The part of a track that is in view. */
export class Viewport {
  readonly lengthSeconds = signal(1);
  /** Until the user zooms, all of the track is in view. */
  readonly #asked = signal<Span>({ startSeconds: 0, seconds: Infinity });

  readonly span = computed(() => this.#fitted(this.#asked.value));

  /** The second `anchor` keeps its place on the screen. */
  zoom(factor: number, anchor: number) {
    const old = this.span.value;
    const seconds = Math.max(SHORTEST_SPAN_SECONDS, old.seconds / factor);
    const share = Math.min(Math.max((anchor - old.startSeconds) / old.seconds, 0), 1);
    this.#asked.value = { startSeconds: old.startSeconds + share * (old.seconds - seconds), seconds };
  }

  fit() {
    this.#asked.value = { startSeconds: 0, seconds: Infinity };
  }

  scrollTo(startSeconds: number) {
    this.#asked.value = { startSeconds, seconds: this.span.value.seconds };
  }

  /** If that second is out of view, it comes in at `share` of the width. */
  reveal(second: number, share: number) {
    const { startSeconds, seconds } = this.span.value;
    if (second < startSeconds || second > startSeconds + seconds) this.scrollTo(second - share * seconds);
  }

  /** From 0 at the left edge to 1 at the right. */
  shareOf(second: number): number {
    return (second - this.span.value.startSeconds) / this.span.value.seconds;
  }

  secondAt(share: number): number {
    return this.span.value.startSeconds + share * this.span.value.seconds;
  }

  #fitted(asked: Span): Span {
    const seconds = Math.min(asked.seconds, this.lengthSeconds.value);
    return { startSeconds: Math.min(Math.max(asked.startSeconds, 0), this.lengthSeconds.value - seconds), seconds };
  }
}
