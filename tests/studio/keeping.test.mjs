// Nothing is lost.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

import { until } from '../browser/harness/index.mjs';
import { steady } from '../browser/support/signals.mjs';
import { openStudio } from './studio.mjs';

const WAV = steady(4, 0.25, 0);
const LINES = [
  '// Música, by Zoë',
  '{',
  '\t"version" : 1,',
  '\t"tracks": {',
  '\t\t/* the theme */ "song": {',
  '\t\t\t"file": "a\\u002ewav",   "gainDb": -3.0,',
  '\t\t\t"bpm": 1.2e2 // as recorded',
  '\t\t}',
  '\t}',
  '}  ',
];
const BANK = LINES.join('\n');
const withTempo = (bpm) => BANK.replace('1.2e2', bpm);

const untilTempoIs = (studio, bpm) =>
  until(`${bpm} bpm`, async () => (await studio.field('Tempo').inputValue()) === bpm);

for (const [kind, text, newline] of [
  ['a BOM and CRLF', `\uFEFF${LINES.join('\r\n')}\r\n`, '\r\n'],
  ['mixed line ends', BANK.replace('{\n', '{\r\n'), '\n'],
]) {
  test(`a save of a bank with ${kind}, tabs and comments changes only what was edited`, async (t) => {
    const studio = await openStudio(t, { 'audio.json': text, 'a.wav': WAV });
    await studio.type('Tempo', '60');
    await studio.type('Exit', '1 bar');
    const edited = text.replace('1.2e2 // as recorded', `60, // as recorded${newline}\t\t\t"exit": "1 bar"`);
    assert.equal(await studio.save(), edited);
    await studio.click('Undo');
    await studio.click('Undo');
    assert.equal(await studio.save(), text);
  });
}

test('forms and the JSON share one history', async (t) => {
  const studio = await openStudio(t, { 'audio.json': BANK, 'a.wav': WAV });
  const { keyboard } = studio.page;
  await studio.type('Tempo', '90');
  await studio.click('JSON');
  await studio.page.getByRole('textbox', { name: 'The bank as JSON' }).fill(withTempo('70'));
  await untilTempoIs(studio, '70');
  for (const [keys, bpm] of [
    ['Control+z', '90'],
    ['Control+z', '120'],
    ['Control+Shift+z', '90'],
    ['Control+y', '70'],
  ]) {
    await keyboard.press(keys);
    await untilTempoIs(studio, bpm);
  }
  await studio.click('Delete this track');
  await studio.click('Undo');
  assert.equal(await studio.save(), withTempo('70'));
});

test('a bank that changes on disk is followed, but neither it nor unsaved edits are overwritten', async (t) => {
  const studio = await openStudio(t, { 'audio.json': BANK, 'a.wav': WAV });
  await untilTempoIs(studio, '120');
  fs.writeFileSync(studio.pathOf('audio.json'), withTempo('100'));
  await untilTempoIs(studio, '100');

  await studio.type('Tempo', '90');
  fs.writeFileSync(studio.pathOf('audio.json'), withTempo('80'));
  await studio.click('Save');
  await studio.page.getByText('audio.json has changed on disk, so it was not overwritten').waitFor();
  assert.equal(studio.bankText(), withTempo('80'));
  await untilTempoIs(studio, '90');
  const downloading = studio.page.waitForEvent('download');
  await studio.click('Download my version');
  assert.equal(fs.readFileSync(await (await downloading).path(), 'utf8'), withTempo('90'));
  await studio.click('Load the disk’s version');
  await untilTempoIs(studio, '80');
  await studio.click('Undo');
  assert.equal(await studio.save(), withTempo('90'));
});

test('leaving asks first while there are unsaved edits, even one that is still being typed', async (t) => {
  const studio = await openStudio(t, { 'audio.json': BANK, 'a.wav': WAV });
  const { page } = studio;
  const questions = [];
  page.on('dialog', (dialog) => dialog.dismiss().then(() => questions.push(dialog.type())));
  await studio.field('Tempo').click();
  await studio.field('Tempo').fill('90');
  const leave = () => page.evaluate(() => void setTimeout(() => location.assign('about:blank')));
  await leave();
  await until('the question', () => questions.length > 0);
  assert.equal(await studio.save(), withTempo('90'));
  await leave();
  await page.waitForURL('about:blank');
  assert.deepEqual(questions, ['beforeunload']);
});

test('when the server has gone, the page says so and offers the edits as a file', async (t) => {
  const studio = await openStudio(t, { 'audio.json': BANK, 'a.wav': WAV });
  await studio.type('Tempo', '90');
  await studio.server.stop();
  await studio.page.getByText('server has stopped').waitFor();
  const downloading = studio.page.waitForEvent('download');
  await studio.click('Download my version');
  assert.equal(fs.readFileSync(await (await downloading).path(), 'utf8'), withTempo('90'));
  assert.deepEqual(fs.readdirSync(studio.folder).sort(), ['a.wav', 'audio.json']);
});
