// A score and a mix that play in real time, in the worklet, give the offline render's samples and events exactly.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { launchChromium, record, recordFrom, until } from './harness/index.mjs';
import { browserFor, openGame } from './support/game.mjs';
import { assertAsOffline } from './support/replay.mjs';
import { noisy, RATE } from './support/signals.mjs';

const browser = await browserFor(after, launchChromium);

/** At 240 bpm a bar is a second. Other lengths are no multiple of a quantum, so that joins fall inside one. */
const SECONDS = { a: 1.61, b: 1.61, intro: 0.31, loop: 1.21, calm: 4, tense: 4, drums: 4, hit: 0.21, short: 0.71 };
const FILES = Object.fromEntries(
  Object.entries(SECONDS).map(([name, seconds], index) => [`${name}.wav`, noisy(seconds, 0.1, index + 1)]),
);
const DRUMS = { file: 'drums.wav', when: { fight: true }, at: 'bar', fadeMs: 0 };
const BANK = {
  tracks: {
    a: { file: 'a.wav', bpm: 240, entry: 5001, exit: '1 bars' },
    b: { file: 'b.wav', bpm: 240, entry: 7003, exit: '1 bars' },
    song: { intro: 'intro.wav', file: 'loop.wav' },
    leaving: { file: 'loop.wav', loop: { start: 1001, end: 25003 }, exit: 40007 },
    calm: { file: 'calm.wav', bpm: 240, markers: { chorus: 30011 }, layers: [DRUMS] },
    tense: { file: 'tense.wav', bpm: 240 },
    one: 'short.wav',
    two: 'loop.wav',
  },
  playlists: {
    spaced: { tracks: ['one', 'two'], order: 'sequence', advance: true, gapMs: 130 },
    blended: { tracks: ['one', 'two'], order: 'sequence', advance: true, crossfadeMs: 170 },
  },
  sounds: { hit: { file: 'hit.wav', entry: 1003 } },
  transitions: [],
  mixes: [
    { when: { wet: true }, bus: 'music', lowpassHz: 800, highpassHz: 90, fadeMs: 100 },
    { when: { cave: true }, bus: 'music', reverb: 0.4, fadeMs: 100 },
    { when: { slow: true }, bus: 'master', speed: 0.6, fadeMs: 100 },
  ],
};

/** Makes calls in a game whose files have loaded, and keeps them for the offline render. */
class Performance {
  #calls = [];

  constructor(game) {
    this.game = game;
  }

  static async start(t, build, music) {
    const game = await openGame(t, browser, { build, bank: BANK, files: FILES });
    await game.call('preload', [...Object.keys(BANK.tracks), 'hit']);
    const performance = new Performance(game);
    await performance.call('playMusic', music);
    await game.unlock();
    await performance.hear('trackStarted');
    return performance;
  }

  async call(...call) {
    this.#calls.push(call);
    await this.game.call(...call);
  }

  /** Waits until there have been that many events of the type. */
  hear(type, count = 1) {
    return until(`${count} of ${type}`, async () => (await this.game.countEvents(type)) >= count);
  }

  /** Waits for an inspection that satisfies `condition`, and then for a little more sound. */
  async see(what, condition) {
    await until(what, async () => condition(await this.game.call('inspect')));
    await record(this.game.page, 0.2);
  }

