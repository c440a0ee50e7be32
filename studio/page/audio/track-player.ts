import { computed, signal } from '@preact/signals';
import type { AudioService } from 'segue-audio';

import { stemsOf, withStems } from '../../shared/stems.ts';
import { read, readObject } from '../bank/edits.ts';
import { report } from '../notices.ts';
import { LiveEngine } from './live-engine.ts';
import { takeSpeakers } from './speakers.ts';

const SWITCH_MS = 20;

const toggled = (indices: number[], index: number) =>
  indices.includes(index) ? indices.filter((each) => each !== index) : [...indices, index];

/** Plays one track by itself. Its stems follow solo and mute, in place of the game's facts. */
export class TrackPlayer {
  readonly isPlaying = signal(false);
  readonly muted = signal<number[]>([]);
  readonly soloed = signal<number[]>([]);
  /** Where playing starts. */
  readonly cursorSeconds = signal(0);
  readonly engine: LiveEngine;

  #opening?: Promise<AudioService>;
  #audio?: AudioService;

  constructor(private readonly name: string) {
    this.engine = new LiveEngine(computed(() => this.#bankText()));
    this.engine.onEdited = () => this.#sendStems();
  }

  isHeard(stem: number): boolean {
    return this.soloed.value.length > 0 ? this.soloed.value.includes(stem) : !this.muted.value.includes(stem);
  }

  toggle(which: 'muted' | 'soloed', stem: number) {
    this[which].value = toggled(this[which].value, stem);
    this.#sendStems();
  }

  async play(startSeconds = this.cursorSeconds.value) {
    takeSpeakers(this.stop);
    this.isPlaying.value = true;
    try {
      this.#audio = await (this.#opening ??= this.engine.open());
      await this.engine.settled();
    } catch (error) {
      this.#opening = undefined;
      this.stop();
      return report(error);
    }
    if (!this.isPlaying.value) return;
    this.#sendStems();
    this.#audio.playMusic(this.name, { startAt: startSeconds, fadeMs: SWITCH_MS });
  }

  readonly stop = () => {
    this.isPlaying.value = false;
    this.#audio?.stopMusic({ fadeMs: SWITCH_MS });
  };

  moveCursor(seconds: number) {
    this.cursorSeconds.value = seconds;
    if (this.isPlaying.value) void this.play();
  }

  /** What is at the speakers, or nothing while it is stopped or the engine is opening. */
  nowPlaying() {
    return this.isPlaying.peek() ? this.#audio?.nowPlaying() : undefined;
  }

  /** From 0 to 1 while it waits for its files, and otherwise nothing. */
  loadedShare(): number | undefined {
    if (!this.isPlaying.peek() || (this.#audio && this.#audio.nowPlaying().state !== 'loading')) return undefined;
    const { bytesDone = 0, bytesExpected = 0 } = this.#audio?.loading() ?? {};
    return bytesDone / Math.max(1, bytesExpected);
  }

  close() {
    this.engine.close();
  }

  #stems() {
    return stemsOf(readObject(['tracks', this.name]));
  }

  #bankText(): string {
    const track = withStems(readObject(['tracks', this.name]), this.#stems(), ({ definition }, index) => ({
      gainDb: definition.gainDb,
      volume: typeof definition.volume === 'number' ? definition.volume : undefined,
      when: { [`stem${index}`]: [true, null] },
      fadeMs: SWITCH_MS,
    }));
    return JSON.stringify({ version: 1, musicLevel: read(['musicLevel']), tracks: { [this.name]: track } });
  }

  #sendStems() {
    this.#audio?.setFacts(Object.fromEntries(this.#stems().map((_, index) => [`stem${index}`, this.isHeard(index)])));
  }
}
