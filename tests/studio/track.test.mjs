// The track view.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

import { recordFrom, until } from '../browser/harness/index.mjs';
import { counting, placeAt, RATE, steady } from '../browser/support/signals.mjs';
import { wav } from '../tool/project.mjs';
import { openStudio } from './studio.mjs';

/** At 120 bpm. */
const [BEAT, BAR] = [RATE / 2, 2 * RATE];
const bankOf = (song) => ({ version: 1, musicLevel: 1, tracks: { song } });
const savedSong = async (studio) => JSON.parse(await studio.save()).tracks.song;

/** For each tenth of a stem's lane, whether its middle is painted a quarter of the way down. */
async function loudTenths(page, stem) {
  await page.locator('.wave[aria-busy=false]').nth(stem).waitFor();
  return page
    .locator('.wave canvas')
    .nth(stem)
    .evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, canvas.height / 4, canvas.width, 1);
      const isPainted = (tenth) => data[4 * Math.floor(((tenth + 0.5) * canvas.width) / 10) + 3] === 255;
      return Array.from({ length: 10 }, (_, tenth) => (isPainted(tenth) ? '#' : '.')).join('');
    });
}

const untilDrawn = (page, stem, tenths) => until(tenths, async () => (await loudTenths(page, stem)) === tenths);

/** Ten seconds, of which those marked "#" are loud. */
const burst = (pattern, rate = 22050) =>
  wav(pattern.length * rate, (frame) => (pattern[Math.floor(frame / rate)] === '#' ? Math.sin(frame) / 2 : 0), rate);

test("each stem's waveform is drawn in its place, through an intro, a zoom and a new export", async (t) => {
  const studio = await openStudio(t, {
    'audio.json': bankOf({ file: 'a.wav', intro: 'intro.wav', layers: [{ file: 'b.wav' }] }),
    'intro.wav': burst('#.'),
    'a.wav': burst('.##....#'),
    'b.wav': burst('#.....#.'),
  });
  await untilDrawn(studio.page, 0, '#..##....#');
  await untilDrawn(studio.page, 1, '..#.....#.');
  await studio.untilPointIs('Loop start', 2 * 22050);
  await studio.click('Zoom in (+)');
  await untilDrawn(studio.page, 0, '##....####');
  await studio.page.getByRole('slider', { name: 'Scroll the track' }).press('End');
  await untilDrawn(studio.page, 0, '........##');
  await studio.click('Show the whole track (0)');
  fs.writeFileSync(studio.pathOf('b.wav'), burst('.#.#.#.#'));
  await untilDrawn(studio.page, 1, '...#.#.#.#');
});

test('points are dragged to the bar, the beat or any frame, and each drag is one step to undo', async (t) => {
  const studio = await openStudio(t, {
    'audio.json': bankOf({ file: 'a.wav', bpm: 120 }),
    'a.wav': steady(16, 0.25, 0),
  });
  await studio.drag('Entry', 0.6 / 16);
  await studio.untilPointIs('First beat', BEAT);
  await studio.drag('Loop start', 4.2 / 16);
  await studio.untilPointIs('Loop start', BEAT + 2 * BAR);
  await studio.drag('Exit', -1.3 / 16);
  await studio.untilPointIs('Exit', BEAT + 7 * BAR);
  await studio.field('Snap').selectOption('beat');
  await studio.drag('Loop end', -4.6 / 16);
  await studio.untilPointIs('Loop end', 23 * BEAT);
  await studio.field('Snap').selectOption('off');
  await studio.click('Add a marker at the cursor (M)');
  await studio.type('Name of marker', 'chorus');
  await studio.drag('Marker chorus', 3.3 / 16);

  const { markers, ...song } = await savedSong(studio);
  const loop = { start: '2 bars', end: '22 beats' };
  assert.deepEqual(song, { file: 'a.wav', bpm: 120, entry: '1 beat', loop, exit: '7 bars' });
  assert.ok(Number.isInteger(markers.chorus) && Math.abs(markers.chorus / RATE - 3.3) < 0.05, `${markers.chorus}`);
  await studio.click('Undo');
  await studio.untilPointIs('Marker chorus', 0);
});

test('the keyboard alone picks a track, moves its points, plays it and saves', async (t) => {
  const bank = { version: 1, musicLevel: 1, tracks: { first: 'a.wav', song: { file: 'a.wav', bpm: 120 } } };
  const studio = await openStudio(t, { 'audio.json': bank, 'a.wav': steady(16, 0.25, 0) });
  const { keyboard } = studio.page;
  const tabTo = async (target) => {
    await target.waitFor();
    await until('the focus', () => keyboard.press('Tab').then(() => target.evaluate((it) => it.matches(':focus'))));
  };
  await tabTo(studio.page.getByRole('listbox'));
  await keyboard.press('ArrowDown');
  await studio.point('First beat').waitFor();
  await tabTo(studio.point('Loop start'));
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft', 'Tab', 'ArrowLeft'])
    await keyboard.press(key);
  await studio.untilPointIs('Loop end', 7 * BAR);
  await keyboard.press('Delete');
  await studio.untilPointIs('Loop end', 8 * BAR);
  for (const key of ['.', '.', '.', 'm', 'Space']) await keyboard.press(key);
  await studio.untilLevelIs(0.25);
  await keyboard.press('Space');
  await studio.untilLevelIs(0);
  await keyboard.press('Control+s');
  await studio.button('Saved').waitFor();
  const song = { file: 'a.wav', bpm: 120, loop: { start: '2 bars' }, markers: { marker: '3 bars' } };
  assert.deepEqual(JSON.parse(studio.bankText()).tracks.song, song);
  await keyboard.press('6');
  await studio.page.getByRole('region', { name: 'Facts' }).waitFor();
});

