// Each row of the benchmark: what it needs built, and how its figures stand against their targets.
import { browserBank, browserCodecs, browserLatency, browserLink, browserLoading, browserStreams } from './browser.mjs';
import { codecs, wasmSizes } from './codecs.mjs';
import { limits } from './limits.mjs';
import { loading } from './loading.mjs';
import { studio } from './studio.mjs';
import { measure, measureText, ratioAtMost, round, size, time } from './table.mjs';

/** @typedef {import('./table.mjs').Line} Line */

/** @returns {Line[]} */
function voices() {
  const text = measureText('native', 'voices');
  /** @param {string} peer @param {string} name @param {number} [least] @returns {Line} */
  const against = (peer, name, least) => {
    const ratio = Number(text[name]) / Number(text.segue);
    const line = { measure: `… against ${peer}`, result: `${round(ratio)}× as fast (${time(Number(text[name]))})` };
    return least ? { ...line, target: `at least ${least}×`, met: ratio >= least } : line;
  };
  return [
    { measure: '128 pitched voices with ramps and limiter', result: `${time(Number(text.segue))} a voice a frame` },
    against(`OpenAL Soft ${text.openAlVersion}, linear`, 'openAlLinear', 1.5),
    against(`OpenAL Soft ${text.openAlVersion}, 11th-order sinc`, 'openAlSinc'),
    against(`miniaudio ${text.miniaudioVersion}'s engine`, 'miniaudio', 5),
  ];
}

/** @returns {Line[]} */
function pitches() {
  const [native, web] = [measure('native', 'pitches'), measure('web', 'pitches')];
  /** @param {string} sounds @param {string} prefix @param {Record<string, number>} targets @returns {Line[]} */
  const lines = (sounds, prefix, targets) =>
    Object.entries(targets).map(([range, least]) => {
      const name = prefix + range;
      const [own, peer] = [native[`segue.${name}`], native[`openAlLinear.${name}`]];
      const pitch = [...new Set(range.split('-'))].join(' to ');
      const line = {
        measure: `128 voices of ${sounds} at pitch ${pitch}, against OpenAL Soft's linear`,
        result: `${round(peer / own)}× as fast (${time(own)}, ${time(peer)}); as WASM ${time(web[`segue.${name}`])}`,
      };
      return least ? { ...line, target: `at least ${least}×`, met: peer / own >= least } : line;
    });
  return [
    ...lines('8 brief sounds', '', { '1-1': 0, '0.9-1.1': 2, '1.3-1.6': 0, '0.5-2': 1, '4-8': 0.5 }),
    ...lines('32 long sounds', 'long.', { '0.9-1.1': 0, '0.5-2': 0, '4-8': 0 }),
  ];
}

/** @returns {Line[]} */
function quality() {
  const db = measure('native', 'quality');
  return Object.entries({ 1000: 85, 10000: 76 }).map(([hertz, least]) => {
    const of = (/** @type {string} */ name) => `${db[`${name}.${hertz}`].toFixed(1)} dB`;
    return {
      measure: `SINAD at pitch 1.07, ${Number(hertz) / 1000} kHz`,
      result: `${of('segue')} (OpenAL sinc ${of('openAlSinc')}, linear ${of('openAlLinear')}; miniaudio ${of('miniaudio')})`,
      target: `at least ${least} dB`,
      met: db[`segue.${hertz}`] >= least,
    };
  });
}

/** @returns {Line[]} */
function wasm() {
  let [native, web] = [Infinity, Infinity];
  for (let turn = 0; turn < 3; turn++) {
    web = Math.min(web, measure('web', 'voices').segue);
    native = Math.min(native, measure('native', 'voices').segue);
  }
  return [ratioAtMost('128 voices as WASM under node, over native', `${time(web)}, ${time(native)}`, web / native, 2)];
}

/** @returns {Line[]} */
function mix() {
  const [native, web] = [measure('native', 'mix'), measure('web', 'mix')];
  const percent = (/** @type {number} */ share) => `${round(100 * share)}%`;
  /** @param {string} what @param {string} name @returns {Line} */
  const line = (what, name) => ({
    measure: what,
    result: `${percent(web[name])} of a core as WASM, ${percent(native[name])} natively`,
  });
  const all = web.glidingFilters + web.reverb;
  return [
    line('both filters on 11 buses', 'steadyFilters'),
    line('… all gliding', 'glidingFilters'),
    line('the reverb', 'reverb'),
    line('… in its tail', 'reverbTail'),
    line('… idle, and sent silence', 'idleReverb'),
    { measure: 'gliding filters and the reverb, as WASM', result: percent(all), target: 'under 1%', met: all < 0.01 },
  ];
}

