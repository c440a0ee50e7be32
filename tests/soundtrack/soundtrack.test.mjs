// Measures the committed audio against the bank, the scores and the soundtrack's limits.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { test } from 'node:test';

import { seamStep } from '../../assets/scores/renderer/loop.mjs';
import { decode, measure, readLoopTags } from '../../assets/scores/renderer/programs.mjs';
import { proofread } from '../../assets/scores/renderer/proofread.mjs';
import { readScore, secondsOf } from '../../assets/scores/renderer/score.mjs';
import { framesIn, gainOf, RATE, rms, sum } from '../../assets/scores/renderer/signal.mjs';

const bank = JSON.parse(readFileSync('assets/audio.json', 'utf8'));
const tracks = Object.entries(bank.tracks);
const songs = tracks.filter(([, { bpm, exit }]) => bpm && !exit);
const beds = tracks.filter(([name]) => name.startsWith('ambience_'));
const filesIn = (folder) => readdirSync(`assets/${folder}`).map((file) => `assets/${folder}/${file}`);
const bytesIn = (folder) => filesIn(folder).reduce((total, file) => total + statSync(file).size, 0);
const decibels = (gain) => (20 * Math.log10(gain)).toFixed(1);

function assertSeamless(samples, loop) {
  assert.ok(2 * (loop.start + loop.length) <= samples.length, 'the loop ends inside the file');
  assert.ok(Math.max(Math.abs(samples[0]), Math.abs(samples[1])) < gainOf(-40), 'the first frame is near silence');

  const step = seamStep(samples, loop);
  assert.ok(step < gainOf(-40), `the seam adds a step of ${decibels(step)} dBFS`);

  // If the tail is carried over, what leads into the loop's start is what leads into its end.
  const leadInto = (frame) => samples.subarray(2 * (frame - framesIn(0.04)), 2 * frame);
  const [first, last] = [leadInto(loop.start), leadInto(loop.start + loop.length)];
  const difference = rms(first.map((sample, index) => sample - last[index]));
  assert.ok(difference < 0.5 * rms(first), `the seam's sides differ by ${decibels(difference / rms(first))} dB`);
  return step;
}

test('the tracks', async (suite) => {
  const loudnesses = [];
  for (const [name, track] of songs) {
    await suite.test(name, (t) => {
      const score = readScore(readFileSync(`assets/scores/music/${name}.score`, 'utf8'));
      const files = [track, ...(track.layers ?? [])].map(({ file }) => `assets/${file}`);
      const stems = files.map(decode);
      const loop = readLoopTags(files[0]);

      assert.deepEqual(proofread(score), []);
      assert.equal(Number((60 / (score.beatTicks * score.tickSeconds)).toFixed(6)), track.bpm);
      assert.equal(score.barTicks / score.beatTicks, track.beatsPerBar);
      const pickupBeats = score.restTicks && (score.barTicks - score.restTicks) / score.beatTicks;
      assert.equal(track.entry ?? '0 beats', `${pickupBeats} beats`, "the entry follows the score's pickup");
      const barSeconds = (60 * track.beatsPerBar) / track.bpm;
      const bars = Math.round(loop.length / RATE / barSeconds);
      assert.equal(loop.length, framesIn(bars * barSeconds), 'the loop is whole bars');
      assert.equal(loop.length, framesIn(secondsOf(score, score.form)), "the loop is the score's");
      assert.ok(loop.length >= 40 * RATE && loop.length <= 90 * RATE, 'the loop lasts 40 to 90 s');
      assert.equal(loop.start > 2 * barSeconds * RATE, name.includes('boss'), 'only the bosses have an intro');

      for (const [index, file] of files.entries()) {
        assert.equal(stems[index].length, stems[0].length, `${file} is as long as the base`);
        assert.deepEqual(readLoopTags(file), loop);
      }
      const step = Math.max(...stems.map((stem) => assertSeamless(stem, loop)));

      const mixes = stems.length > 1 ? [stems[0], sum(stems)] : stems;
      for (const { loudness, truePeak } of mixes.map((mix) => measure(mix, { truePeak: true }))) {
        t.diagnostic(`${name}: ${loudness} LUFS, ${truePeak} dBTP, seam ${decibels(step)} dBFS`);
        assert.ok(truePeak < -1, `the true peak is ${truePeak} dBTP`);
        loudnesses.push(loudness);
      }
    });
  }
  await suite.test('dungeon_boss_outro', (t) => {
    const { file, bpm, beatsPerBar } = bank.tracks.dungeon_boss_outro;
    const samples = decode(`assets/${file}`);
    const { loudness, truePeak } = measure(samples, { truePeak: true });
    t.diagnostic(`dungeon_boss_outro: ${loudness} LUFS, ${truePeak} dBTP`);
    assert.deepEqual([bpm, beatsPerBar], [bank.tracks.dungeon_boss.bpm, bank.tracks.dungeon_boss.beatsPerBar]);
    assert.ok(truePeak < -1, `the true peak is ${truePeak} dBTP`);
    assert.ok(rms(samples.subarray(-2 * framesIn(0.05))) < gainOf(-60), 'it dies away');
    loudnesses.push(loudness);
  });
  assert.deepEqual([songs.length, beds.length, tracks.length], [19, 5, 25]);
  assert.ok(Math.max(...loudnesses) - Math.min(...loudnesses) <= 4, `not within 4 LU: ${loudnesses.join(' ')}`);
});