test('a tempo is tapped', async (t) => {
  const studio = await openStudio(t, { 'audio.json': bankOf('a.wav'), 'a.wav': steady(4, 0.25, 0) });
  await studio.button('Tap').waitFor();
  // Each key carries its own time, so a busy machine changes nothing.
  const session = await studio.page.context().newCDPSession(studio.page);
  const start = Date.now() / 1000;
  for (const seconds of [0, 0.61, 1.19, 1.8, 2.4]) {
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 't', timestamp: start + seconds });
  }
  assert.deepEqual(await savedSong(studio), { file: 'a.wav', bpm: 100 });
});

test('solo and mute are heard, whatever the conditions say, and do not change the bank', async (t) => {
  const studio = await openStudio(t, {
    'audio.json': bankOf({ file: 'a.wav', layers: [{ file: 'b.wav', when: { danger: true } }, { file: 'c.wav' }] }),
    'a.wav': steady(2, 0.5, 0),
    'b.wav': steady(2, 0.25, 0),
    'c.wav': steady(2, 0.125, 0),
  });
  for (const [name, level] of [
    ['Play', 0.875],
    ['Mute a', 0.375],
    ['Solo b', 0.25],
    ['Solo b', 0.375],
    ['Stop', 0],
  ]) {
    await studio.click(name);
    await studio.untilLevelIs(level);
  }
  await studio.click('Mute c');
  await studio.page.keyboard.press('Space');
  await studio.untilLevelIs(0.25);
  assert.ok(await studio.button('Saved').isVisible());
});

test('the seam is heard to the frame, and so is a loop that is moved while it plays', async (t) => {
  const bank = bankOf({ file: 'a.wav', bpm: 120, loop: { start: 1234, end: '4 bars' } });
  const studio = await openStudio(t, { 'audio.json': bank, 'a.wav': counting(10, 0.25) });
  const jumpsFrom = async (start) => {
    const heard = await recordFrom(studio.page, start);
    const places = Array.from(heard.left, (level, index) => level === 0.25 && placeAt(heard, index));
    const jumps = places.flatMap((to, index) => (to && places[index - 1] > to ? `${places[index - 1]} to ${to}` : []));
    return { first: places.find(Boolean), jumps };
  };
  await studio.click('Hear the seam');
  const { first, jumps } = await until('the seam', () => jumpsFrom(0).then((found) => found.jumps.length > 0 && found));
  assert.equal(Math.floor(first / BEAT), 12);
  assert.deepEqual(jumps, [`${4 * BAR - 1} to 1234`]);

  const start = await studio.untilLevelIs(0.25);
  await studio.type('Loop end', '2 beats');
  await until('the new seam', async () => (await jumpsFrom(start)).jumps.includes(`${2 * BEAT - 1} to 1234`));
});

test("moving one end of a file's own loop keeps the other", async (t) => {
  const tagged = fs.readFileSync('tests/tool/loop_in_seconds.ogg');
  const studio = await openStudio(t, { 'audio.json': bankOf('a.ogg'), 'a.ogg': tagged });
  const start = Number(await studio.point('Loop start').getAttribute('aria-valuenow'));
  assert.ok(start > 0);
  await studio.point('Loop end').press('ArrowLeft');
  assert.equal((await savedSong(studio)).loop.start, start);
});

test("editing one of a WAV's cue points keeps the others", async (t) => {
  const words = (...numbers) => Buffer.from(Uint32Array.from(numbers).buffer);
  const chunk = (name, ...parts) => Buffer.concat([Buffer.from(name), words(Buffer.concat(parts).length), ...parts]);
  const cue = (id, frame) => Buffer.concat([words(id, frame), Buffer.from('data'), words(0, 0, frame)]);
  const label = (id, name) => chunk('labl', words(id), Buffer.from(`${name}\0`));
  const cues = chunk('cue ', words(2), cue(1, 12000), cue(2, 24000));
  const labels = chunk('LIST', Buffer.from('adtl'), label(1, 'one'), label(2, 'two'));
  const file = chunk('RIFF', steady(1, 0.25, 0).subarray(8), cues, labels);
  const studio = await openStudio(t, { 'audio.json': bankOf('a.wav'), 'a.wav': file });
  await studio.type('Name of one', 'verse');
  assert.deepEqual((await savedSong(studio)).markers, { verse: 12000, two: 24000 });
  await studio.click('Undo');
  await studio.click('Remove one');
  assert.deepEqual((await savedSong(studio)).markers, { two: 24000 });
});

test('a long list of files can be picked from by keyboard, and only Enter picks', async (t) => {
  const files = Array.from({ length: 50 }, (_, index) => [`s${index}.wav`, steady(0.1, 0.25, 0)]);
  const studio = await openStudio(t, { 'audio.json': bankOf('s0.wav'), ...Object.fromEntries(files) });
  await studio.field('Add a stem').press('ArrowDown');
  await studio.page.locator('select:open').waitFor();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter']) await studio.page.keyboard.press(key);
  assert.deepEqual(await savedSong(studio), { file: 's0.wav', layers: [{ file: 's2.wav' }] });
});

test('a file that is missing is named, and is picked up when it appears', async (t) => {
  const studio = await openStudio(t, { 'audio.json': bankOf('late.wav') });
  await studio.page.locator('.placeholder').getByText('late.wav: no such file').waitFor();
  fs.writeFileSync(studio.pathOf('late.wav'), steady(1, 0.25, 0));
  await studio.untilPointIs('Loop end', RATE);
});
