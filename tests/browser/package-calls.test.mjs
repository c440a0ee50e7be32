// Each of the npm package's calls reaches the core with its values intact, and the answers come back so.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';

import { open } from '../../build/web/npm/npm/node.js';
import { until } from './harness/index.mjs';
import { temporaryFolder, writeFiles } from './support/game.mjs';
import { BANK, DELAY_FRAMES, FILES, offline } from './support/offline.mjs';
import { assertLevel, isSilent, placeAt, RATE, steady } from './support/signals.mjs';

test('the music calls, nowPlaying, inspect and events have a channel', async () => {
  const { audio, levels, events, problems } = await offline();
  audio.define({ channels: { air: { bus: 'voice', rules: [{ play: 'calm' }], transitions: [{ fadeMs: 0 }] } } });
  audio.onScreenChanged('menu');
  const channel = 'air';
  audio.playMusic('fight', { channel });
  assert.equal(levels()[0], 0.5);
  assert.deepEqual([events[0].channel, events[0].track], ['air', 'fight']);
  assert.deepEqual(
    [channel, { channel }, undefined].map((which) => audio.nowPlaying(which).track),
    ['fight', 'fight', ''],
  );
  const { tracks, channels } = audio.inspect();
  assert.equal(tracks[0].channel, 'air');
  const rules = [{ when: 'always', action: 'play calm', verdict: 'won', whyLost: '' }];
  assert.deepEqual(channels, [{ name: 'air', bus: 'voice', rules, overridden: true, secondsUntilChange: null }]);
  audio.stopMusic({ channel });
  assert.equal(levels()[0], 0);
  audio.releaseMusic({ channel });
  assert.equal(levels()[0], 0.25);
  audio.playMusic('both', { channel });
  audio.skip({ channel });
  assert.equal(levels()[0], 0.5);
  assert.deepEqual(problems, []);
});

test('facts of every type choose the rule', async () => {
  const { audio, levels } = await offline();
  const facts = { room: '戦い', health: 0.2, armed: true };
  audio.onScreenChanged('höhle', { ...facts, shield: 1 });
  assert.equal(levels()[0], 0.25);
  audio.setFacts({ shield: undefined });
  assert.equal(levels()[0], 0.5);
  assert.deepEqual(audio.inspect().facts, { ...facts, screen: 'höhle' });
});

test('nowPlaying and events carry every field', async () => {
  const { audio, play, events } = await offline();
  audio.onScreenChanged('höhle');
  assert.equal(placeAt(play(1.75), DELAY_FRAMES + 1000), 1000);
  assert.deepEqual(audio.nowPlaying(), {
    track: 'calm',
    playlist: 'both',
    chosenBy: 'rule',
    rule: 1,
    reason: 'screen=höhle',
    positionSeconds: 1.75,
    lengthSeconds: 3,
    loopStartSeconds: 0.01,
    loopEndSeconds: 2,
    bpm: 120,
    beatsPerBar: 3,
    beat: 3.5,
    paused: false,
    heldTrack: '',
    pendingTrack: '',
    state: 'playing',
  });
  const started = { type: 'trackStarted', frame: 0, track: 'calm', sound: '', rule: 1, bar: 0, beat: 0, channel: '' };
  assert.deepEqual(events[0], { ...started, marker: '', id: 0, reason: '' });
  const beats = events.filter(({ type }) => type === 'beat').map(({ frame, bar, beat }) => [frame / RATE, bar, beat]);
  assert.deepEqual(beats.slice(2), [
    [1, 0, 2],
    [1.5, 1, 0],
  ]);

  audio.onGamePaused();
  play(0.25);
  assert.deepEqual([audio.nowPlaying().paused, audio.nowPlaying().heldTrack], [true, 'calm']);
  audio.onGameResumed();
  assert.ok(!isSilent(play(0.1)));
});

