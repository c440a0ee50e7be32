// How smooth the studio stays with 200 tracks, one of which has 8 stems of 10 minutes.
import { execFileSync } from 'node:child_process';
import { time } from './table.mjs';

const WAITS = {
  open: 'The studio, with 200 tracks: opening, to the first waveform',
  check: '… `check` of all the audio, in the background',
  waveforms: '… all the waveforms of 8 WAV stems of 10 minutes (922 MB), the first time',
  start: '… loading those to hear their seam, the first time',
  edit: '… from the end of a drag to the engine’s answer',
};
const MOTIONS = {
  list: 'running down the list',
  zoom: 'zooming the 8 stems',
  play: 'playing them',
  drag: 'dragging their loop as they play',
  game: 'running the game with 200 rules',
  typing: 'typing in the JSON meanwhile',
};
const FRAME_SECONDS = 1 / 60;

/** @returns {import('./table.mjs').Line[]} */
export function studio() {
  const figures = JSON.parse(execFileSync(process.execPath, ['tests/studio/measure.mjs'], { encoding: 'utf8' }));
  const waits = Object.entries(WAITS).map(([name, measure]) => ({ measure, result: time(figures[name].seconds) }));
  const motions = Object.entries(MOTIONS).map(([name, what]) => {
    const { busyPerFrame, median, p95 } = figures[name];
    return {
      measure: `… the page's work for a frame, ${what}`,
      result: `${time(busyPerFrame)}; frames ${time(median)} apart, p95 ${time(p95)}`,
      target: `at most ${time(FRAME_SECONDS)}`,
      met: busyPerFrame <= FRAME_SECONDS,
    };
  });
  return [...waits, ...motions];
}
