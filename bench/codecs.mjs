// The rows of what each format costs to play, and to download.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { measure, round, size, time } from './table.mjs';

/** @typedef {import('./table.mjs').Line} Line */

const SONGS = {
  ogg: 'a 4:32 Vorbis song',
  opus: 'a 4:32 Opus song',
  mp3: 'a 4:32 MP3 song',
  flac: 'a 4:32 FLAC song',
  wav: 'a 4:32 WAV song',
  mod: 'a 4:29 MOD of 16 busy channels',
};

/** @returns {Line[]} */
export function codecs() {
  return /** @type {const} */ (['native', 'web']).flatMap((platform) => {
    const seconds = measure(platform, 'codecs');
    return Object.entries(SONGS).map(([key, song]) => ({
      measure: `${song}, ${platform === 'web' ? 'as WASM' : 'natively'}`,
      result:
        `decodes at ${round(1 / seconds[`${key}.decode`])} times real time, ` +
        `opens in ${time(seconds[`${key}.open`])}, ` +
        `seeks in ${time(seconds[`${key}.seek.median`])} (worst ${time(seconds[`${key}.seek.worst`])})`,
    }));
  });
}

/** @returns {Line[]} */
export function wasmSizes() {
  return ['engine', 'opus', 'tracker', 'mp3', 'flac', 'wav'].map((name) => {
    const module = readFileSync(`build/web/platform-web/runtime/segue-${name}.wasm`);
    const gzipped = gzipSync(module, { level: 9 }).length;
    const line = { measure: `\`segue-${name}.wasm\``, result: `${size(gzipped)} gzipped, of ${size(module.length)}` };
    return name === 'engine' ? { ...line, target: 'at most 200 kB', met: gzipped <= 200e3 } : line;
  });
}
