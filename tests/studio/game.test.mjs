// The game without the game.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { recordedFrames, recordFrom, until } from '../browser/harness/index.mjs';
import { counting, placeAt, RATE, steady } from '../browser/support/signals.mjs';
import { openStudio } from './studio.mjs';

const [CALM, FIGHT, DRUMS, WIND] = [0.25, 0.5, 0.125, 0.0625];
const BANK = {
  version: 1,
  musicLevel: 1,
  buses: ['ambience'],
  tracks: {
    calm: { file: 'calm.wav', bpm: 24 },
    fight: { file: 'fight.wav', layers: [{ file: 'drums.wav', when: { health: { max: 0.3 } }, fadeMs: 0 }] },
    swell: { file: 'swell.wav', entry: '3s' },
    wind: 'wind.wav',
  },
  sounds: { hit: 'wind.wav' },
  rules: [
    { when: { screen: 'map' }, play: 'calm' },
    { when: { screen: 'battle', boss: null }, play: 'fight' },
  ],
  transitions: [{ from: 'calm', to: ['fight', 'swell', null], at: 'bar', fadeMs: 0 }, { fadeMs: 0 }],
  channels: { outdoors: { bus: 'ambience', rules: [{ when: { weather: 'storm' }, play: 'wind' }] } },
  mixes: [
    {
      bus: 'music',
      volume: {
        fact: 'distance',
        curve: [
          [0, 1],
          [40, 0],
        ],
      },
      fadeMs: 0,
    },
  ],
};
const FILES = {
  'calm.wav': counting(20, CALM),
  'fight.wav': steady(6, FIGHT, 0),
  'drums.wav': steady(6, DRUMS, 0),
  'swell.wav': steady(6, DRUMS, 0),
  'wind.wav': steady(8, WIND, 0),
};

async function openGame(t, changes) {
  const studio = await openStudio(t, { 'audio.json': { ...BANK, ...changes }, ...FILES });
  await studio.click('Game');
  const choose = (fact, name) =>
    studio.page
      .getByRole('group', { name: `Fact ${fact}` })
      .getByRole('button', { name, exact: true })
      .click();
  return Object.assign(studio, { choose });
}

test('every fact of a rule, a layer, a channel or a curve has a control, and each is heard', async (t) => {
  const studio = await openGame(t, { transitions: [{ fadeMs: 0 }] });
  const facts = await studio.page.locator('.fact h3').allTextContents();
  assert.deepEqual(facts, ['screen', 'boss', 'weather', 'health', 'distance']);
  await studio.click('Run the game');
  await studio.untilLevelIs(CALM);
  await studio.choose('screen', 'battle');
  await studio.untilLevelIs(FIGHT);
  await studio.point('health').fill('0.2');
  await studio.untilLevelIs(FIGHT + DRUMS);
  await studio.point('distance').fill('20');
  await studio.untilLevelIs((FIGHT + DRUMS) / 2);
  await studio.choose('weather', 'storm');
  await studio.untilLevelIs((FIGHT + DRUMS) / 2 + WIND);
  await studio.click('Pause the game');
  await studio.untilLevelIs(0);
  await studio.click('Stop the game');
  await studio.click('hit');
  await studio.untilLevelIs(WIND);
});

test('the rules show which wins and why the others lost, in silence until the game runs', async (t) => {
  const studio = await openGame(t);
  const reasons = studio.page.getByRole('list', { name: 'Rules', exact: true }).locator('.why');
  const untilReasons = (pattern) =>
    until(pattern, async () => pattern.test((await reasons.allTextContents()).join('|')));
  await untilReasons(/^wins\|an earlier rule wins$/);
  await studio.choose('screen', 'battle');
  await untilReasons(/^screen.*battle.*\|wins$/);
  await studio.choose('boss', 'true');
  await untilReasons(/^screen.*battle.*\|boss/);
  assert.equal(await studio.page.peek(() => window.audioTap.lastSoundFrame), -1);
});

test('the timeline draws what plays and what waits, and the meters show each bus', async (t) => {
  const studio = await openGame(t);
  const levelOf = async (bus) =>
    Number(await studio.page.getByRole('meter', { name: bus }).getAttribute('aria-valuenow'));
  const timeline = studio.page.getByRole('img', { name: /^Timeline/ });
  const colouredShare = () =>
    timeline.evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, canvas.height / 3, canvas.width, 1);
      return data.filter((alpha, index) => index % 4 === 3 && alpha > 100).length / canvas.width;
    });
  await until('the meters', async () => (await levelOf('music')) === -60);
  assert.ok((await colouredShare()) < 0.01);
  await studio.click('Run the game');
  await until('the music meter', async () => (await levelOf('music')) === -12);
  assert.equal(await levelOf('ambience'), -60);
  await until('a band for the track', async () => (await colouredShare()) > 0.03);
  await studio.choose('screen', 'battle');
  await studio.page.getByRole('img', { name: /calm playing, fight waiting/ }).waitFor();
});

test('a transition is heard in one click, on its bar but with no wait for it', async (t) => {
  const studio = await openGame(t);
  /** At 24 bpm. */
  const BAR = 10 * RATE;
  const hear = async (from, to, levelAfter) => {
    await studio.field('Try from').selectOption({ label: from });
    await studio.field('Try to').selectOption({ label: to });
    const start = await recordedFrames(studio.page);
    await studio.click('Hear the transition');
    if (from === 'calm') await studio.untilLevelIs(CALM);
    await studio.untilLevelIs(levelAfter);
    const heard = await recordFrom(studio.page, start);
    await studio.click('Stop the game');
    await studio.untilLevelIs(0);
    return heard;
  };
  /** The places in calm's file at which it was first and last heard by itself. */
  const extentOfCalm = (heard) => {
    const isAlone = (level, index, all) => level === CALM && (all[index - 1] === CALM || all[index + 1] === CALM);
    return [heard.left.findIndex(isAlone), heard.left.findLastIndex(isAlone)].map((index) => placeAt(heard, index));
  };

  for (const [to, level] of [
    ['fight', FIGHT],
    ['silence', 0],
  ]) {
    const [first, last] = extentOfCalm(await hear('calm', to, level));
    assert.equal(Math.round(first / RATE), 8);
    assert.equal(last, BAR - 1);
  }
  const [first, last] = extentOfCalm(await hear('calm', 'swell', DRUMS));
  assert.deepEqual([Math.round(first / RATE), last], [5, BAR - 3 * RATE - 1], 'the pickup had no room');
  const { left } = await hear('fight', 'wind', WIND);
  assert.ok(left.filter((level) => level === FIGHT).length > RATE, 'the old track was not heard');
  assert.ok(!(await hear('silence', 'fight', FIGHT)).left.includes(CALM));
});
