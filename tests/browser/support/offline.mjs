// The npm package's offline service, on a small bank.
import { openOffline } from '../../../build/web/npm/npm/node.js';
import { stereo } from '../../examples/programs.mjs';
import { counting, RATE, steady } from './signals.mjs';

export const DELAY_FRAMES = 64;
export const BANK = {
  version: 1,
  musicLevel: 1,
  buses: ['voice'],
  tracks: {
    calm: { file: 'calm.wav', bpm: 120, beatsPerBar: 3, loop: { start: 480, end: 96000 } },
    fight: 'fight.wav',
  },
  playlists: { both: { tracks: ['calm', 'fight'], order: 'sequence' }, any: ['calm', 'fight'] },
  sounds: { hum: 'hum.wav', line: { file: 'hum.wav', bus: 'voice' } },
  rules: [
    { when: { screen: 'höhle', room: '戦い', health: { max: 0.2 }, armed: true, shield: null }, play: 'fight' },
    { when: { screen: 'höhle' }, play: 'both' },
  ],
  transitions: [{ fadeMs: 0 }],
  buttons: { sound: 'hum', screens: ['menu'] },
};
export const FILES = {
  'audio.json': Buffer.from(JSON.stringify(BANK)),
  'calm.wav': counting(3, 0.25),
  'fight.wav': counting(1, 0.5),
  'hum.wav': steady(1, 0.25, 0.25),
  'tick.wav': steady(0.01, 0.125, 0.125),
};

export async function offline(options) {
  const heard = { events: [], problems: [] };
  const audio = await openOffline({
    bank: 'audio.json',
    read: (path) => FILES[path],
    onEvent: (event) => heard.events.push(event),
    onProblem: (problem) => heard.problems.push(problem),
    ...options,
  });
  const play = (seconds) => stereo(audio.render(seconds * RATE), RATE);
  /** The two sides once any ramp has ended. */
  const levels = () => Array.from(audio.render(RATE / 10).slice(-2), (sample) => Number(sample.toFixed(3)));
  return { audio, play, levels, ...heard };
}
