// A built bank's renders, compared with those of its masters.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from 'node:test';

import { run } from '../examples/programs.mjs';
import { build, chord, convert, filesIn, hear, master, sweep } from './masters.mjs';
import { BUILDS, decode, NATIVE, Project } from './project.mjs';

const decibels = (gain) => 20 * Math.log10(gain);
const projectOf = (bank, files, command) =>
  new Project({ 'audio.json': { version: 1, musicLevel: 1, ...bank }, ...files }, command);

/** In dBFS: how far any sample lies from the line through the two before it. A tick stands out by this measure. */
function sharpest(samples, fromSecond) {
  let largest = 0;
  for (let index = Math.round(fromSecond * 48000) * 2; index < samples.length; index++) {
    largest = Math.max(largest, Math.abs(samples[index] - 2 * samples[index - 2] + samples[index - 4]));
  }
  return decibels(largest);
}

/** In dB: the energy of the difference against that of the original, in the tenth of a second where it is worst. */
function worstError(original, built) {
  let worst = 0;
  for (let start = 0; start + 9600 <= original.length; start += 9600) {
    let [signal, error] = [9600 * 1e-4, 0];
    for (let index = start; index < start + 9600; index++) {
      signal += original[index] ** 2;
      error += (original[index] - built[index]) ** 2;
    }
    worst = Math.max(worst, error / signal);
  }
  return decibels(worst) / 2;
}

/** The same events within two frames, and the same sound. */
function assertPlaysTheSame(project, script) {
  const [original, built] = ['audio.json', 'built/audio.json'].map((bank) => hear(project, bank, script));
  const inOrder = ({ events }) =>
    events
      .map(({ frame, ...rest }) => [JSON.stringify(rest), frame])
      .sort((a, b) => a[0].localeCompare(b[0]) || a[1] - b[1]);
  const [expected, found] = [inOrder(original), inOrder(built)];
  assert.deepEqual(
    found.map(([what]) => what),
    expected.map(([what]) => what),
  );
  found.forEach(([what, frame], index) => assert.ok(Math.abs(frame - expected[index][1]) <= 2, `${what} at ${frame}`));
  const error = worstError(original.samples, built.samples);
  assert.ok(error < -15, `the renders differ by ${error} dB`);
  return original;
}

/** The chords themselves reach -60 dBFS. Coded with no care for its seams, a loop of them ticks at -40 or more. */
const TICK_DB = -54;