test("each of a transition's fields takes effect", async () => {
  const { audio, play, levels, events } = await offline();
  const lastFrameOf = (type, track) => events.findLast((event) => event.type === type && event.track === track).frame;
  audio.playMusic('calm', { fadeInMs: 200 });
  assert.equal(levels()[0], Number((0.25 * Math.sin((Math.PI / 2) * ((4800 - DELAY_FRAMES) / 9600))).toFixed(3)));
  audio.playMusic('fight', { at: 'bar', fadeOutMs: 250, delayMs: 125 });
  play(1.9);
  assert.equal(lastFrameOf('trackStarted', 'fight'), 1.625 * RATE);
  assert.equal(lastFrameOf('trackStopped', 'calm'), 1.75 * RATE);
  audio.stopMusic({ fadeMs: 500 });
  play(1);
  assert.equal(lastFrameOf('trackStopped', 'fight'), 2.5 * RATE);
  audio.playMusic('calm', { via: 'fight' });
  play(1.1);
  assert.equal(lastFrameOf('trackStarted', 'calm'), 4 * RATE);
});

test('once, restart, acrossScreens, skip and releaseMusic take effect', async () => {
  const { audio, play, levels } = await offline();
  audio.playMusic('fight', { acrossScreens: true });
  audio.onScreenChanged('höhle');
  assert.equal(levels()[0], 0.5);
  audio.playMusic('fight', { restart: true, once: true });
  assert.equal(placeAt(play(0.5), -1), RATE / 2 - DELAY_FRAMES - 1);
  play(0.5);
  assert.equal(levels()[0], 0.25);
  audio.skip();
  assert.equal(levels()[0], 0.5);
  audio.stopMusic();
  assert.deepEqual(levels(), [0, 0]);
  audio.releaseMusic();
  assert.notEqual(levels()[0], 0);
});

test("a sound's options and its handle take effect", async () => {
  const { audio, play, levels } = await offline();
  const sound = audio.playSound('hum', { volume: 0.5, pan: -1, pitch: 0.5 });
  const [left, right] = levels();
  assert.ok(left >= 0.125 && right === 0);
  sound.setPan(0);
  sound.setVolume(2);
  assert.deepEqual(levels(), [0.5, 0.5]);
  play(1);
  assert.ok(sound.playing());
  sound.setPitch(8);
  play(0.1);
  assert.ok(!sound.playing());

  audio.playSound('hum').stop();
  assert.deepEqual(levels(), [0, 0]);
  audio.onScreenChanged('menu');
  audio.onButtonPressed();
  assert.deepEqual(levels(), [0.25, 0.25]);
  audio.stopSounds();
  assert.deepEqual(levels(), [0, 0]);
});

test('settings change only in what is given, and read back as written', async () => {
  const { audio, levels } = await offline({ settings: { masterVolume: 0.8, musicVolume: 0.65 } });
  audio.playSound('line');
  audio.previewSettings({ busVolumes: { voice: 0.5 }, muteWhenUnfocused: true, masterVolume: undefined });
  assert.deepEqual(levels(), [0.1, 0.1]);
  audio.applySettings();
  audio.previewSettings({ muted: true });
  assert.deepEqual(levels(), [0, 0]);
  audio.revertSettings();
  assert.deepEqual(audio.settings(), {
    masterVolume: 0.8,
    musicVolume: 0.65,
    soundEffectsVolume: 1,
    muted: false,
    muteWhenUnfocused: true,
    mono: false,
    busVolumes: { voice: 0.5 },
  });
  audio.onFocusChanged(false);
  assert.deepEqual(levels(), [0, 0]);
});

test('mono folds the output, and a key that is no setting is reported', async () => {
  const problems = [];
  const { audio, levels } = await offline({ onProblem: ({ message }) => problems.push(message) });
  audio.playSound('line', { pan: -1 });
  assert.deepEqual(levels(), [0.25, 0]);
  audio.previewSettings({ mono: true, mute: true });
  assert.deepEqual(levels(), [0.125, 0.125]);
  assert.deepEqual(problems, ['unknown setting "mute"; did you mean "muted"?']);
});

test('define takes an object or text, and reload reads again', async () => {
  const files = { ...FILES, 'new.wav': steady(1, 0.125, 0) };
  const { audio, levels } = await offline({ read: (path) => files[path] });
  audio.define({ tracks: { added: 'new.wav' } });
  audio.define('{"playlists": {"list": ["added"]}} // A comment.');
  audio.playMusic('list');
  assert.deepEqual(levels(), [0.125, 0]);
  files['new.wav'] = new Uint8Array(steady(1, 0.375, 0)).buffer;
  audio.reload();
  levels();
  assert.deepEqual(levels(), [0.375, 0]);
});