test('every track and layer has a file of its own, and every file is used', () => {
  const named = Object.values(bank.tracks).flatMap((track) => [track, ...(track.layers ?? [])]);
  assert.deepEqual(named.map((entry) => `assets/${entry.file ?? entry}`).sort(), filesIn('music').sort());
});

test('each sound is audible and peaks under -1 dBFS', () => {
  for (const file of filesIn('sounds')) {
    const peak = decode(file).reduce((highest, sample) => Math.max(highest, Math.abs(sample)), 0);
    assert.ok(peak > gainOf(-24) && peak < gainOf(-1), `${file} peaks at ${decibels(peak)} dBFS`);
  }
});

test("each room's ambience loops without a seam, at one loudness", (t) => {
  for (const [name, file] of beds) {
    const samples = decode(`assets/${file}`);
    const step = assertSeamless(samples, readLoopTags(`assets/${file}`));
    const { loudness, truePeak } = measure(samples, { truePeak: true });
    t.diagnostic(`${name}: ${loudness} LUFS, ${truePeak} dBTP, seam ${decibels(step)} dBFS`);
    assert.ok(Math.abs(loudness + 33) < 1, `${name} is at ${loudness} LUFS`);
  }
});

test("the stinger's entry is its blow", () => {
  const { file, entry } = bank.sounds.killing_blow;
  const samples = decode(`assets/${file}`);
  const [blow, span] = [2 * framesIn(parseFloat(entry)), 2 * framesIn(0.03)];
  assert.ok(rms(samples.subarray(blow, blow + span)) > 3 * rms(samples.subarray(blow - span, blow)));
});

test('the sounds, which all load first, fit 600 kB, and all audio fits 14 MB', () => {
  assert.ok(bytesIn('sounds') <= 600_000);
  assert.ok(bytesIn('sounds') + bytesIn('music') <= 14_000_000);
});

const scoreWith = (lines) =>
  readScore(`meter: 3/4\ntempo: 4=60\nform: A\n[parts]\nflute: flute\nharp: harp\n[A]\nchords: C | G/B\n${lines}`);

test("a score's figures follow its chords, and its ties join notes", () => {
  const { notes } = scoreWith('harp: L:4 L5 1\nflute: E5:2 G5:4~ | G5:2.').form[0];
  const pitches = (part) => notes.get(part).map((note) => note.pitch);
  assert.deepEqual(pitches('harp'), [36, 43, 55, 47, 55, 55]);
  assert.deepEqual(pitches('flute'), [76, 79]);
});

test('a bar of the wrong length, a note out of range and a held clash are found', () => {
  assert.throws(() => scoreWith('flute: C5:2. | D5:2'), /A\/flute: bar 2 lasts 4 eighths, not 6/);
  assert.deepEqual(proofread(scoreWith('flute: F5:2. | G3\nharp: hold')), [
    'A bar 1: flute F5 clashes with harp E4',
    'A bar 2: flute G3 is out of range',
  ]);
});