for (const [name, command] of BUILDS) {
  for (const codec of ['vorbis', 'opus']) {
    describe(`segue build --codec ${codec}, ${name}`, () => {
      test('seams stay clean: whole loops, intros, inner loops, joined tracks and looping sounds', (t) => {
        // At 48 kHz, this many frames come to a whole number and a half.
        const frames = 44100 + 17;
        const period = frames / 44100;
        const from = (frame, root) => (second, channel) => chord(period, root)(second + frame / 44100, channel);
        const bank = {
          tracks: {
            whole: 'whole.wav',
            mono: 'mono.wav',
            high: 'high.wav',
            intro: { intro: 'intro.wav', file: 'loop.wav' },
            inner: { file: 'long.wav', loop: { start: 9001, end: 9001 + frames } },
            tagged: 'tagged.wav',
            first: 'first.wav',
            second: 'second.wav',
          },
          playlists: { joined: { tracks: ['first', 'second'], order: 'sequence', advance: true } },
          sounds: { hum: { file: 'hum.wav', loop: true } },
        };
        const project = projectOf(
          bank,
          {
            'whole.wav': master(frames, from(0)),
            'mono.wav': master(48000, chord(1, 55), { rate: 48000, channels: 1, bits: 16 }),
            'high.wav': master(96001, chord(96001 / 96000), { rate: 96000, bits: 32 }),
            'intro.wav': master(20011, from(-20011, 80)),
            'loop.wav': master(frames, from(0, 80)),
            'long.wav': master(2 * frames, from(0)),
            'tagged.wav': master(frames + 5003, from(0), { loop: [5003, 5003 + frames] }),
            'first.wav': master(20000, from(0)),
            'second.wav': master(frames - 20000, from(20000)),
            'hum.wav': master(frames, from(0, 70)),
          },
          command,
        );
        build(project, '--codec', codec);
        project.build = NATIVE;
        const verbs = ['whole', 'mono', 'high', 'intro', 'inner', 'tagged', 'joined'].map((music) => `music ${music}`);
        const ticks = [...verbs, 'sound hum'].map((verb) => {
          const script = `0 ${verb}\n2.6 end`;
          assert.ok(sharpest(assertPlaysTheSame(project, script).samples, 0.1) < TICK_DB, verb);
          return [verb, sharpest(hear(project, 'built/audio.json', script).samples, 0.1).toFixed(1)];
        });
        t.diagnostic(ticks.join('; '));
        assert.deepEqual(
          ticks.filter(([, level]) => level >= TICK_DB),
          [],
        );
      });

      test('points in every unit, and those of tags, land on the same moments, and stems stay together', () => {
        const stems = { file: 'a.wav', intro: 'intro.wav', layers: [{ file: 'b.flac', when: { danger: true } }] };
        const markers = { frames: 30001, seconds: '1.1s', beats: '5 beats', end: '2 bars' };
        const bank = {
          tracks: {
            bars: { ...stems, bpm: 277, firstBeat: 4411, loop: { start: '1 beat', end: '2 bars' }, markers },
            frames: { file: 'a.wav', loop: { start: 10007, end: 50021 } },
            tagged: 'tagged.wav',
            tail: { file: 'a.wav', entry: 8000, exit: '1.3s' },
          },
          sounds: { sting: { file: 'sting.wav', at: 'marker' } },
          soundDefaults: { entry: 6000 },
          transitions: [{ to: 'frames', enter: 20000, fadeMs: 0 }],
        };
        const tags = { loop: [11025, 55125], cues: [['chorus "é"', 22051]], bpm: 240 };
        const project = projectOf(
          bank,
          {
            'a.wav': master(88200, sweep(100)),
            'b.wav': master(88200, sweep(150), { channels: 1 }),
            'intro.wav': master(13001, sweep(60)),
            'tagged.wav': master(66150, sweep(100), tags),
            'sting.wav': master(11025, sweep(80)),
          },
          command,
        );
        convert(project, 'b.wav', 'b.flac');
        build(project, '--codec', codec);
        project.build = NATIVE;
        const heard = (script) => assertPlaysTheSame(project, script).events.map((each) => each.marker ?? each.event);
        const bars = heard('0 set danger=true\n0 music bars\n0.8 sound sting\n3.7 end');
        for (const expected of [...Object.keys(markers), 'bar', 'soundStarted']) assert.ok(bars.includes(expected));
        const tagged = heard('0 music tagged\n2.9 end');
        assert.equal(tagged.filter((each) => each === 'chorus "é"').length, 3);
        assert.ok(tagged.includes('beat'));
        heard('0 music frames\n2.5 end');
        heard('0 music tail\n3 end');
      });
    });
  }
}

