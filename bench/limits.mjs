// Gives the segue command input past each limit, under a cap on memory and on processor time.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { time } from './table.mjs';

const CAP_MIB = 256;
const CAP_SECONDS = 2;

/**
 * @typedef {object} Trial
 * @property {string} what
 * @property {RegExp} says Must match what the command prints.
 * @property {object | string} [bank] Its members, or its whole text.
 * @property {string} [script]
 * @property {(file: string) => void} [makeAudio] Writes the file that the bank knows as "audio".
 */

const asTrack = { tracks: { a: 'audio' } };
const asSound = { sounds: { a: 'audio' } };
const playTrack = '0 music a\n1 end\n';
const playSound = '0 sound a\n1 end\n';
const fixture = (/** @type {string} */ name) => fs.readFileSync(`tests/decode/fixtures/${name}`);

/** @param {string} name @param {(bytes: Buffer) => void} [change] @returns {(file: string) => void} */
const copyOf = (name, change) => (file) => {
  const bytes = fixture(name);
  change?.(bytes);
  fs.writeFileSync(file, bytes);
};

/** @type {Trial[]} */
const trials = [
  {
    what: 'a 4 GiB audio file',
    bank: asTrack,
    script: playTrack,
    makeAudio: (file) => (copyOf('stereo.ogg')(file), fs.truncateSync(file, 2 ** 32)),
    says: /limit of 256 M/,
  },
  {
    what: 'an effect of an hour, in a small FLAC file',
    bank: asSound,
    script: playSound,
    makeAudio: (file) => execFileSync('ffmpeg', [...'-v error -f lavfi -i anullsrc -t 3600 -f flac'.split(' '), file]),
    says: /^$/,
  },
  {
    what: 'a FLAC header that claims 2^32 frames',
    bank: asSound,
    script: playSound,
    makeAudio: copyOf('stereo.flac', (bytes) => bytes.fill(0xff, 22, 26)),
    says: /cut short/,
  },
  {
    what: 'a WAV header that claims 2 GB',
    bank: asSound,
    script: playSound,
    makeAudio: copyOf('s16le.wav', (bytes) => bytes.writeUInt32LE(2e9, bytes.indexOf('data') + 4)),
    says: /cut short/,
  },
  {
    what: 'a chain of 10,000 Ogg streams',
    bank: asTrack,
    script: playTrack,
    makeAudio: (file) => fs.writeFileSync(file, Buffer.concat(Array(10000).fill(fixture('one_page.ogg')))),
    says: /more than 64 streams/,
  },
  {
    what: 'a MOD of 85 minutes',
    bank: asTrack,
    script: playTrack,
    // 128 orders of one pattern, at 31 ticks a row.
    makeAudio: copyOf('tune.mod', (bytes) => {
      bytes.fill(128, 950, 951).fill(0, 952, 1080).fill(0, 1084, 2108).set([15, 31], 1086);
    }),
    says: /limit of 60 minutes/,
  },
  { what: 'a bank of 20 MB', bank: `{"version": 1${' '.repeat(20e6)}}`, says: /limit of 8 M/ },
  { what: 'a bank of 4 million values', bank: `{"version": 1, "rules": [${'0,'.repeat(4e6)}0]}`, says: /limit of 250000 values/ },
  { what: 'a bank nested a million deep', bank: `{"version": 1, "rules": ${'['.repeat(1e6)}`, says: /limit of 64 levels/ },
  {
    what: 'a billion voices for one sound',
    bank: { sounds: { a: { file: 'audio', maxVoices: 1e9 } } },
    makeAudio: copyOf('stereo.ogg'),
    says: /from 1 to 256/,
  },
  {
    what: '100,000 effects on one frame',
    bank: { sounds: { a: { file: 'audio', maxVoices: 256 } } },
    script: `${'0 sound a\n'.repeat(1e5)}1 end\n`,
    makeAudio: copyOf('stereo.ogg'),
    says: /dropped/,
  },
  { what: 'a render of 30 years', script: '1e9 end\n', says: /limit of 86400 seconds/ },
];

/** @param {Trial} trial @param {string} folder @returns {import('./table.mjs').Line} */
function attempt({ what, says, bank = {}, script = '1 end\n', makeAudio }, folder) {
  fs.writeFileSync(`${folder}/audio.json`, typeof bank === 'string' ? bank : JSON.stringify({ version: 1, ...bank }));
  fs.writeFileSync(`${folder}/script.txt`, script);
  fs.rmSync(`${folder}/audio`, { force: true });
  makeAudio?.(`${folder}/audio`);

  const command = `ulimit -v ${CAP_MIB << 10} && ulimit -t ${CAP_SECONDS} && exec "$0" render audio.json script.txt -o out.wav`;
  const start = performance.now();
  const { status, signal, stderr } = spawnSync('sh', ['-c', command, path.resolve('build/native/segue')], {
    cwd: folder,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  return {
    measure: what,
    result: `${signal ?? `exit ${status}`} in ${time((performance.now() - start) / 1000)}: ${stderr.split('\n')[0]}`,
    target: `reported or played, within ${CAP_MIB} MiB and ${CAP_SECONDS} s`,
    met: (status === 0 || status === 1) && says.test(stderr),
  };
}

export function limits() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'segue-limits-'));
  try {
    return trials.map((trial) => attempt(trial, folder));
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}
