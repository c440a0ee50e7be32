// What the game's engine is doing, and has lately done.
import { computed, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Inspection } from 'segue-audio';

import { gameAudio, openGame } from '../audio/game-player.ts';
import { report } from '../notices.ts';

const LOOK_MS = 33;
export const HISTORY_SECONDS = 16;

export interface Moment {
  seconds: number;
  tracks: Inspection['tracks'];
}

export const inspection = signal<Inspection | undefined>(undefined);
/** Oldest first. */
export const history: Moment[] = [];

/** A part of the inspection that is a new value only when it differs, so that its views are seldom rendered. */
export function steadyPart<Part>(pick: (inspection: Inspection) => Part) {
  const asText = computed(() => (inspection.value ? JSON.stringify(pick(inspection.value)) : 'null'));
  return computed(() => JSON.parse(asText.value) as Part | null);
}

function look() {
  const audio = gameAudio.peek();
  if (!audio) return;
  const seen = audio.inspect();
  const seconds = performance.now() / 1000;
  // What a transition's trial rehearses unheard is not shown.
  const tracks = audio.settings().muted ? [] : seen.tracks;
  history.push({ seconds, tracks });
  while ((history[0]?.seconds ?? seconds) < seconds - HISTORY_SECONDS) history.shift();
  inspection.value = { ...seen, tracks };
}

/** Opens the game's engine, and watches it for as long as the view is there. */
export function useMonitor() {
  useEffect(() => {
    openGame().catch(report);
    const timer = setInterval(look, LOOK_MS);
    return () => clearInterval(timer);
  }, []);
}
