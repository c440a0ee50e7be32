// The rows that are measured in Chromium.
import { execFileSync } from 'node:child_process';
import { time } from './table.mjs';

/** @typedef {import('./table.mjs').Line} Line */

/** @param {string} name @returns {import('./table.mjs').Figures} */
function measureInChromium(name) {
  return JSON.parse(execFileSync(process.execPath, ['tests/browser/measure.mjs', name], { encoding: 'utf8' }));
}

/** @returns {Line[]} */
export function browserLatency() {
  const seconds = measureInChromium('latency');
  /** @param {string} name */
  const spread = (name) => `median ${time(seconds[`${name}.median`])}, p95 ${time(seconds[`${name}.p95`])}`;
  return [
    { measure: '`playSound` in Chromium, to its first sample on the audio clock', result: spread('segue.clock') },
    {
      measure: `… to the speakers, as Chromium reports (${time(seconds.buffer)} buffer)`,
      result: spread('segue.speakers'),
    },
    { measure: '… the same for a bare `AudioBufferSourceNode`', result: spread('webAudio.speakers') },
  ];
}

/** @returns {Line[]} */
export function browserLoading() {
  const seconds = measureInChromium('loading');
  const loads = {
    nothing: 'nothing',
    song: 'an Ogg song',
    stems: 'a song of 16 stems',
    mp3: 'an MP3 song',
    flac: 'a FLAC song',
    large: 'a 50 MB song',
    longEffect: 'a 60 s effect',
  };
  return [
    { measure: "starting the engine in Chromium's worklet", result: time(seconds.start) },
    ...Object.entries(loads).map(([name, what]) => ({
      measure: `… the audio thread's longest turn, and sound lost, while loading ${what}`,
      result: `${time(seconds[`${name}.longestTurn`])}, ${time(seconds[`${name}.lost`])} lost`,
      target: 'none lost',
      met: seconds[`${name}.lost`] === 0,
    })),
  ];
}
