// Times Segue in Chromium, and prints the figures as JSON, in seconds. It is no test: scripts/bench runs it.
//
//   node tests/browser/measure.mjs latency|loading
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';

import { launchChromium, record, until } from './harness/index.mjs';
import { openGame } from './support/game.mjs';
import { steady } from './support/signals.mjs';
import { installWorkletSpy, takeLongestTurn } from './support/worklet-spy.mjs';

const TRIALS = 60;
const cleanUps = [];
const scope = { after: (action) => cleanUps.push(action) };

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** Runs in the page. From the call to its first sample: on the context's clock, and at the speakers. */
async function timeOneSound(throughSegue) {
  const { chunks, contexts } = window.audioTap;
  const [context] = contexts;
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const buffer = new AudioBuffer({ length: 480, sampleRate: context.sampleRate });
  buffer.getChannelData(0).fill(0.1);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  await pause(60 + 20 * Math.random());

  const firstChunk = chunks.length;
  const { contextTime, performanceTime } = context.getOutputTimestamp();
  const heardAtCall = contextTime + (performance.now() - performanceTime) / 1000;
  const renderedAtCall = context.currentTime;
  if (throughSegue) window.audio.playSound('click');
  else source.start();

  let chunk;
  while (!(chunk = chunks.slice(firstChunk).find(({ left }) => left.some(Boolean)))) await pause(10);
  const start = (chunk.contextFrame + chunk.left.findIndex(Boolean)) / context.sampleRate;
  while (chunks.at(-1).left.some(Boolean)) await pause(10);
  return { clock: start - renderedAtCall, speakers: start - heardAtCall };
}

/** `playSound`, in turn with the quickest thing that a page can do: starting an AudioBufferSourceNode. */
async function latency(browser) {
  const game = await openGame(scope, browser, { files: { 'click.wav': steady(0.01, 0.1, 0) } });
  await game.unlock();
  await until('the click to load', async () => (await game.call('inspect')).soundBytes > 0);
  const times = { segue: [], webAudio: [] };
  for (let trial = 0; trial < TRIALS; trial++) {
    for (const [name, list] of Object.entries(times)) list.push(await game.page.peek(timeOneSound, name === 'segue'));
  }
  const figures = { buffer: await game.page.peek(() => window.audioTap.contexts[0].baseLatency) };
  for (const [name, list] of Object.entries(times)) {
    for (const place of ['clock', 'speakers']) {
      const values = list.map((time) => time[place]);
      figures[`${name}.${place}.median`] = quantile(values, 0.5);
      figures[`${name}.${place}.p95`] = quantile(values, 0.95);
    }
  }
  return figures;
}

/** The longest that Segue holds the audio thread while music plays and something loads, and what the device lost. */
async function loading(browser) {
  const song = 'assets/music/battle_clash.ogg';
  const game = await openGame(scope, browser, {
    files: { 'song.ogg': readFileSync(song), 'large.wav': steady(130, 0.1, 0), 'long.wav': steady(60, 0.1, 0) },
    bank: {
      tracks: {
        song: 'song.ogg',
        stems: { file: 'song.ogg', layers: Array(15).fill({ file: 'song.ogg', when: { loud: true } }) },
        large: 'large.wav',
        mp3: 'song.mp3',
        flac: 'song.flac',
      },
    },
    beforeScripts: [installWorkletSpy],
  });
  for (const name of ['song.mp3', 'song.flac']) {
    execFileSync('ffmpeg', ['-v', 'error', '-i', song, '-ar', '44100', path.join(game.site.assets, name)]);
  }
  await game.playMenu();

  const play = (track) => game.call('playMusic', track).then(() => game.waitForEvent('trackStarted', track));
  const steps = {
    nothing: () => record(game.page, 1),
    ...Object.fromEntries(['song', 'stems', 'mp3', 'flac', 'large'].map((track) => [track, () => play(track)])),
    async longEffect() {
      await game.call('define', { sounds: { long: 'long.wav' } });
      await game.playOnceReady('long');
    },
  };
  const longestTurn = () => game.page.peek(`() => window.inWorklet(${takeLongestTurn})`);
  const lostSoFar = () => game.page.peek(() => window.audioTap.contexts[0].playbackStats?.underrunDuration);
  const figures = { start: await game.page.peek(() => window.inWorklet(() => globalThis.spy.constructionMs / 1000)) };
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

const measure = { latency, loading }[process.argv[2]];
if (!measure) throw new Error('usage: node tests/browser/measure.mjs latency|loading');
const browser = await launchChromium();
try {
  console.log(JSON.stringify(await measure(browser)));
} finally {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
  await browser.close();
}
