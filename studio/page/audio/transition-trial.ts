// Plays a transition from just before its moment. The engine picks the transition and finds the moment: the change
// is first asked for unheard, to see how long it would wait.
import type { AudioService } from 'segue-audio';

import { until } from '../waiting.ts';

/** How much of the old track is heard before the change. */
const LEAD_SECONDS = 2;
/** The change is asked for this much sooner than in the rehearsal, so that a late timer does not miss the moment. */
const MARGIN_SECONDS = 0.15;

/** Sets aside every key of the bank's transitions. */
export const CUT = { at: 'now', fadeMs: 0, delayMs: 0, via: '', enter: '' } as const;

export interface Trial {
  from: string;
  to: string;
  channel: string;
}

class Stage {
  #firstState?: string;

  constructor(
    readonly audio: AudioService,
    readonly channel: string,
    readonly signal: AbortSignal,
  ) {}

  /** An empty name is silence. */
  request(music: string, options = {}) {
    if (music) this.audio.playMusic(music, { ...options, channel: this.channel });
    else this.audio.stopMusic({ ...options, channel: this.channel });
  }

  look() {
    const inspection = this.audio.inspect();
    const line = inspection.channels.find(({ name }) => name === this.channel) ?? inspection;
    const tracks = inspection.tracks.filter(({ channel }) => channel === this.channel);
    return { tracks, waitSeconds: line.secondsUntilChange };
  }

  /** Each time it also puts the playlists back, so that the trial gets the track that the rehearsal had. */
  async clear() {
    this.request('', CUT);
    await until(() => this.look().tracks.length === 0, this.signal);
    if (this.#firstState) this.audio.restoreState(this.#firstState);
    else this.#firstState = this.audio.saveState();
  }

  /** Gives the track once it plays. */
  async start(music: string, startAt: number) {
    this.request(music, { ...CUT, startAt });
    return until(() => {
      if (this.audio.nowPlaying(this.channel).state === 'failed') throw new Error(`"${music}" cannot be played`);
      return this.look().tracks.find(({ state }) => state === 'playing');
    }, this.signal);
  }
}

/** Gives the place in the old track at which to start, and that at which to ask for the change. */
async function rehearse(stage: Stage, { from, to }: Trial) {
  const { exitSeconds } = await stage.start(from, 0);
  const loopEnd = await until(() => stage.audio.nowPlaying(stage.channel).loopEndSeconds, stage.signal);
  const askSeconds = Math.min(LEAD_SECONDS, Math.min(loopEnd, exitSeconds) / 2);
  await stage.clear();
  const { track } = await stage.start(from, askSeconds);
  stage.request(to);
  const outcome = await until(() => {
    const { state, playlist, track: inFront } = stage.audio.nowPlaying(stage.channel);
    if (state === 'failed') throw new Error(`"${to}" cannot be played`);
    const { tracks, waitSeconds } = stage.look();
    const old = tracks.find(({ state }) => state === 'playing');
    // A track that belongs to the new music too just carries on.
    const hasChanged = old?.track !== track || (to !== '' && (playlist || inFront) === to);
    if (waitSeconds === null || !old) return hasChanged && { startSeconds: 0 };
    // A pickup sounds before the moment, and needs room of its own.
    const pickupSeconds = Math.max(0, ...tracks.filter((each) => each !== old).map((each) => each.entrySeconds));
    const momentSeconds = old.positionSeconds + waitSeconds;
    // A moment in the loop's next pass is best reached by playing on.
    const isAhead = momentSeconds <= Math.max(loopEnd, old.exitSeconds) + MARGIN_SECONDS;
    const startSeconds = Math.min(momentSeconds - pickupSeconds, loopEnd) - LEAD_SECONDS;
    return { startSeconds: isAhead ? Math.max(0, startSeconds) : 0 };
  }, stage.signal);
  return { askSeconds: askSeconds - MARGIN_SECONDS, ...outcome };
}

export async function playTransition(audio: AudioService, trial: Trial, signal: AbortSignal) {
  const { from, to, channel } = trial;
  if (from === to) throw new Error('A transition needs two different pieces of music.');
  const stage = new Stage(audio, channel, signal);
  const names = [from, to].filter(Boolean);
  audio.previewSettings({ muted: true });
  // They are kept until the trial ends or the next begins.
  signal.addEventListener('abort', () => audio.unload(names));
  await audio.preload(names, { signal });
  await stage.clear();
  if (from) {
    const { startSeconds, askSeconds } = await rehearse(stage, trial);
    await stage.clear();
    audio.previewSettings({ muted: false });
    await stage.start(from, startSeconds);
    const deadline = performance.now() + 1000 * (askSeconds - startSeconds);
    await until(() => performance.now() >= deadline, signal);
  }
  audio.previewSettings({ muted: false });
  stage.request(to);
}
