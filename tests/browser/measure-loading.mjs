// Measures in Chromium how a game of a real size loads, and prints the figures as JSON, in seconds and bytes. It is no
// test: scripts/bench runs it.
//
//   node tests/browser/measure-loading.mjs bank|link|streams
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { launchUnwatchedChromium, record, until } from './harness/index.mjs';
import { ASSETS_PATH, openGame, serveGame } from './support/game.mjs';
import { openLink } from './support/link.mjs';
import { gate } from './support/servers.mjs';
import { installWorkletSpy, takeLongestTurn } from './support/worklet-spy.mjs';

const TRIALS = 3;
const AUDIO_FOLDER = 'build/bench-audio/browser';
const VORBIS = ['-c:a', 'libvorbis', '-b:a', '124k'];
const ENCODINGS = {
  'long.ogg': ['-t', '180', ...VORBIS],
  'short.ogg': ['-t', '43', ...VORBIS],
  'effect.ogg': ['-t', '4', ...VORBIS],
  'line.ogg': ['-t', '4', '-ac', '1', '-c:a', 'libvorbis', '-b:a', '84k'],
  'click.ogg': ['-t', '0.1', ...VORBIS],
  // Bare frames, which can be joined end to end.
  'minute.mp3': ['-t', '60', '-b:a', '128k', '-write_xing', '0', '-id3v2_version', '0'],
};

const cleanUps = [];
const scope = { after: (action) => cleanUps.push(action) };
async function cleanUp() {
  for (const action of cleanUps.splice(0).reverse()) await action();
}

const numbered = (count, name, entryOf) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [name + index, entryOf(`${name}${index}.ogg`)]));

/** Runs each measure in turn, several times over. Gives each one's median, and its worst as NAME.worst. */
async function runInTurn(measures) {
  const results = Object.fromEntries(Object.keys(measures).map((name) => [name, []]));
  for (let trial = 0; trial < TRIALS; trial++) {
    for (const [name, measure] of Object.entries(measures)) {
      results[name].push(await measure());
      await cleanUp();
    }
  }
  const figures = {};
  for (const [name, values] of Object.entries(results)) {
    values.sort((a, b) => a - b);
    Object.assign(figures, { [name]: values[Math.floor(TRIALS / 2)], [`${name}.worst`]: values.at(-1) });
  }
  return figures;
}

/** A file that is encoded from the soundtrack, once. */
function encoded(name) {
  const file = path.resolve(AUDIO_FOLDER, name);
  if (existsSync(file)) return file;
  mkdirSync(AUDIO_FOLDER, { recursive: true });
  const source = ['-stream_loop', '-1', '-i', 'assets/music/battle_clash.ogg', '-map_metadata', '-1', '-ar', '44100'];
  execFileSync('ffmpeg', ['-v', 'error', ...source, ...ENCODINGS[name], file]);
  return file;
}

/** Notes the files that a bank names, each of which is a link to an encoded one. */
class Files {
  sources = new Map();

  as = (encoding) => (name) => (this.sources.set(name, encoded(encoding)), name);

  get bytes() {
    return [...this.sources.values()].reduce((sum, file) => sum + statSync(file).size, 0);
  }

  async serve(bank, routeFor) {
    const site = await serveGame(scope, { bank });
    for (const [name, file] of this.sources) {
      symlinkSync(file, path.join(site.assets, name));
      if (routeFor) site.routes.set(ASSETS_PATH + name, routeFor(file));
    }
    return site;
  }
}

