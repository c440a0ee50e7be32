// A composer goes from a folder of stems to a shipped bank, through the page alone.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

import { recordedFrames, recordFrom, until } from '../browser/harness/index.mjs';
import { run } from '../examples/programs.mjs';
import { decode, wav } from '../tool/project.mjs';
import { COMMAND } from './server.mjs';
import { openStudio } from './studio.mjs';

const RATE = 48000;
/** At 240 bpm a bar lasts a second. */
const BAR = RATE;
const BARS = 8;
const FIGHT_HZ = 3000;
const hertzOfBar = (bar) => 200 + 100 * bar;

const sine = (hertz, frame) => 0.25 * Math.sin((2 * Math.PI * hertz * frame) / RATE);
const STEMS = {
  // Each bar has a pitch of its own, so a recording tells which bar it holds.
  'music/explore_flute.wav': wav(BARS * BAR, (frame) => sine(hertzOfBar(1 + Math.floor(frame / BAR)), frame), RATE),
  'music/explore_bass.wav': wav(BARS * BAR, (frame) => sine(100, frame), RATE),
  'music/fight.wav': wav(9 * BAR, (frame) => sine(FIGHT_HZ, frame), RATE),
};

const WINDOW = RATE / 50;

function amplitudeOf(hertz, samples, start) {
  let [real, imaginary] = [0, 0];
  for (let index = 0; index < WINDOW; index++) {
    real += samples[start + index] * Math.cos((2 * Math.PI * hertz * index) / RATE);
    imaginary += samples[start + index] * Math.sin((2 * Math.PI * hertz * index) / RATE);
  }
  return (2 * Math.hypot(real, imaginary)) / WINDOW;
}

/** What is heard, in order, as `{name, seconds}`: the number of one of explore's bars, or 'fight'. */
function partsIn(samples) {
  const pitches = [...Array.from({ length: BARS }, (_, bar) => [bar + 1, hertzOfBar(bar + 1)]), ['fight', FIGHT_HZ]];
  const parts = [];
  for (let start = 0; start + WINDOW <= samples.length; start += WINDOW) {
    const [name] = pitches.find(([, hertz]) => amplitudeOf(hertz, samples, start) > 0.1) ?? [];
    if (name === undefined) continue;
    if (parts.at(-1)?.name !== name) parts.push({ name, seconds: 0 });
    parts.at(-1).seconds += WINDOW / RATE;
  }
  return parts;
}

const namesOf = (parts) => parts.map(({ name }) => name);

test('from a folder of WAV stems to a built bank that loops on the chosen bar', async (t) => {
  const studio = await openStudio(t, STEMS);
  const { page } = studio;
  /** Records from before `action` until `isEnough` of the parts. */
  const hear = async (action, isEnough) => {
    const start = await recordedFrames(page);
    await action();
    return until(
      'the music',
      async () => {
        await recordFrom(page, await recordedFrames(page), 0.5);
        const parts = partsIn((await recordFrom(page, start)).left);
        return isEnough(parts) && parts;
      },
      60_000,
    );
  };

  await studio.click('Make a bank from 3 files');
  await page.getByRole('dialog').getByText('track explore').waitFor();
  await studio.click('Close');

  await studio.entry('explore').click();
  await studio.type('Tempo', '240');
  await studio.point('First beat').waitFor();
  await studio.drag('Loop start', 2.2 / BARS);
  await studio.drag('Loop end', -2.9 / BARS);
  await studio.untilPointIs('Loop start', 2 * BAR);
  await studio.untilPointIs('Loop end', 5 * BAR);
  const seam = await hear(
    () => studio.click('Hear the seam'),
    (parts) => parts.length >= 3,
  );
  assert.deepEqual(namesOf(seam).slice(0, 3), [4, 5, 3]);
  await studio.click('Stop');

  await studio.click('Rules');
  await studio.click('Add a rule');
  await studio.field('Play').selectOption('explore');
  await studio.click('Remove the test of screen');
  await studio.click('Add a rule');
  await studio.type('Fact', 'danger');
  await studio.type('Value of danger', 'true');
  await studio.field('Play').selectOption('fight');

  await studio.click('Transitions');
  await studio.click('Add a transition');
  await studio.click('Remove explore');
  await studio.field('Add to to').selectOption({ label: 'fight' });
  await studio.field('Wait for').selectOption('end');
  await studio.type('Fade (ms)', '0');
  const hasFight = (parts) => parts.at(-1)?.name === 'fight';
  const trial = await hear(() => studio.click('Hear the transition'), hasFight);
  assert.deepEqual(namesOf(trial).slice(-2), [5, 'fight']);
  assert.ok(!namesOf(trial).includes(1), 'the trial played the whole track');
  await studio.click('Stop the game');
  await studio.untilLevelIs(0);

  await studio.click('Game');
  const game = await hear(async () => {
    await hear(
      () => studio.click('Run the game'),
      (parts) => parts.length > 0,
    );
    await page.getByRole('group', { name: 'Fact danger' }).getByRole('button', { name: 'true' }).click();
  }, hasFight);
  assert.deepEqual(namesOf(game).slice(0, 5), [1, 2, 3, 4, 5]);
  assert.equal(game.at(-2).name, 5);
  assert.ok(Math.abs(game.at(-2).seconds - 1) < 0.05, `the last bar lasted ${game.at(-2).seconds} s`);
  await studio.click('Stop the game');

  assert.match(await studio.save(), /"bpm": 240,\s+"loop": \{"start": "2 bars", "end": "5 bars"\}/);
  await studio.click('Build…');
  await studio.click('Build');
  await page.getByText('Built.', { exact: true }).waitFor({ timeout: 120_000 });

  assert.deepEqual(fs.readdirSync(studio.pathOf('build/music')).sort(), [
    'explore_bass.ogg',
    'explore_flute.ogg',
    'fight.ogg',
  ]);
  fs.writeFileSync(studio.pathOf('script.txt'), '0 screen forest\n12 end\n');
  run(process.execPath, [COMMAND, 'render', 'build/audio.json', 'script.txt', '-o', 'out.wav'], { cwd: studio.folder });
  const left = decode(studio.pathOf('out.wav')).filter((_, index) => index % 2 === 0);
  assert.deepEqual(namesOf(partsIn(left)), [1, 2, 3, 4, 5, 3, 4, 5, 3, 4, 5, 3]);
  assert.deepEqual(
    left.subarray(5 * BAR, 8 * BAR),
    left.subarray(2 * BAR, 5 * BAR),
    'the loop is not 3 bars to the frame',
  );
  assert.ok(amplitudeOf(100, left, 6 * BAR) > 0.1, 'the second stem is missing');
});
