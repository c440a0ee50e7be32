// Forms, the JSON beside them, and what `check` finds.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

import { drop, until } from '../browser/harness/index.mjs';
import { steady } from '../browser/support/signals.mjs';
import { folderOf, openStudio } from './studio.mjs';

const FILES = { 'a.wav': steady(1, 0.25, 0), 'b.wav': steady(1, 0.5, 0) };
const BANK = { version: 1, musicLevel: 1, tracks: { a: 'a.wav', b: 'b.wav' }, rules: [{ play: 'a' }] };
const WIDE = { viewport: { width: 1920, height: 1080 } };

const editorOf = ({ page }) => page.getByRole('textbox', { name: 'The bank as JSON' });

test('an empty folder takes files, and gets each kind of entry from forms', async (t) => {
  const studio = await openStudio(t, {});
  const { page } = studio;
  await page.getByRole('heading', { name: 'Start with your music' }).waitFor();
  const choosing = page.waitForEvent('filechooser');
  await studio.click('Copy files in…');
  await (await choosing).setFiles({ name: 'a.wav', mimeType: 'audio/wav', buffer: FILES['a.wav'] });
  fs.writeFileSync(studio.pathOf('b.wav'), FILES['b.wav']);
  await studio.button('Make a bank from 2 files').waitFor();
  assert.deepEqual(fs.readFileSync(studio.pathOf('a.wav')), FILES['a.wav']);
  await studio.click('Start with an empty bank');

  const add = async (view, noun, name, ...choices) => {
    await studio.click(view);
    await studio.click(`Add a ${noun}`);
    await studio.field('Name').fill(name);
    for (const choice of choices) await page.getByRole('checkbox', { name: new RegExp(`^${choice}`) }).check();
    await studio.click(`Add the ${noun}`);
  };
  await add('Tracks', 'track', 'solo', 'a.wav');
  await add('Tracks', 'track', 'duo', 'a.wav', 'b.wav');
  await studio.click('Stem b');
  await studio.click('Add a condition');
  await studio.type('Fact', 'health');
  await studio.field('Test of health').selectOption('is between');
  await studio.type('Highest health', '.3');
  await add('Playlists', 'playlist', 'both', 'solo', 'duo');
  await studio.click('Move duo up');
  await studio.field('Play through').check();
  await add('Sounds', 'sound', 'hit', 'a.wav');
  await studio.field('Add a variation').selectOption('b.wav');
  await studio.type('Pitch', '[0.9, 1.1]');
  await studio.click('Rules');
  await studio.click('Add a rule');
  await studio.type('Value of screen', 'map, "2", 3');
  await studio.field('Play').selectOption('both');
  await studio.click('Add a rule');
  await studio.field('Stop the music').check();
  await studio.click('Move up: the first match wins');
  await studio.click('Transitions');
  await studio.click('Add a transition');
  await studio.field('Add to from').selectOption({ label: 'silence' });
  await studio.field('Bridge').selectOption('duo');

  assert.deepEqual(JSON.parse(await studio.save()), {
    version: 1,
    tracks: {
      solo: 'a.wav',
      duo: { file: 'a.wav', layers: [{ file: 'b.wav', when: { health: { min: 0, max: 0.3 } } }] },
    },
    playlists: { both: { tracks: ['duo', 'solo'], advance: true } },
    sounds: { hit: { files: ['a.wav', 'b.wav'], pitch: [0.9, 1.1] } },
    rules: [
      { when: { screen: 'solo' }, stop: true },
      { when: { screen: ['map', '2', 3] }, play: 'both' },
    ],
    transitions: [{ to: 'solo', from: null, via: 'duo' }],
  });
});