/** Runs in the page, in silence. From asking for a track to the rendering of its first sample. */
async function timeTrack(track) {
  const { chunks, contexts } = window.audioTap;
  const [firstChunk, startMs] = [chunks.length, performance.now()];
  window.audio.playMusic(track, { fadeMs: 0 });
  let chunk;
  while (!(chunk = chunks.slice(firstChunk).find(({ left }) => left.some(Boolean)))) {
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  const [{ currentTime, sampleRate }] = contexts;
  const secondsSince = currentTime - (chunk.contextFrame + chunk.left.findIndex(Boolean)) / sampleRate;
  return (performance.now() - startMs) / 1000 - secondsSince;
}

/** Runs in the page. The same for howler.js, which streams through an audio element. */
async function timeHowler(url) {
  const startMs = performance.now();
  const howl = new window.Howl({ src: [url], html5: true });
  howl.play();
  while (!(howl.seek() > 0)) await new Promise((resolve) => setTimeout(resolve, 5));
  return (performance.now() - startMs) / 1000 - howl.seek();
}

/** Runs in the page. From the bank's arrival until its click is no longer dropped. */
async function timeClick() {
  while (!window.audio.loading('menuClick').done) await new Promise((resolve) => setTimeout(resolve, 2));
  const loadedMs = performance.now();
  if (!window.audio.playSound('menuClick').playing()) throw new Error('the click was dropped');
  const { responseEnd } = performance.getEntriesByType('resource').find(({ name }) => name.endsWith('audio.json'));
  return (loadedMs - responseEnd) / 1000;
}

/** Opens a game whose output is running, and whose bank is held back until its `releaseBank`. */
async function openAheadOfBank(browser, site) {
  const held = gate();
  site.routes.set(`${ASSETS_PATH}audio.json`, () => held);
  const game = await openGame(scope, browser, { site, build: 'npm' });
  await game.page.mouse.click(4, 4);
  await record(game.page, 0.5);
  return Object.assign(game, { releaseBank: held.open });
}

const ready = (game) => game.page.peek(() => window.audio.ready);

/** The most by which a page's process grows during `action`. It is sampled, since Chromium resets the kernel's peak. */
async function peakGrowthBytes(browser, action) {
  const session = await browser.target().createCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const pages = processInfo.filter(({ type }) => type === 'renderer');
  const residentBytes = ({ id }) => 1024 * readFileSync(`/proc/${id}/status`, 'utf8').match(/VmRSS:\s*(\d+)/)[1];
  const before = pages.map(residentBytes);
  let peak = 0;
  const sample = () => (peak = Math.max(peak, ...pages.map((page, index) => residentBytes(page) - before[index])));
  const timer = setInterval(sample, 10);
  await action().finally(() => clearInterval(timer));
  return peak;
}

/** The longest of the main thread's tasks during `action`, in processor time. */
async function longestTask(page, action) {
  await page.tracing.start({ categories: ['toplevel'] });
  await action();
  const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
  const threadOf = ({ pid, tid }) => `${pid}.${tid}`;
  const mainThreads = new Set(traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const tasks = traceEvents.filter((event) => event.name.endsWith('RunTask') && mainThreads.has(threadOf(event)));
  return tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur), 0) / 1e6;
}

/** Ten 3-minute beds and 500 lines of 4 s, with the menu's click at the end of the bank. */
async function bank(browser) {
  const files = new Files();
  const sounds = {
    ...numbered(10, 'bed', (name) => ({ file: files.as('long.ogg')(name), loop: true })),
    ...numbered(500, 'line', files.as('line.ogg')),
    menuClick: files.as('click.ogg')('click.ogg'),
  };
  const soundBytes = files.bytes;
  const tracks = { song: files.as('long.ogg')('song.ogg') };
  const large = { tracks, sounds, buttons: { sound: 'menuClick', screens: ['menu'] } };

  const open = async (contents, routeFor) => openAheadOfBank(browser, await files.serve(contents, routeFor));

  async function timeSongAfter(contents) {
    const game = await open(contents);
    const hasBank = game.page.peek(async () => {
      while (window.audio.status() === 'loading') await new Promise((resolve) => setTimeout(resolve, 2));
    });
    game.releaseBank();
    await hasBank;
    return game.page.peek(timeTrack, 'song');
  }

  const trials = await runInTurn({
    async peak() {
      const game = await open(large);
      // The recording would count as Segue's memory.
      await game.page.peek(() => window.audioTap.stop());
      return peakGrowthBytes(browser, async () => {
        game.releaseBank();
        await ready(game);
        await sleep(1000);
      });
    },
    async task() {
      const heldSounds = gate();
      const game = await open(large, () => () => heldSounds);
      game.releaseBank();
      await game.waitForStatus('playing');
      return longestTask(game.page, () => (heldSounds.open(), ready(game)));
    },
    async bankTask() {
      const game = await open(large, () => gate);
      return longestTask(game.page, () => (game.releaseBank(), game.waitForStatus('playing')));
    },
    async click() {
      const game = await open(large);
      const seconds = game.page.peek(timeClick);
      game.releaseBank();
      return seconds;
    },
    songAmongSounds: () => timeSongAfter(large),
    songAlone: () => timeSongAfter({ tracks }),
  });
  return { files: soundBytes, ...trials };
}

