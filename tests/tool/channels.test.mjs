// The rules of play are the same in a channel as in the game's music.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Project, RATE, tone } from './project.mjs';

const NAMES = ['calm', 'first', 'second', 'fight', 'drums', 'bridge', 'jingle'];
const FILES = Object.fromEntries(NAMES.map((name, index) => [`${name}.wav`, tone(200 + 50 * index, RATE, 0.2)]));

const MUSIC = {
  version: 1,
  tracks: {
    ...Object.fromEntries(NAMES.map((name) => [name, `${name}.wav`])),
    calm: { file: 'calm.wav', bpm: 240, gainDb: -3 },
    fight: { file: 'fight.wav', layers: [{ file: 'drums.wav', when: { hurt: true }, fadeMs: 200 }] },
  },
  playlists: {
    album: { tracks: ['first', 'second'], order: 'sequence', advance: true },
    home: { tracks: ['calm'], remember: true },
  },
};

const LINE = {
  rules: [
    { when: { fight: true }, play: 'fight', minPlayMs: 900 },
    { when: { screen: 'home' }, play: 'home' },
    { when: { screen: 'road' }, play: 'album' },
    { when: { screen: 'end' }, stop: true },
  ],
  transitions: [{ to: 'fight', at: 'bar', fadeMs: 50 }, { to: 'album', via: 'bridge', fadeMs: 100 }, { fadeMs: 300 }],
};

/** `CHANNEL` stands where a music verb takes its channel. */
const SCRIPT = `0 screen home
  0.3 set fight=true
  1.2 set hurt=true
  1.5 set fight=false
  2.7 pause
  3.2 resume
  3.6 screen road
  6.1 skip CHANNEL
  6.6 screen shop
  7 music jingle once=true CHANNEL
  8.5 screen home
  9 stop fadeMs=100 CHANNEL
  9.5 release CHANNEL
  10 music drums acrossScreens=true CHANNEL
  10.5 screen end
  11 release CHANNEL
  12 end`;

test("one script gives the same samples and events in a channel as in the game's music", () => {
  const render = (bank, channel) =>
    new Project({ ...FILES, 'audio.json': { ...MUSIC, ...bank } }).render(SCRIPT.replaceAll('CHANNEL', channel));
  const music = render(LINE, '');
  const air = render({ channels: { air: LINE } }, 'channel=air');

  const started = music.events.filter(({ event }) => event === 'trackStarted').map(({ track }) => track);
  assert.deepEqual(new Set(started), new Set(NAMES));
  assert.deepEqual(
    air.events,
    music.events.map((event) => ({ ...event, channel: 'air' })),
  );
  assert.deepEqual(air.samples, music.samples);
});