test('dropped files are copied in, and a folder keeps its audio and its paths', async (t) => {
  const studio = await openStudio(t, {});
  const { page } = studio;
  const [kept, passedOver] = [['a.wav', 'stems/fight/a.wav', 'stems/b.wav'], ['stems/._b.wav', 'stems/song.als']];
  const names = [...kept, ...passedOver, 'scores/cue.pdf', 'cover.png'];
  const source = folderOf(Object.fromEntries(names.map((name) => [name, FILES['a.wav']])));
  await page.getByRole('heading', { name: 'Start with your music' }).waitFor();
  await drop(page, [`${source}/cover.png`, `${source}/stems`, `${source}/a.wav`]);
  await studio.button('Make a bank from 3 files').waitFor();
  for (const name of kept) assert.deepEqual(fs.readFileSync(studio.pathOf(name)), FILES['a.wav']);
  assert.deepEqual(fs.readdirSync(studio.pathOf('stems')).sort(), ['b.wav', 'fight']);
  assert.match((await page.getByRole('alert').allTextContents()).join('\n'), /^cover\.png: Segue plays .*$/);

  await drop(page, [`${source}/scores`]);
  await page.getByText('There is no audio file in what was dropped.').waitFor();
});

test('a change in a form, in the JSON or in a file is heard unsaved, and nothing else is fetched', async (t) => {
  const studio = await openStudio(t, { 'audio.json': BANK, ...FILES }, WIDE);
  const fetched = [];
  studio.page.on('request', (request) => fetched.push(...(/api\/file\?path=(.*)/.exec(request.url())?.slice(1) ?? [])));
  await studio.click('Rules');
  await studio.click('Run the game');
  await studio.untilLevelIs(0.25);
  await studio.field('Play').selectOption('b');
  await studio.untilLevelIs(0.5);
  await editorOf(studio).fill(JSON.stringify({ ...BANK, musicLevel: 0.5, rules: [{ play: 'b' }] }));
  await studio.untilLevelIs(0.25);
  fs.writeFileSync(studio.pathOf('b.wav'), steady(1, 0.75, 0));
  await studio.untilLevelIs(0.375);
  assert.deepEqual(fetched, ['a.wav', 'b.wav', 'b.wav']);

  await editorOf(studio).fill('{');
  await studio.page.getByText('the last version without one plays on').waitFor();
  await studio.untilLevelIs(0.375);
  assert.deepEqual(JSON.parse(studio.bankText()), BANK);
});

