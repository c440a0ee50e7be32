// The rows that are measured in a browser, through the browser tests' harness.
import { execFileSync } from 'node:child_process';
import { mebibytes, round, size, time } from './table.mjs';

/** @typedef {import('./table.mjs').Line} Line */
/** @typedef {import('./table.mjs').Figures} Figures */

/** @param {string} what @returns {Figures} */
function measureInBrowser(what, script = 'measure.mjs') {
  return JSON.parse(execFileSync(process.execPath, [`tests/browser/${script}`, what], { encoding: 'utf8' }));
}

/**
 * Judges the median of a measure's trials.
 * @param {string} measure @param {Figures} seconds @param {string} name @param {number} most @returns {Line}
 */
function timeAtMost(measure, seconds, name, most) {
  const result = `${time(seconds[name])} (worst ${time(seconds[`${name}.worst`])})`;
  return { measure, result, target: `at most ${time(most)}`, met: seconds[name] <= most };
}

/** @param {Figures} seconds @param {string} name */
function holdAndLoss(seconds, name) {
  const [longestMs, lost] = [Math.round(seconds[`${name}.longestTurn`] * 1000), seconds[`${name}.lost`]];
  const losses = typeof lost === 'number' ? `${Math.round(lost * 1000)} ms lost` : 'losses not told by this browser';
  return `held ${longestMs} ms at most, ${losses}`;
}

/** @returns {Line[]} */
export function browserLatency() {
  const seconds = measureInBrowser('latency');
  const spread = (/** @type {string} */ name) =>
    `median ${time(seconds[`${name}.speakers.median`])}, p95 ${time(seconds[`${name}.speakers.p95`])}`;
  return [
    { measure: `\`playSound\` to the speakers in Chromium (buffer ${time(seconds.buffer)})`, result: spread('segue') },
    { measure: '… and a bare AudioBufferSourceNode', result: spread('webAudio') },
  ];
}

/** @returns {Line[]} */
export function browserLoading() {
  const seconds = measureInBrowser('loading');
  const loads = {
    nothing: 'nothing',
    song: 'a Vorbis song',
    stems: '16 stems',
    mp3: 'an MP3 song',
    flac: 'a FLAC song',
    large: 'a WAV song of 130 s',
    longEffect: 'an effect of 60 s',
  };
  return Object.entries(loads).map(([name, what]) => ({
    measure: `Chromium's audio thread while loading ${what}`,
    result: holdAndLoss(seconds, name),
  }));
}

/** @returns {Line[]} */
export function browserBank() {
  const figures = measureInBrowser('bank', 'measure-loading.mjs');
  const { files, peak, songAmongSounds, songAlone } = figures;
  return [
    {
      measure: `ten 3-minute beds and 500 lines in Chromium (${mebibytes(files)}): the page's peak memory`,
      result: `the files plus ${mebibytes(peak - files)} (worst ${mebibytes(figures['peak.worst'] - files)})`,
      target: 'the files plus 64 MiB',
      met: peak - files <= 64 * 2 ** 20,
    },
    timeAtMost("… from the bank's arrival until the menu's click can play", figures, 'click', 0.1),
    {
      measure: '… a song that is asked for just then',
      result: `${time(songAmongSounds)}; with no sounds, ${time(songAlone)}`,
      target: 'as with no sounds (judged at 50 ms more)',
      met: songAmongSounds <= songAlone + 0.05,
    },
    timeAtMost("… the main thread's longest task while the sounds load, in processor time", figures, 'task', 0.008),
    { measure: '… and the task that reads the bank itself', result: time(figures.bankTask) },
  ];
}

/** @returns {Line[]} */
export function browserLink() {
  const figures = measureInBrowser('link', 'measure-loading.mjs');
  /** @param {string} measure @param {number} segue @param {number} howler @returns {Line} */
  const besideHowler = (measure, segue, howler) => ({
    measure,
    result: `${time(segue)}; howler.js with \`html5: true\`, ${time(howler)}`,
    target: "at most half of howler's",
    met: segue <= howler / 2,
  });
  const song = `a ${size(figures['long.bytes'])} song at 1.6 Mbit/s and 150 ms, from the call to its sound`;
  const silent = figures['long.silentBlocks'];
  return [
    besideHowler(song, figures.long, figures.howler),
    besideHowler('… from a server that takes no ranges', figures.longWithoutRanges, figures.howlerWithoutRanges),
    { measure: '… silent blocks until all of it is there', result: `${silent}`, target: '0', met: silent === 0 },
    timeAtMost(`… a ${size(figures['short.bytes'])} song while 30 effects load`, figures, 'amongEffects', 1.5),
    timeAtMost('… a track of three such stems', figures, 'stems', 1.5),
    timeAtMost('… a track that was preloaded', figures, 'preloaded', 0.05),
    timeAtMost('… the npm package, from `import` to `ready`', figures, 'importToReady', 2.5),
  ];
}

/** @returns {Line[]} */
export function browserStreams() {
  const figures = measureInBrowser('streams', 'measure-loading.mjs');
  /** @param {string} name @param {string} measure @returns {Line} */
  const line = (name, measure) => {
    const lost = figures[`${name}.lost`];
    const met = typeof lost === 'number' ? lost === 0 : undefined;
    return { measure, result: holdAndLoss(figures, name), target: 'none lost', met };
  };
  return [
    { measure: "Chromium's audio thread with nothing to play", result: holdAndLoss(figures, 'nothing') },
    line('sounds', `… with ${figures.voices} streamed sounds, which take ${round(figures.renderLoad * 100)}% of it`),
    line('hour', '… while an hour-long MP3 loads, starts, and starts again'),
  ];
}

/** @returns {Line[]} */
export function browserCodecs() {
  const songs = {
    vorbis: 'a Vorbis song',
    opus: 'an Opus song and its codec',
    module: 'a module and its codec',
    largeModule: 'a module with 4 MB of packed samples',
    opusStems: '8 Opus stems that loop',
  };
  const holds = Object.entries({ chromium: 'Chromium', firefox: 'Firefox' }).flatMap(([key, browser]) => {
    const figures = measureInBrowser(key, 'measure-codecs.mjs');
    return Object.entries(songs).map(([name, what]) => ({
      measure: `${browser}'s audio thread while loading and playing ${what}`,
      result: holdAndLoss(figures, name),
    }));
  });
  const { vorbis, opus, mp3 } = measureInBrowser('link', 'measure-codecs.mjs');
  const measure = "a page's first song of 96 kbit/s at 1.6 Mbit/s and 150 ms, from the call to its sound";
  const result = `Vorbis ${time(vorbis)}; with its codec, MP3 ${time(mp3)} and Opus ${time(opus)}`;
  return [...holds, { measure, result }];
}
