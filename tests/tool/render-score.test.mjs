// The score and the mix through `segue render`: their verbs, their events, and their lanes in a plot.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { run } from '../examples/programs.mjs';
import { level, Project, RATE, wav } from './project.mjs';

const at = (samples, seconds, side = 0) => Number(samples[2 * Math.round(seconds * RATE) + side].toFixed(4));
const timesOf = (events, type) => events.filter(({ event }) => event === type).map(({ frame }) => frame / RATE);

/** The song's level is a hundredth of its position in seconds, and a bar of it is 2 s. */
const game = (more = {}) =>
  new Project({
    'ramp.wav': wav(8 * RATE, (frame) => frame / RATE / 100),
    'flat.wav': level(0.25, 4 * RATE),
    'blip.wav': level(0.5, RATE / 4),
    'audio.json': {
      version: 1,
      musicLevel: 1,
      tracks: {
        song: { file: 'ramp.wav', bpm: 120, markers: { chorus: '2 bars' } },
        flat: 'flat.wav',
        same: 'flat.wav',
      },
      sounds: { blip: 'blip.wav', hum: { file: 'flat.wav', range: [10, 30], maxVoices: 1 } },
      transitions: [{ fadeMs: 0 }],
      ...more,
    },
  });

describe('verbs', () => {
  test('startAt, seek, save and restore move the song', () => {
    const { samples } = game().render(`0 music song startAt=3
      1 save quick
      2 seek 1
      3 music flat
      4 restore quick
      5 end`);
    assert.deepEqual(
      [0.5, 2.5, 3.5, 4.5].map((seconds) => at(samples, seconds)),
      [0.035, 0.015, 0.25, 0.045],
    );
  });

  test('enter takes a marker, a point or samePosition', () => {
    for (const [enter, seconds] of [['chorus', 4], ['"3 beats"', 1.5], ['2.5s', 2.5], ['samePosition', 1]]) {
      const { samples } = game().render(`0 music flat\n1 music song enter=${enter}\n2 end`);
      assert.equal(at(samples, 1.5), (seconds + 0.5) / 100, enter);
    }
  });

  test('curve shapes the fade', () => {
    const midway = (curve) =>
      at(game().render(`0 music flat\n1 music same fadeMs=1000 curve=${curve}\n2 end`).samples, 1.5);
    assert.deepEqual([midway('linear'), midway('equalPower')], [0.25, 0.3536]);
  });

  test('at and atBeat put a sound on the grid, and loop keeps it going', () => {
    const { events, samples } = game().render(`0 music song
      0.1 sound blip at=beat
      0.1 sound blip atBeat=2.5
      0.1 sound blip at=bar
      0.1 sound blip at=marker
      5 stop
      5 sound blip loop=true
      7 end`);
    assert.deepEqual(timesOf(events, 'soundStarted'), [0.5, 1.25, 2, 4, 5]);
    assert.equal(at(samples, 6.9), 0.5);
  });

  test('a sound, its handle and the listener take a position', () => {
    const { samples } = game().render(`0 sound hum x=0 y=20
      1 adjust hum y=99
      2 listener x=0 y=99
      3 adjust hum x=-10 y=99
      4 end`);
    assert.deepEqual(
      [0.5, 1.5, 2.5].map((seconds) => at(samples, seconds)),
      [0.125, 0, 0.25],
    );
    assert.ok(at(samples, 3.5) > at(samples, 3.5, 1));
  });

  test('a mistake in them is reported with its line', () => {
    for (const [line, message] of [
      ['seek soon', /must be a number, not "soon"/],
      ['restore quick', /no earlier line saves to the slot "quick"/],
      ['save', /expected a slot's name/],
      ['listener x=1 z=2', /unknown key "z"/],
      ['music song curve=steep', /curve: must be equalPower or linear/],
      ['sound blip at=soon', /at: must be now, beat, bar, end or marker/],
    ]) {
      const { status, stderr } = game().tryRender(`0 ${line}\n1 end`);
      assert.equal(status, 1);
      assert.match(stderr, /^error: script.txt:1: .*\n$/);
      assert.match(stderr, message);
    }
  });
});

test("an event's line has a marker's name, and why a sound finished", () => {
  const name = 'a "b"\x1B';
  const { events } = game({
    tracks: { song: { file: 'flat.wav', markers: { [name]: '1s' } } },
    sounds: { blip: { file: 'blip.wav', cooldownMs: 100 }, hum: { file: 'flat.wav', maxVoices: 1 } },
  }).render('0 music song\n0 sound blip\n0.05 sound blip\n1 sound hum\n2 sound hum\n3 stopSound hum\n4 end');
  assert.deepEqual(
    events.filter(({ marker }) => marker),
    [{ frame: RATE, event: 'marker', track: 'song', marker: name }],
  );
  assert.deepEqual(
    events.filter(({ reason }) => reason).map(({ event, sound, reason }) => `${event} ${sound} ${reason}`),
    ['blip dropped', 'blip ended', 'hum stolen', 'hum stopped'].map((rest) => `soundFinished ${rest}`),
  );
});

describe('--plot', () => {
  const SECONDS = 12;
  const secondsAt = (x) => Math.round(((x - 210) / 1200) * SECONDS * 20) / 20;

  /** Each lane's name, and the markup that follows it. */
  function plotOf(project, script) {
    project.render(`${script}\n${SECONDS} end`, '--plot', 'plot.svg');
    run('xmllint', ['--noout', project.path('plot.svg')]);
    const svg = project.read('plot.svg');
    assert.doesNotMatch(svg, /nan|inf/);
    const lanes = svg.split(/<line [^>]*stroke-opacity/)[0].split(/<rect x="210" [^>]*fill="#f3f5f8" \/>/);
    return lanes.slice(1).map((lane) => lane.match(/>([^<]*)<\/text>(.*)/s).slice(1));
  }

  const labelsIn = (markup) =>
    [...markup.matchAll(/<text [^>]*>([^<]*)/g)].map(([, text]) =>
      text.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code)),
    );
  const pointsIn = (markup) =>
    [...markup.matchAll(/points="([^"]*) "/g)].map(([, all]) => all.split(' ').map((xy) => xy.split(',').map(Number)));
  const wedgesIn = (markup) =>
    pointsIn(markup).map((points) => `${secondsAt(points[0][0])}-${secondsAt(points[2][0])}`);
  const linesIn = (markup) =>
    [...markup.matchAll(/x1="(\S+)" \S+ x2="(\S+)"/g)].map(([, from, to]) => `${secondsAt(from)}-${secondsAt(to)}`);

  test('it shows pickups and tails, also where a track follows itself', () => {
    const segment = { file: 'flat.wav', entry: '0.5s', exit: '3s' };
    const project = game({ tracks: { a: segment, b: segment, plain: 'flat.wav' }, transitions: [] });
    const lanes = plotOf(project, '0 music a\n3.5 music b at=end\n7.2 seek 0.6\n8 music plain');
    assert.deepEqual(
      lanes.slice(2).map(([name, markup]) => (/pickup|tail/.test(name) ? `${name} ${wedgesIn(markup)}` : name)),
      ['a', 'pickup 0-0.5,2.5-3', 'tail 3-4,5.5-6.5', 'b', 'pickup 5-5.5', 'plain'],
    );
  });

  test("it shows markers, and a stinger's wait", () => {
    const project = game({ tracks: { song: { file: 'ramp.wav', bpm: 120, markers: { '<b>&': '3s' } } } });
    const lanes = Object.fromEntries(plotOf(project, '0 music song\n0.5 sound blip at=bar\n5 sound blip atBeat=13'));
    assert.deepEqual([linesIn(lanes.markers), labelsIn(lanes.markers)], [['3-3', '11-11'], ['<b>&', '<b>&']]);
    assert.deepEqual([linesIn(lanes.blip), labelsIn(lanes.blip)], [['0.5-2', '5-6.5'], ['at bar', 'at beat 13']]);
  });

  test("it shows each bus's values with the entry that set them, and its ducking", () => {
    const project = game({
      buses: ['air'],
      channels: { wind: { bus: 'air' } },
      sounds: { blip: { file: 'blip.wav', duckDb: { air: 6 } } },
      mixes: [
        { when: { area: '<i>' }, bus: 'music', lowpassHz: 800 },
        { bus: 'air', volume: { fact: 'far', curve: [[0, 1], [10, 0]] }, fadeMs: 0 },
      ],
      pause: { hold: false, lowpassHz: 300 },
    });
    const script = '0 music flat\n0 music same channel=wind\n1 set area=<i>\n2 sound blip\n6 set far=5\n8 pause';
    const lanes = Object.fromEntries(plotOf(project, script));
    assert.deepEqual(labelsIn(lanes['music lowpassHz']), ['mixes[0] (area=<i>)', 'pause (paused)', '800 Hz', '300 Hz']);
    assert.deepEqual(linesIn(lanes['music lowpassHz']), ['1-8', '1-1', '8-12', '8-8']);
    assert.deepEqual(labelsIn(lanes['air volume']), ['mixes[1] (always, by far)', '1.00', '0.50']);
    const [[[, bottom], [, full], ...rest]] = pointsIn(lanes['air volume']);
    const [halfX] = rest.find(([, y]) => bottom - y === (bottom - full) / 2);
    assert.equal(secondsAt(halfX), 6);
    assert.deepEqual(['air ducked' in lanes, 'music ducked' in lanes], [true, false]);
  });
});