test("the JSON completes the schema's keys and values, and the bank's own names", async (t) => {
  const text = '{"$schema": "./x.json", "version": 1, "tracks": {"harbour": "a.wav"}, "transitions": [{}]}';
  const studio = await openStudio(t, { 'audio.json': text, ...FILES }, WIDE);
  const { page } = studio;
  const complete = async (typed, label) => {
    await page.keyboard.type(typed);
    await page.locator('.cm-tooltip-autocomplete').getByRole('option', { name: label, exact: true }).click();
  };
  await editorOf(studio).click();
  for (const key of ['Control+End', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  await complete('"cur', 'curve');
  await complete('"lin', 'linear');
  await complete(', "t', 'to');
  await complete('"har', 'harbour');
  assert.deepEqual(JSON.parse(await studio.save()).transitions, [{ curve: 'linear', to: 'harbour' }]);
});

test("check's findings stand at their field and their line, and go when they are mended", async (t) => {
  const bank = { ...BANK, tracks: { a: { file: 'a.wav', loop: { end: '9s' } } }, rules: [{ play: 'aa' }] };
  const studio = await openStudio(t, { 'audio.json': bank, ...FILES }, WIDE);
  const { page } = studio;
  await page.locator('.details').getByText("the loop's end is past the file's 48000 frames").waitFor();
  assert.equal(
    await page
      .locator('.cm-lintRange-error')
      .allTextContents()
      .then((parts) => parts.join('')),
    '"play": "aa"',
  );
  await page
    .locator('.status-bar')
    .getByRole('button', { name: /unknown track or playlist "aa"/ })
    .click();
  await page.getByRole('group', { name: 'Play field' }).getByText('unknown track or playlist "aa"').waitFor();
  await studio.field('Play').selectOption('a');
  await studio.click('Tracks');
  await studio.type('Loop end', '');
  await page.getByText('No problems').waitFor();

  await editorOf(studio).fill('{"version": 1, "tracks": {"a": "a.wav"},\n"rules": [{"play": "a"},]}');
  await page
    .locator('.status-bar')
    .getByRole('button', { name: /line 2.*trailing comma/ })
    .waitFor();
  await until('the mark', async () => (await page.locator('.cm-lintRange-error').allTextContents()).join() === ',');
  await until('no copy to be left', () => fs.readdirSync(studio.folder).length === 3);
});

test("the open track's findings do not wait for the rest of the bank's audio", async (t) => {
  const studio = await openStudio(t, { 'audio.json': BANK, ...FILES });
  await studio.page.getByText('Checked', { exact: true }).waitFor();
  // The check of all the audio never answers, as if the bank were huge.
  await studio.page.route(/api\/check/, (route) => route.request().postDataJSON().decodes === '' || route.continue());
  const finding = studio.page.locator('.details').getByText("the loop's end is past");
  await studio.type('Loop end', '9s');
  await finding.waitFor();
  await studio.type('Loop end', '');
  await finding.waitFor({ state: 'detached' });
});

test('a build that fails gives the cause, and a build saves first and takes its options', async (t) => {
  const studio = await openStudio(t, { 'audio.json': BANK, 'a.wav': FILES['a.wav'] });
  const status = studio.page.getByRole('dialog').getByRole('status');
  await studio.type('Tempo', '240');
  await studio.click('Build…');
  await studio.field('Subfolder').fill('-web');
  await studio.page.getByLabel('Codec').selectOption('opus');
  await studio.page.getByLabel('Put a hash').check();
  await studio.click('Save and build');
  await status.filter({ hasText: /The build failed.*b\.wav/s }).waitFor();
  fs.writeFileSync(studio.pathOf('b.wav'), FILES['b.wav']);
  await studio.click('Build');
  await status.getByText('Built.', { exact: true }).waitFor();
  const { a } = JSON.parse(fs.readFileSync(studio.pathOf('-web/audio.json'), 'utf8')).tracks;
  assert.equal(a.bpm, 240);
  assert.match(a.file, /^a\.[0-9a-f]+\.opus$/);
});

test('names stay text in every view, and under its own policy the page plays and asks no other server', async (t) => {
  const name = '<img src=x onerror=alert(1)> & "é"';
  const file = `${name} #1?.wav`;
  const bank = {
    version: 1,
    tracks: { [name]: { file, markers: { [name]: 100 } }, ['__proto__']: file, constructor: file },
    playlists: { [`${name}/2`]: [name] },
    sounds: { [name]: file },
    rules: [{ when: { [name]: name }, play: `${name}!` }, { play: name }],
    transitions: [{ to: name }],
  };
  const files = { 'audio.json': JSON.stringify(bank), [file]: FILES['a.wav'] };
  const studio = await openStudio(t, files, { ...WIDE, records: false });
  const { page } = studio;
  await studio.untilPointIs(`Marker ${name}`, 100);
  await page
    .locator('.status-bar')
    .getByText(/unknown track or playlist/)
    .waitFor();
  await studio.entry('__proto__').click();
  await studio.type('Tempo', '90');
  await studio.point('First beat').waitFor();
  for (const view of ['Tracks', 'Playlists', 'Sounds', 'Rules', 'Transitions', 'Game']) {
    await studio.click(view);
    await page.locator('.sidebar, .facts').getByText(name).first().waitFor();
    assert.equal(await page.locator('img[src=x]').count(), 0, view);
  }
  await studio.click('Run the game');
  await page.getByRole('img', { name: `Timeline: ${name} playing` }).waitFor();
  const asked = await page.evaluate(() => performance.getEntriesByType('resource').map((entry) => entry.name));
  assert.deepEqual(
    asked.filter((url) => !url.startsWith(studio.server.url)),
    [],
  );
});
