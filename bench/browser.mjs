// The rows that are measured in Chromium, through the browser tests' harness.
import { execFileSync } from 'node:child_process';
import { time } from './table.mjs';

/** @typedef {import('./table.mjs').Line} Line */

/** @param {'latency' | 'loading'} what @returns {import('./table.mjs').Figures} */
function measureInChromium(what) {
  return JSON.parse(execFileSync(process.execPath, ['tests/browser/measure.mjs', what], { encoding: 'utf8' }));
}

/** @returns {Line[]} */
export function browserLatency() {
  const seconds = measureInChromium('latency');
  const spread = (/** @type {string} */ name) =>
    `median ${time(seconds[`${name}.speakers.median`])}, p95 ${time(seconds[`${name}.speakers.p95`])}`;
  return [
    { measure: `\`playSound\` to the speakers in Chromium (buffer ${time(seconds.buffer)})`, result: spread('segue') },
    { measure: '… and a bare AudioBufferSourceNode', result: spread('webAudio') },
  ];
}

/** @returns {Line[]} */
export function browserLoading() {
  const seconds = measureInChromium('loading');
  const loads = {
    nothing: 'nothing',
    song: 'a Vorbis song',
    stems: '16 stems',
    mp3: 'an MP3 song',
    flac: 'a FLAC song',
    large: 'a WAV song of 130 s',
    longEffect: 'an effect of 60 s',
  };
  return Object.entries(loads).map(([name, what]) => {
    const [longestMs, lost] = [Math.round(seconds[`${name}.longestTurn`] * 1000), seconds[`${name}.lost`]];
    const losses = typeof lost === 'number' ? `${Math.round(lost * 1000)} ms lost` : 'losses not told by this Chromium';
    return { measure: `Chromium's audio thread while loading ${what}`, result: `held ${longestMs} ms at most, ${losses}` };
  });
}