  /** Compares everything after `seconds` more. Gives the frames of a type of event, counted from the first sound. */
  async finish(seconds) {
    const { page, site } = this.game;
    await record(page, seconds);
    const offline = await assertAsOffline(await recordFrom(page, 0), site.assets, this.#calls);
    await this.game.expectProblems();

    const heard = (await page.peek(() => window.events)).filter(({ type }) => type !== 'loaded');
    const events = heard.map((event) => ({ ...event, frame: event.frame - heard[0].frame }));
    const end = Math.min(events.at(-1).frame, offline.frames);
    const inWords = (list) => list.filter(({ frame }) => frame < end).map((event) => Object.values(event).join(' '));
    assert.deepEqual(inWords(events), inWords(offline.events));
    return (wanted) => events.filter(({ type }) => type === wanted).map(({ frame }) => frame);
  }
}

test('segments join by pickups and tails, a loop leaves by its outro, and an intro leads to its loop', async (t) => {
  const show = await Performance.start(t, 'cpp', 'a');
  await show.hear('bar', 2);
  for (const [index, track] of ['b', 'leaving', 'song'].entries()) {
    await show.call('playMusic', track, { at: 'end' });
    await show.hear('trackStarted', index + 2);
    await record(show.game.page, 0.7);
  }
  const [, b, leaving, song] = (await show.finish(1.2))('trackStarted');
  assert.equal((b + 7003 - 5001) % RATE, 0);
  assert.equal((leaving - b - 7003) % RATE, 0);
  assert.equal((song - leaving - 40007) % (25003 - 1001), 0);
});

test('a stinger and a layer land on the grid, and another arrangement takes over in place', async (t) => {
  const show = await Performance.start(t, 'npm', 'calm');
  await show.call('playSound', 'hit', { at: 'beat' });
  await show.hear('soundFinished');
  await show.call('setFacts', { fight: true });
  await show.see('the drums', ({ tracks }) => tracks[0].layers[1].gain === 1);
  await show.call('playMusic', 'tense', { enter: 'samePosition', fadeMs: 200 });
  await show.hear('trackStopped');
  const framesOf = await show.finish(0.5);
  assert.equal((framesOf('soundStarted')[0] + 1003) % (RATE / 4), 0);
  assert.equal(framesOf('marker')[0], 30011);
  assert.deepEqual(framesOf('beat'), framesOf('beat').map((_, index) => (index * RATE) / 4));
});

for (const [playlist, betweenSeconds] of [['spaced', 0.13], ['blended', -0.17]]) {
  test(`the songs of a ${playlist} playlist are ${betweenSeconds} s apart`, async (t) => {
    const show = await Performance.start(t, 'cpp', playlist);
    await show.hear('trackStarted', 3);
    const starts = [0, SECONDS.short + betweenSeconds, SECONDS.short + SECONDS.loop + 2 * betweenSeconds];
    const framesOf = await show.finish(0.3);
    assert.deepEqual(framesOf('trackStarted').slice(0, 3), starts.map((start) => Math.round(start * RATE)));
  });
}

test('a seek, a start in the middle and a restored state go to their frames', async (t) => {
  const show = await Performance.start(t, 'npm', 'tense');
  await record(show.game.page, 0.2);
  const saved = await show.game.call('saveState');
  // This stays the same while the track plays on.
  const phaseOf = ({ frame, tracks }) => Math.round(frame + (SECONDS.tense - tracks[0].positionSeconds) * RATE);
  const before = phaseOf(await show.game.call('inspect'));
  const hasMoved = (seen) => (phaseOf(seen) - before) % (SECONDS.tense * RATE) !== 0;
  await show.call('seek', 2.3456);
  await show.see('the seek', (seen) => seen.tracks.length === 1 && hasMoved(seen));
  await show.call('playMusic', 'calm', { startAt: 1.2345, fadeMs: 100 });
  await show.hear('trackStopped');
  await show.call('restoreState', saved);
  await show.hear('trackStarted', 3);
  await show.finish(0.5);
});

for (const build of ['cpp', 'npm']) {
  test(`filters, the reverb and speed come and go as they do offline, in the ${build} build`, async (t) => {
    const show = await Performance.start(t, build, 'tense');
    const valuesOf = ({ buses }) => buses.flatMap(({ mix }) => mix.map(({ key, value }) => `${key} ${value}`));
    for (const [fact, value] of [['wet', 'lowpassHz 800'], ['cave', 'reverb 0.4'], ['slow', 'speed 0.6']]) {
      await show.call('setFacts', { [fact]: true });
      await show.see(value, (seen) => valuesOf(seen).includes(value));
    }
    await show.call('setFacts', { wet: false, cave: false, slow: false });
    await show.see('the mix to go', (seen) => valuesOf(seen).length === 0);
    await show.finish(0.5);
  });
}