test('reloadFile reads only the file that it names', async () => {
  const files = { ...FILES };
  const asked = [];
  const { audio, levels } = await offline({ read: (path) => asked.push(path) && files[path] });
  audio.playMusic('fight');
  levels();
  asked.length = 0;
  files['fight.wav'] = steady(1, 0.375, 0);
  files['audio.json'] = Buffer.from(JSON.stringify({ ...BANK, musicLevel: 0.5 }));
  audio.reloadFile('fight.wav');
  levels();
  assert.deepEqual(levels(), [0.375, 0]);
  audio.reloadFile('audio.json');
  assert.deepEqual(levels(), [0.188, 0]);
  assert.deepEqual(asked, ['fight.wav', 'audio.json']);
});

test('the seed, the rate and the cache size are taken', async () => {
  const firstTrack = async (seed) => {
    const { audio } = await offline({ seed });
    audio.playMusic('any');
    audio.render(1);
    return audio.nowPlaying().track;
  };
  const seeds = [...Array(8).keys()];
  const tracks = await Promise.all(seeds.map(firstTrack));
  assert.equal(new Set(tracks).size, 2);
  assert.deepEqual(await Promise.all(seeds.map(firstTrack)), tracks);

  const { audio, play } = await offline({ sampleRate: 22050, trackCacheBytes: 0 });
  for (const track of ['calm', 'fight']) {
    audio.playMusic(track);
    play(0.1);
  }
  const { sampleRate, trackBytes } = audio.inspect();
  assert.deepEqual([sampleRate, trackBytes], [22050, FILES['fight.wav'].length]);
});

test('ready and preload resolve offline, with no update and no render', async () => {
  const { audio, events, problems } = await offline({ autoUpdate: false });
  assert.equal((await audio.ready).done, true);
  const steps = [];
  const bytes = FILES['calm.wav'].length + FILES['fight.wav'].length;
  const whole = { done: true, filesDone: 2, filesFailed: 0, filesExpected: 2, bytesDone: bytes, bytesExpected: bytes };
  assert.deepEqual(await audio.preload('both', { onProgress: (step) => steps.push(step) }), whole);
  assert.deepEqual(steps, [whole]);
  assert.deepEqual(audio.loading(new Set(['calm', 'fight'])), whole);
  assert.equal((await audio.preload([])).filesExpected, 0);
  await assert.rejects(audio.preload('calm', { signal: AbortSignal.abort() }), { name: 'AbortError' });
  audio.update();
  assert.deepEqual([events.map(({ type, track }) => `${type} ${track}`), problems], [['loaded both'], []]);
  audio.close();
  await audio.preload('calm');
});

test('a problem has its code, its name and its path, and nowPlaying tells a failure from silence', async () => {
  const { audio, problems } = await offline();
  assert.equal(audio.nowPlaying().state, 'silent');
  audio.define({ tracks: { gone: 'gone.wav' } });
  audio.playMusic('gone');
  assert.equal((await audio.preload('nobody')).done, true);
  audio.render(1);
  assert.equal(audio.nowPlaying().state, 'failed');
  assert.deepEqual(
    problems.map(({ code, name, path }) => [code, name, path]),
    [
      ['unreadableFile', 'gone', 'gone.wav'],
      ['unknownName', 'nobody', ''],
    ],
  );
});

test('soundCacheBytes decides whether a sound is kept decoded', async () => {
  // Only a brief sound is larger decoded than as a WAV of floats.
  const read = (path) => FILES[path === 'hum.wav' ? 'tick.wav' : path];
  const heldWith = async (soundCacheBytes) => (await offline({ soundCacheBytes, read })).audio.inspect().soundBytes;
  assert.ok((await heldWith(0)) < (await heldWith(undefined)));
});

test('a read that throws, gives text or gives a promise is reported with the file', async () => {
  const reads = [
    [() => JSON.parse('not JSON'), /^audio\.json: .*JSON/],
    [() => '{}', /^audio\.json: "read" must give an ArrayBuffer or a Uint8Array/],
    [async () => FILES['audio.json'], /^audio\.json: offline, "read" must answer at once/],
    [() => new Uint8Array(9 * 2 ** 20), /^audio\.json: it is larger than the limit of 8/],
  ];
  for (const [read, message] of reads) {
    const { audio, problems } = await offline({ read });
    audio.update();
    assert.deepEqual(
      problems.map(({ severity }) => severity),
      ['error'],
    );
    assert.match(problems[0].message, message);
  }
});