/** @returns {Line[]} */
function song() {
  const { bare, sameRate, resampled } = measure('native', 'song');
  const speed = (/** @type {number} */ share) => `${round(1 / share)} times real time`;
  return [
    { measure: 'a bare libvorbis decode', result: speed(bare) },
    ratioAtMost('one streamed song, over that', speed(sameRate), sameRate / bare, 1.15),
    ratioAtMost('… resampled from 44.1 to 48 kHz', speed(resampled), resampled / bare, 1.4),
  ];
}

/** @returns {Line[]} */
function worstCase() {
  const seconds = measure('web', 'worst-case');
  const halfQuantum = 64 / 48000;
  const spread = (/** @type {string} */ name) =>
    `median ${time(seconds[`${name}.median`])}, 99.9% ${time(seconds[`${name}.p999`])}, worst ${time(seconds[`${name}.worst`])}`;
  return [
    {
      measure: 'WASM quantum with 8 stems crossfading and 64 effects, each at its best of 5',
      result: spread('quantum'),
      target: `99.9% under ${time(halfQuantum)}`,
      met: seconds['quantum.p999'] < halfQuantum,
    },
    { measure: '… in the first pass alone, which starts in cold code', result: spread('firstPass') },
    {
      measure: '… opening a track of four stems',
      result: `${time(seconds['opening.median'])}; the first, loading it in cold code, ${time(seconds.firstOpening)}`,
    },
  ];
}

/** @returns {Line[]} */
function silence() {
  return /** @type {const} */ (['native', 'web']).flatMap((platform) => {
    const { idle, muted, loud, denormalFile, denormalProduct, denormalVolume } = measure(platform, 'silence');
    const where = platform === 'web' ? 'as WASM' : 'natively';
    const faintest = Math.max(denormalFile, denormalProduct, denormalVolume);
    return [
      {
        measure: `nothing playing, and the same muted, ${where}`,
        result: `${round(idle * 100)}% and ${round(muted * 100)}% of a core`,
        target: 'under 0.05%',
        met: Math.max(idle, muted) < 0.0005,
      },
      ratioAtMost(`64 voices at denormal levels, over audible ones, ${where}`, 'the slowest of 3 kinds', faintest / loud, 1.2),
    ];
  });
}

/** @returns {Line[]} */
function calls() {
  const seconds = measure('native', 'calls');
  // The first two try every rule.
  const mostSeconds = { onScreenChanged: 100e-6, setFacts: 100e-6, playSound: 20e-6, nowPlaying: 20e-6, update: 20e-6 };
  return Object.entries(mostSeconds).map(([call, limit]) => ({
    measure: `\`${call}\` with 1,000 rules, while songs load`,
    result:
      ['median', 'p99', 'worst'].map((part) => `${part} ${time(seconds[`${call}.wall.${part}`])}`).join(', ') +
      `; in processor time, p99 ${time(seconds[`${call}.busy.p99`])}; ${seconds[`${call}.waits`]} of 2,000 waited`,
    target: `under ${time(limit)} (judged at p99)`,
    met: seconds[`${call}.wall.p99`] < limit,
  }));
}

/** @returns {Line[]} */
function memory() {
  const { file, service, song: held } = measure('native', 'memory');
  const result = `its file (${size(file)}) plus ${size(held - file)}`;
  return [
    { measure: 'memory for a 4:32 song', result, target: 'its file plus 1 MB', met: held - file <= 1e6 },
    { measure: 'memory for an idle service', result: size(service) },
  ];
}

