// The npm package's calls for the score and the mix reach the core with their values intact.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { DELAY_FRAMES, offline } from './support/offline.mjs';
import { assertLevel, isSilent, placeAt, RATE } from './support/signals.mjs';

test('startAt, seek and enter choose the frame, in any channel', async () => {
  const { audio, play, problems } = await offline();
  const placeAfterHalfASecond = () => placeAt(play(0.5), -1) + 1 + DELAY_FRAMES - RATE / 2;
  audio.define({ channels: { air: {} }, tracks: { marked: { file: 'calm.wav', bpm: 120, markers: { drop: 7000 } } } });
  audio.playMusic('calm', { startAt: 1.25 });
  assert.equal(placeAfterHalfASecond(), 60000);
  audio.seek(0.5);
  assert.equal(placeAfterHalfASecond(), 24000);
  audio.playMusic('marked', { enter: 'samePosition' });
  assert.equal(placeAfterHalfASecond(), 48000);
  for (const [enter, frame] of [['drop', 7000], [34567, 34567], ['0.25s', 12000], ['3 beats', 72000]]) {
    audio.playMusic('marked', { enter, restart: true });
    assert.equal(placeAfterHalfASecond(), frame);
  }
  audio.stopMusic();
  audio.playMusic('calm', { channel: 'air' });
  play(0.1);
  audio.seek(1, 'air');
  assert.equal(placeAfterHalfASecond(), 48000);
  audio.seek(0.25, { channel: 'air' });
  assert.equal(placeAfterHalfASecond(), 12000);
  assert.deepEqual(problems, []);
});

test('curve shapes a fade', async () => {
  for (const [curve, halfWayGain] of [['linear', 0.5], ['equalPower', Math.SQRT1_2]]) {
    const { audio, play } = await offline();
    audio.playMusic('fight', { fadeInMs: 200, curve });
    assertLevel([play(0.2).left[RATE / 10 + DELAY_FRAMES]], 0.5 * halfWayGain, 1e-4);
  }
});

test("saveState's text brings the facts and the frame back in another service, and damaged text does not", async () => {
  const saved = await offline();
  saved.audio.onScreenChanged('höhle', { room: '戦い', health: 0.7 });
  saved.play(0.75);
  const text = saved.audio.saveState();
  assert.equal(JSON.parse(text).version, 1);

  const { audio, play, problems } = await offline();
  audio.restoreState(text.slice(0, -1));
  assert.ok(isSilent(play(0.1)));
  assert.deepEqual(problems.map(({ code }) => code), ['badCall']);
  audio.restoreState(text);
  assert.equal(placeAt(play(0.5), -1), 1.25 * RATE - DELAY_FRAMES - 1);
  assert.deepEqual(audio.inspect().facts, { screen: 'höhle', room: '戦い', health: 0.7 });
});

test('at and atBeat land a sound on its frame, a marker has its event, and inspect shows both', async () => {
  const { audio, play, events, problems } = await offline();
  audio.define({
    tracks: { song: { file: 'calm.wav', bpm: 120, entry: '0.125s', exit: '2.5s', markers: { chorus: '1.25s' } } },
    sounds: { tick: 'tick.wav' },
  });
  audio.playMusic('song');
  play(0.25);
  for (const options of [{ at: 'beat' }, { at: 'marker' }, { atBeat: 3.5 }, { at: 'bar' }]) {
    audio.playSound('tick', options);
  }
  const { stingers, tracks } = audio.inspect();
  assert.deepEqual(stingers, ['beat', 'marker', 'beat 3.5', 'bar'].map((at) => ({ sound: 'tick', at })));
  const { entrySeconds, exitSeconds, markers } = tracks[0];
  assert.deepEqual([entrySeconds, exitSeconds, markers], [0.125, 2.5, [{ name: 'chorus', seconds: 1.25 }]]);

  const { left } = play(2);
  const onsets = [...left.keys()].filter((frame) => left[frame] - left[frame - 1] > 0.1);
  assert.deepEqual(onsets.map((frame) => 0.25 + (frame - DELAY_FRAMES) / RATE), [0.625, 1.25, 1.875, 2.125]);
  const { frame, track, marker } = events.find(({ type }) => type === 'marker');
  assert.deepEqual([frame, track, marker], [1.25 * RATE, 'song', 'chorus']);
  assert.deepEqual([audio.inspect().stingers, problems], [[], []]);
});

test('loop, position, setPosition and setListener take effect', async () => {
  const { audio, play, levels, problems } = await offline();
  audio.define({ sounds: { fire: { file: 'hum.wav', range: [100, 500] }, engine: { file: 'tick.wav', loop: true } } });
  audio.setListener({ x: 1000, y: 50 });
  audio.playSound('engine', { loop: false });
  const fire = audio.playSound('fire', { loop: true, position: { x: 700, y: 50 } });
  play(1.5);
  assert.deepEqual(levels(), [0.125, 0]);
  fire.setPosition({ x: 1000, y: 450 });
  assert.deepEqual(levels(), [0.063, 0.063]);
  audio.setListener({ x: 900, y: 450 });
  assert.deepEqual(levels(), [0, 0.25]);
  assert.deepEqual(problems, []);
  fire.setPosition();
  assert.deepEqual(levels(), [0, 0.25]);
  assert.match(problems[0].message, /position was not finite/);
});

test("soundFinished has the handle's id and the reason, and a handle knows its length", async () => {
  const { audio, play, events } = await offline();
  audio.define({ sounds: { solo: { file: 'hum.wav', maxVoices: 1 } } });
  const handles = { ended: audio.playSound('hum', { pitch: 2 }), stolen: audio.playSound('solo') };
  play(0.1);
  Object.assign(handles, { stopped: audio.playSound('solo'), dropped: audio.playSound('nobody') });
  assert.deepEqual([handles.ended.lengthSeconds(), handles.stopped.lengthSeconds()], [0.5, 1]);
  play(0.1);
  handles.stopped.stop();
  play(0.5);
  for (const [reason, { id }] of Object.entries(handles)) {
    const started = reason === 'dropped' ? [] : ['soundStarted '];
    const its = events.filter((event) => event.id === id).map((event) => `${event.type} ${event.reason}`);
    assert.deepEqual(its, [...started, `soundFinished ${reason}`]);
  }
  assert.equal(events.find(({ reason }) => reason === 'ended').frame, RATE / 2);
});

test("inspect has each bus's duck, and its mix with the entry that set it", async () => {
  const { audio, play, levels } = await offline();
  audio.define({
    mixes: [
      { when: { area: 'cave' }, bus: 'voice', lowpassHz: 800 },
      { when: { area: 'cave' }, bus: 'music', volume: { fact: 'depth', curve: [[0, 1], [10, 0]] } },
    ],
    sounds: { hush: { file: 'hum.wav', duckDb: { music: 20 } } },
  });
  audio.playMusic('fight');
  audio.setFacts({ area: 'cave', depth: 5 });
  audio.playSound('hush', { volume: 0 });
  play(0.5);
  assert.equal(levels()[0], 0.025);
  const [master, music, , voice] = audio.inspect().buses;
  assert.deepEqual([master.mix, master.duckGain, voice.duckGain], [[], 1, 1]);
  assertLevel([music.duckGain], 0.1);
  assert.deepEqual(music.mix, [{ key: 'volume', value: 0.5, setBy: 'mixes[1]', when: 'area=cave, by depth' }]);
  assert.deepEqual(voice.mix, [{ key: 'lowpassHz', value: 800, setBy: 'mixes[0]', when: 'area=cave' }]);
});
