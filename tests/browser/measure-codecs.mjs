// Measures what a codec that has to be fetched costs, and prints the figures as JSON, in seconds. It is no test:
// scripts/bench runs it.
//
//   node tests/browser/measure-codecs.mjs chromium|firefox|link
import { execFileSync } from 'node:child_process';
import path from 'node:path';

import { compressedIt, it } from '../decode/modules.mjs';
import { launchChromiumWithDevice, launchFirefox, record, until } from './harness/index.mjs';
import { ASSETS_PATH, openGame, SCRIPT_PATH, serveGame } from './support/game.mjs';
import { openLink } from './support/link.mjs';
import { installWorkletSpy, takeLongestTurn } from './support/worklet-spy.mjs';

const cleanUps = [];
const scope = { after: (action) => cleanUps.push(action) };

function encoded(options) {
  const words = `-v error -i assets/music/battle_clash.ogg -map_metadata -1 ${options} -`.split(' ');
  return execFileSync('ffmpeg', words, { maxBuffer: 1 << 26 });
}

const SONGS = { vorbis: encoded('-c:a libvorbis -b:a 96k -f ogg'), opus: encoded('-b:a 96k -f opus') };
const tracksOf = (files) => Object.fromEntries(Object.keys(files).map((name) => [name, name]));

/** The longest that Segue holds the audio thread while each starts and plays, and what the device lost. */
async function holds(browser) {
  const files = { ...SONGS, module: it(), largeModule: compressedIt({ sampleFrames: 4_000_000 }) };
  const layers = Array(7).fill({ file: 'opus', when: {} });
  const tracks = { ...tracksOf(files), opusStems: { file: 'opus', layers, loop: { start: '0.5s', end: '1s' } } };
  const game = await openGame(scope, browser, { files, bank: { tracks }, beforeScripts: [installWorkletSpy] });
  await game.playMenu();
  // What the page's own start has lost is counted by now.
  await record(game.page, 1.2);

  const longestTurn = () => game.page.peek(`() => window.inWorklet(${takeLongestTurn})`);
  const lostSoFar = () => game.page.peek(() => window.audioTap.contexts[0].playbackStats?.underrunDuration);
  const figures = {};
  for (const name of Object.keys(tracks)) {
    await longestTurn();
    const lostBefore = await lostSoFar();
    await game.call('playMusic', name);
    await game.waitForEvent('trackStarted', name);
    // Chromium updates its playbackStats once a second.
    await record(game.page, 2.2);
    figures[`${name}.longestTurn`] = await longestTurn();
    figures[`${name}.lost`] = (await lostSoFar()) - lostBefore;
  }
  return figures;
}

/** From asking for a first track of each format to its first sample, with its codec on the same slow link. */
async function link(browser) {
  const routeFor = openLink(1600, 150);
  const files = { ...SONGS, mp3: encoded('-b:a 96k -f mp3') };
  const figures = {};
  for (const name of Object.keys(files)) {
    const site = await serveGame(scope, { files, bank: { tracks: tracksOf(files) } });
    site.routes.set(ASSETS_PATH + name, routeFor(path.join(site.assets, name)));
    const codec = `segue-${name}.wasm`;
    if (name !== 'vorbis') site.routes.set(SCRIPT_PATH + codec, routeFor(`build/web/platform-web/runtime/${codec}`));
    const game = await openGame(scope, browser, { site });
    await game.unlock();
    const startMs = performance.now();
    await game.call('playMusic', name);
    await until('sound', () => game.page.peek(() => window.audioTap.lastSoundFrame >= 0));
    figures[name] = (performance.now() - startMs) / 1000;
    await game.page.reload();
  }
  return figures;
}

const MEASURES = {
  chromium: [launchChromiumWithDevice, holds],
  firefox: [launchFirefox, holds],
  link: [launchChromiumWithDevice, link],
};
const [launch, measure] = MEASURES[process.argv[2]] ?? [];
if (!measure) throw new Error('usage: node tests/browser/measure-codecs.mjs chromium|firefox|link');
const browser = await launch();
try {
  console.log(JSON.stringify(await measure(browser)));
} finally {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
  await browser.close();
}