/** @returns {Line[]} */
function scaling() {
  const figures = measure('native', 'scaling');
  const steps = {
    voices: 'mixing 25, then 250 voices',
    loadRules: 'loading 1,000, then 10,000 rules',
    matchRules: '100 changes of facts against those rules',
    define: '300, then 3,000 `define` calls of a track and a rule',
    misspeltNames: 'loading a bank with 100, then 1,000 misspelt names',
    missingFiles: 'a playlist of 500, then 5,000 missing files',
    preloads: 'preloading 300, then 3,000 sounds',
    loadTracks: 'loading a bank of 1,000, then 10,000 tracks',
    playTracks: 'playing 200, then 2,000 tracks in turn',
    length: 'rendering 1, then 10 minutes',
  };
  const [few, many] = [figures['heldFacts.small'] / 100, figures['heldFacts.large'] / 100];
  const growth = figures['heap.large'] - figures['heap.small'];
  return [
    ...Object.entries(steps).map(([name, what]) => {
      const [small, large] = [figures[`${name}.small`], figures[`${name}.large`]];
      const line = ratioAtMost(what, `${time(small)}, ${time(large)}`, large / small, 12);
      return { ...line, target: 'about 10× (judged at 12×)' };
    }),
    { measure: '… and its growth in memory', result: size(growth), target: 'flat (under 64 kB)', met: growth < 64e3 },
    ratioAtMost('`setFacts` with 1,000, then 10,000 facts held', `${time(few)}, ${time(many)}`, many / few, 2),
  ];
}

/** @returns {Line[]} */
function latency() {
  const seconds = measure('native', 'latency');
  return [
    { measure: '`playSound` to its first sample, within the engine', result: time(seconds.engine) },
    {
      measure: `… to its place in the buffer that SDL's dummy driver takes (${time(seconds.buffer)} long)`,
      result: `median ${time(seconds['device.median'])}, p99 ${time(seconds['device.p99'])}`,
    },
  ];
}

/** @returns {Line[]} */
function soak() {
  const figures = measure('native', 'soak');
  const { hours, calls: count, soundingShare, notFinite, peak } = figures;
  const heap = Array.from({ length: hours }, (_, hour) => figures[`heap.${hour + 1}`]);
  return [
    {
      measure: `a soak of ${hours} hours and ${round(count)} random calls, ${round(soundingShare * 100)}% of it sounding`,
      result: `${notFinite} samples not finite, peak ${peak.toFixed(6)}`,
      target: 'none, and at most 1',
      met: notFinite === 0 && peak <= 1,
    },
    {
      measure: '… memory at rest after each hour',
      result: heap.map((bytes) => (bytes / 1e6).toFixed(3)).join(', ') + ' MB',
      target: 'flat (within 64 kB)',
      met: Math.max(...heap) - heap[0] < 64e3,
    },
  ];
}

const NATIVE = 'native segue_bench';
const WEB = 'web segue_bench';
const BROWSER = ['web segue_browser_game', 'web segue_npm'];

/** @type {Record<string, {builds: string[], run: () => Line[]}>} */
export const rows = {
  voices: { builds: [NATIVE], run: voices },
  pitches: { builds: [NATIVE, WEB], run: pitches },
  quality: { builds: [NATIVE], run: quality },
  wasm: { builds: [NATIVE, WEB], run: wasm },
  mix: { builds: [NATIVE, WEB], run: mix },
  song: { builds: [NATIVE], run: song },
  'worst-case': { builds: [WEB], run: worstCase },
  codecs: { builds: [NATIVE, WEB], run: codecs },
  silence: { builds: [NATIVE, WEB], run: silence },
  calls: { builds: [NATIVE], run: calls },
  memory: { builds: [NATIVE], run: memory },
  loading: { builds: [NATIVE], run: loading },
  size: { builds: ['web segue_engine'], run: wasmSizes },
  scaling: { builds: [NATIVE], run: scaling },
  latency: { builds: [NATIVE], run: latency },
  'browser-latency': { builds: BROWSER, run: browserLatency },
  'browser-loading': { builds: BROWSER, run: browserLoading },
  'browser-bank': { builds: BROWSER, run: browserBank },
  'browser-link': { builds: BROWSER, run: browserLink },
  'browser-codecs': { builds: BROWSER, run: browserCodecs },
  'browser-streams': { builds: BROWSER, run: browserStreams },
  studio: { builds: ['web segue_npm'], run: studio },
  limits: { builds: ['native segue_tool'], run: limits },
  soak: { builds: [NATIVE], run: soak },
};
