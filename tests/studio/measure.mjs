// Measures how smooth the studio stays with 200 tracks, one of them 10 minutes long with 8 stems of CD-size WAV.
// It prints the figures as JSON, for bench/studio.mjs.
import fs from 'node:fs';
import path from 'node:path';

import { launchChromium } from '../browser/harness/index.mjs';
import { newFolder, writeFiles } from '../examples/programs.mjs';
import { wav } from '../tool/project.mjs';
import { startServer } from './server.mjs';

const [TRACKS, STEMS, SECONDS, RATE] = [200, 8, 600, 48000];
const STEPS = 20;

/** 16-bit stereo, with a note on each beat. */
function longStem(hertz) {
  const beat = Int16Array.from(
    { length: RATE },
    (_, index) => 3000 * Math.sin((Math.PI * hertz * index) / RATE) * (1 - index / RATE),
  );
  const header = wav(0, () => 0, RATE);
  const bytes = 4 * SECONDS * RATE;
  for (const [offset, value] of [
    [4, 36 + bytes],
    [20, 0x20001],
    [32, 0x100004],
    [40, bytes],
  ])
    header.writeUInt32LE(value, offset);
  return Buffer.concat([header, Buffer.alloc(bytes, Buffer.from(beat.buffer))]);
}

function writeProject() {
  const folder = newFolder();
  const names = Array.from({ length: TRACKS - 1 }, (_, index) => `cue_${index}`);
  const layers = Array.from({ length: STEMS }, (_, index) => ({ file: `epic_${index}.wav` }));
  layers.forEach(({ file }, index) => fs.writeFileSync(path.join(folder, file), longStem(110 * (index + 1))));
  const cue = wav(2 * RATE, (frame) => Math.sin((Math.PI * frame) / 50) / 4, RATE);
  for (const name of names) fs.writeFileSync(path.join(folder, `${name}.wav`), cue);
  const tracks = {
    ...Object.fromEntries(names.map((name) => [name, { file: `${name}.wav`, bpm: 120 }])),
    epic: { bpm: 120, layers },
  };
  const rules = Object.keys(tracks).map((name) => ({ when: { screen: name }, play: name }));
  writeFiles(folder, { 'audio.json': JSON.stringify({ version: 1, tracks, rules }, null, 2) });
  return folder;
}

/** Runs in the page. */
function watchFrames() {
  window.frameTimes = [];
  requestAnimationFrame(function note(time) {
    window.frameTimes.push(time);
    requestAnimationFrame(note);
  });
}

const server = await startServer([writeProject()]);
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  page.setDefaultTimeout(300_000);
  await page.addInitScript(watchFrames);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busySeconds = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const figures = {};
  const measure = async (name, action) => {
    await page.evaluate(() => void window.frameTimes?.splice(0));
    const [start, busyBefore] = [performance.now(), await busySeconds()];
    await action();
    const [seconds, busy] = [(performance.now() - start) / 1000, (await busySeconds()) - busyBefore];
    const times = await page.evaluate(() => window.frameTimes);
    const gaps = times
      .slice(1)
      .map((time, index) => (time - times[index]) / 1000)
      .sort((a, b) => a - b);
    const at = (share) => gaps[Math.floor(share * (gaps.length - 1))];
    figures[name] = { seconds, median: at(0.5), p95: at(0.95), worst: at(1), busyPerFrame: busy / times.length };
  };
  /** At the pace of a key that is held down. */
  const repeat = async (step) => {
    for (let index = 0; index < 3 * STEPS; index++) await Promise.all([step(index), page.waitForTimeout(33)]);
  };
  const button = (name) => page.getByRole('button', { name, exact: true });
  const checked = () => page.getByText('Checked', { exact: true }).waitFor();

  await measure('open', () => page.goto(server.url).then(() => page.locator('.wave[aria-busy=false]').waitFor()));
  await measure('check', checked);
  await page.getByRole('listbox').focus();
  await measure('list', () => repeat(() => page.keyboard.press('ArrowDown')));
  await page.keyboard.press('End');
  await measure('waveforms', () =>
    page
      .locator('.wave[aria-busy=false]')
      .nth(STEMS - 1)
      .waitFor(),
  );
  await page.mouse.move(800, 500);
  await page.keyboard.down('Control');
  await measure('zoom', () => repeat((index) => page.mouse.wheel(0, index < 2 * STEPS ? -40 : 80)));
  await page.keyboard.up('Control');
  await button('Show the whole track (0)').click();
  await measure('start', async () => {
    await button('Hear the seam').click();
    await page.locator('.playhead').waitFor();
  });
  await measure('play', () => page.waitForTimeout(3000));
  await page.locator('.loopStart .flag').hover();
  await page.mouse.down();
  await measure('drag', () => repeat((index) => page.mouse.move(420 + 5 * index, 190)));
  await measure('edit', async () => {
    await page.mouse.up();
    await page.locator('.caption').first().filter({ hasNotText: '0:00.000' }).waitFor();
  });
  await button('Game').click();
  await button('Run the game').click();
  await page.getByRole('img', { name: /playing/ }).waitFor();
  await checked();
  await measure('game', () => page.waitForTimeout(3000));
  await page.locator('.cm-content').press('Control+End');
  // Into the last rule's screen, so that each key changes the bank.
  for (const key of [...Array(5).fill('ArrowUp'), 'End', 'ArrowLeft']) await page.keyboard.press(key);
  await measure('typing', () => repeat(() => page.keyboard.type('x')));
  await page.getByText(/^screen=epicx{60}$/).waitFor({ state: 'attached' });
  console.log(JSON.stringify(figures));
} finally {
  await browser.close();
  await server.stop();
}