test('a callback may throw or close the service, and a closed service does nothing', async () => {
  const seen = [];
  const { audio, play } = await offline({
    autoUpdate: false,
    onEvent({ type }) {
      if (seen.push(type) === 1) throw new Error("the game's own");
      audio.close();
    },
  });
  audio.playMusic('calm');
  const sound = audio.playSound('hum');
  play(0.1);
  assert.deepEqual(seen, []);
  assert.throws(() => audio.update(), /the game's own/);
  assert.ok(!isSilent(play(0.1)));
  audio.update();
  assert.equal(seen.length, 2);

  audio.playMusic('fight');
  audio.close();
  assert.ok(isSilent(play(0.1)) && !sound.playing());
  assert.equal(audio.nowPlaying().track, '');
});

test('values of the wrong type change nothing, and do not throw', async () => {
  const { audio, play } = await offline();
  audio.playMusic('calm');
  for (const value of [undefined, null, NaN, -1, 'text', {}, []]) {
    audio.setFacts({ odd: value });
    audio.playSound(value, value);
    audio.playSound('hum', { volume: NaN, pitch: value, pan: value }).stop(value);
    audio.playMusic(value, value);
    audio.define(value);
    audio.restoreState(value);
    audio.setListener(value);
    audio.previewSettings(value);
  }
  audio.stopSounds();
  play(0.1);
  assertLevel(play(0.1).left, 0.25);
});

test('NaN and Infinity reach the core as they are', async () => {
  const { audio, levels, problems } = await offline();
  audio.playSound('hum', { volume: Infinity });
  audio.playSound('hum', { pan: NaN });
  assert.deepEqual(levels(), [0.25, 0.25]);
  assert.match(problems.map(({ message }) => message).join('\n'), /volume was .* not finite.*\n.*pan was not finite/);
});

test('an argument that throws when it is read throws from the call, and leaves the service whole', async () => {
  const { audio, levels } = await offline();
  const options = {
    get fadeMs() {
      throw new Error("the game's own");
    },
  };
  // Enough to use up the module's stack, if each exception unwound it.
  for (let count = 0; count < 5000; count++) assert.throws(() => audio.skip(options), /the game's own/);
  audio.playMusic('calm');
  assert.equal(levels()[0], 0.25);
});

test("the service and a sound's handle have the methods that the types declare, and no others", async () => {
  const types = readFileSync('platform-web/npm/index.d.ts', 'utf8');
  const member = /(?<=^ {2})\w+(?=\()|(?<=readonly )\w+/gm;
  const declaredIn = (name) => types.split(`export interface ${name} `)[1].split('\n}')[0].match(member);
  const { audio } = await offline();
  const declared = new Set([...declaredIn('AudioService'), ...declaredIn('OfflineAudioService')]);
  assert.deepEqual(new Set(Object.keys(audio)), declared);
  assert.deepEqual(new Set(Object.keys(audio.playSound('hum'))), new Set(declaredIn('SoundHandle')));
});

test('under node, files come from the disk, and open runs silent', async (t) => {
  const folder = temporaryFolder(t);
  writeFiles(folder, { ...FILES, 'audio.json': JSON.stringify({ ...BANK, sounds: { hum: 'gone.wav' } }) });
  const problems = [];
  const options = { bank: pathToFileURL(`${folder}/audio.json`), onProblem: ({ message }) => problems.push(message) };
  const audio = await open({ ...options, settings: {} });
  await until('two problems', () => problems.length === 2);
  assert.equal(audio.status(), 'noDevice');
  assert.match(problems.join('\n'), /^no sound device.*\n.*gone\.wav: no such file$/);
  audio.close();
});

test('the types declare each call of the C++ service', () => {
  const header = readFileSync('src/segue/audio_service.hpp', 'utf8').split('class SEGUE_API AudioService')[1];
  const types = readFileSync('platform-web/npm/index.d.ts', 'utf8');
  const calls = Array.from(header.matchAll(/^ {2}(?:\[\[nodiscard]] )?\w+ ([a-z]\w+)\(/gm), ([, name]) => name);
  assert.ok(calls.length > 20);
  assert.deepEqual(
    calls.filter((name) => !types.includes(`  ${name}(`)),
    [],
  );
});