/** At 1.6 Mbit/s, with 150 ms before each answer. */
async function link(browser) {
  const routeFor = openLink(1600, 150);
  const files = new Files();
  const stem = files.as('short.ogg');
  const tracks = {
    long: files.as('long.ogg')('long.ogg'),
    short: stem('short.ogg'),
    stems: { file: stem('a.ogg'), layers: ['b.ogg', 'c.ogg'].map((name) => ({ file: stem(name), when: {} })) },
  };
  const effects = numbered(30, 'effect', files.as('effect.ogg'));
  const open = async (sounds, takesRanges = true) => {
    const site = await files.serve({ tracks, sounds }, (file) => routeFor(file, takesRanges));
    const game = await openGame(scope, browser, { site, build: 'npm' });
    await game.unlock();
    await record(game.page, 0.3);
    return game;
  };
  const withHowler = async ({ page }) => {
    await page.addScriptTag({ path: 'node_modules/howler/dist/howler.min.js' });
    return page.peek(timeHowler, `${ASSETS_PATH}long.ogg`);
  };

  const figures = await runInTurn({
    long: async () => (await open()).page.peek(timeTrack, 'long'),
    howler: async () => withHowler(await open()),
    longWithoutRanges: async () => (await open({}, false)).page.peek(timeTrack, 'long'),
    howlerWithoutRanges: async () => withHowler(await open({}, false)),
    amongEffects: async () => (await open(effects)).page.peek(timeTrack, 'short'),
    stems: async () => (await open()).page.peek(timeTrack, 'stems'),
    async preloaded() {
      const game = await open();
      await game.call('preload', 'short');
      await record(game.page, 0.3);
      return game.page.peek(timeTrack, 'short');
    },
    async importToReady() {
      const site = await serveGame(scope);
      for (const name of ['npm/browser.js', 'npm/segue.wasm', 'js/worklet.js']) {
        site.routes.set(`/package/${name}`, routeFor(`build/web/npm/${name}`));
      }
      writeFileSync(path.join(site.assets, 'audio.json'), JSON.stringify({ version: 1, tracks: { menu: 'menu.wav' } }));
      site.routes.set(`${ASSETS_PATH}audio.json`, routeFor(path.join(site.assets, 'audio.json')));
      const { page } = await openGame(scope, browser, { site, starts: false });
      return page.peek(async (url) => {
        const startMs = performance.now();
        const audio = await (await import('/package/npm/browser.js')).open({ bank: url, game: 'bench' });
        await audio.ready;
        return (performance.now() - startMs) / 1000;
      }, `${ASSETS_PATH}audio.json`);
    },
  });
  for (const name of ['long', 'short']) figures[`${name}.bytes`] = statSync(encoded(`${name}.ogg`)).size;

  const game = await open();
  await game.page.peek(timeTrack, 'long');
  const start = await game.page.peek(() => window.audioTap.chunks.length);
  await until('the whole song', async () => (await game.call('loading')).done);
  figures['long.silentBlocks'] = await game.page.peek((first) => {
    const silentIn = ({ left }) => left.filter((_, at) => at % 128 === 0 && !left.subarray(at, at + 128).some(Boolean));
    return window.audioTap.chunks.slice(first).reduce((sum, chunk) => sum + silentIn(chunk).length, 0);
  }, start);
  return figures;
}

/** How long the audio thread is held, and what the device loses. */
async function streams(browser) {
  const files = new Files();
  const sounds = numbered(32, 'bed', (name) => ({ file: files.as('short.ogg')(name), loop: true, volume: 0.03 }));
  const site = await files.serve({ sounds, tracks: { hour: 'hour.mp3' } });
  writeFileSync(path.join(site.assets, 'hour.mp3'), Buffer.concat(Array(60).fill(readFileSync(encoded('minute.mp3')))));
  const game = await openGame(scope, browser, { site, build: 'npm', beforeScripts: [installWorkletSpy] });
  await game.unlock();
  await ready(game);
  await record(game.page, 2);

  const figures = {};
  const steps = {
    nothing: () => record(game.page, 3),
    async sounds() {
      await game.page.peek(
        (names) => names.forEach((name, index) => window.audio.playSound(name, { pitch: 0.9 + index / 160 })),
        Object.keys(sounds),
      );
      await record(game.page, 3);
      ({ voices: figures.voices, renderLoad: figures.renderLoad } = await game.call('inspect'));
      await game.call('stopSounds');
    },
    async hour() {
      await game.call('playMusic', 'hour');
      await game.call('preload', 'hour');
      await record(game.page, 2);
      await game.call('playMusic', 'hour', { restart: true });
      await until('its second start', async () => (await game.countEvents('trackStarted')) === 2);
    },
  };
  const longestTurn = () => game.page.peek(`() => window.inWorklet(${takeLongestTurn})`);
  const lostSoFar = () => game.page.peek(() => window.audioTap.contexts[0].playbackStats?.underrunDuration);
  for (const [name, step] of Object.entries(steps)) {
    await longestTurn();
    const lostBefore = await lostSoFar();
    await step();
    // Chromium updates its playbackStats once a second.
    await record(game.page, 1.2);
    figures[`${name}.longestTurn`] = await longestTurn();
    figures[`${name}.lost`] = (await lostSoFar()) - lostBefore;
  }
  return figures;
}

const measure = { bank, link, streams }[process.argv[2]];
if (!measure) throw new Error('usage: node tests/browser/measure-loading.mjs bank|link|streams');
const browser = await launchUnwatchedChromium();
try {
  console.log(JSON.stringify(await measure(browser)));
} finally {
  await cleanUp();
  await browser.close();
}