describe('segue build', () => {
  test('another decoder finds the same frames, and the loop tags', () => {
    for (const [codec, file] of Object.entries({ vorbis: 'built/a.ogg', opus: 'built/a.opus' })) {
      const wav = master(50000, sweep(), { rate: 48000, loop: [100, 40000] });
      const project = projectOf({ tracks: { a: 'a.wav' } }, { 'a.wav': wav });
      build(project, '--codec', codec);
      const options = ['-Q', '-R', '-o', 'a.raw', file];
      if (codec === 'vorbis') run('oggdec', options, { cwd: project.folder });
      const raw = ['-f', 's16le', '-ac', '2', '-ar', '48000'];
      const samples = codec === 'vorbis' ? decode(project.path('a.raw'), raw) : decode(project.path(file));
      assert.equal(samples.length, 2 * 50000);
      assert.ok(worstError(decode(project.path('a.wav')), samples) < -15);
      assert.match(project.read(file), /LOOPSTART=100[^]{4}LOOPLENGTH=39900/);
    }
  });

  test('a track that cannot go to 48 kHz whole stays at its rate as Vorbis, and says why', () => {
    const bank = {
      tracks: { mixed: { intro: 'intro.ogg', file: 'a.wav' }, slow: 'slow.wav', fast: 'fast.wav' },
      transitions: [{ to: ['slow', 'fast'], enter: 8000 }],
    };
    const project = projectOf(bank, {
      'a.wav': master(44100, sweep()),
      'slow.wav': master(32000, sweep(), { rate: 32000 }),
      'fast.wav': master(48000, sweep(), { rate: 48000 }),
    });
    convert(project, 'a.wav', 'intro.ogg');
    const { status, stderr } = project.segue('build', '.', '-o', 'built', '--codec', 'opus');
    assert.equal(status, 0);
    assert.match(stderr, /^warning: tracks.mixed: it is Vorbis.* 44100 Hz, since intro.ogg is not encoded$/m);
    assert.match(stderr, /^warning: tracks.slow: it is Vorbis.* "enter" counts frames in tracks of several rates$/m);
    assert.deepEqual(filesIn(project, 'built'), ['a.ogg', 'audio.json', 'fast.opus', 'intro.ogg', 'slow.ogg']);
    for (const track of Object.keys(bank.tracks)) assertPlaysTheSame(project, `0 music ${track}\n1.6 end`);
  });

  test('the shortest files keep their length, and a loop of a few frames its samples', () => {
    const bank = { sounds: { one: 'one.wav', few: 'few.wav', buzz: { file: 'buzz.wav', loop: true } } };
    const files = { 'one.wav': master(1, () => 0.5), 'few.wav': master(147, sweep()), 'buzz.wav': master(99, sweep()) };
    for (const [codec, extension, frames] of [
      ['vorbis', 'ogg', 147],
      ['opus', 'opus', 160],
    ]) {
      const project = projectOf(bank, files);
      build(project, '--codec', codec);
      const lengthOf = (file) => JSON.parse(project.segue('check', `built/${file}`, '--json').stdout).tracks[0].frames;
      assert.deepEqual([lengthOf(`one.${extension}`), lengthOf(`few.${extension}`)], [1, frames]);
      assert.deepEqual(fs.readFileSync(project.path('built/buzz.wav')), files['buzz.wav']);
    }
  });

  test('cue points that share a name keep their moments, under names that are reported', () => {
    const cues = [1000, 20000, 30000].map((frame, index) => [index === 2 ? 'hit 2' : 'hit', frame]);
    const project = projectOf({ tracks: { a: 'a.wav' } }, { 'a.wav': master(44100, sweep(), { cues }) });
    assert.match(project.segue('build', '.', '-o', 'built').stderr, /^warning: .*"hit" becomes the marker "hit 3"/);
    const { markers } = JSON.parse(project.read('built/audio.json')).tracks.a;
    assert.deepEqual(markers, { hit: 1000, 'hit 3': 20000, 'hit 2': 30000 });
  });

  const skip = !process.env.SEGUE_TEST_AUDIO && 'SEGUE_TEST_AUDIO is not set';
  test('real music keeps its tagged loop, with no click that check can find', { skip }, () => {
    const project = projectOf({ tracks: { song: 'song.flac' } });
    const source = path.resolve(process.env.SEGUE_TEST_AUDIO, 'real/carrousel.ogg');
    convert(project, source, 'song.flac', '-metadata', 'LOOPSTART=14227', '-metadata', 'LOOPLENGTH=2219224');
    for (const [codec, expected] of Object.entries({ vorbis: [14227, 2233451], opus: [15485, 2430967] })) {
      build(project, '--codec', codec);
      const { findings, tracks } = JSON.parse(project.segue('check', 'built', '--json').stdout);
      assert.deepEqual([findings, tracks[0].loopStart, tracks[0].loopEnd], [[], ...expected]);
    }
  });
});
