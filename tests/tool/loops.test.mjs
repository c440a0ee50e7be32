// Renders compared with ffmpeg's decode of the same file, and with each other across platforms.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { run } from '../examples/programs.mjs';
import { BUILDS, decode, largestDifference, NATIVE, NODE, Project, wav } from './project.mjs';

const realMusic = path.resolve(process.env.SEGUE_TEST_AUDIO ?? '', 'real');
const skip = !process.env.SEGUE_TEST_AUDIO && 'SEGUE_TEST_AUDIO is not set';

/** Low enough for the limiter to stay out, and a power of two, so that it rounds nothing. */
const MUSIC_LEVEL = 0.5;
const bankOf = (song) => ({ version: 1, musicLevel: MUSIC_LEVEL, tracks: { song } });

/** The sample at each index of an endless playing of stereo `source`. */
const spliced = (source, start, end) => (index) =>
  MUSIC_LEVEL * source[index < 2 * end ? index : 2 * start + ((index - 2 * end) % (2 * (end - start)))];

test('boss.ogg through two loops is an independent decode, spliced at its loop tag', { skip }, async (t) => {
  const file = path.join(realMusic, 'boss.ogg');
  // ffmpeg's libvorbis wrapper gives clipped 16-bit samples; its own decoder, which shares no code, gives floats.
  const coarse = decode(file, ['-c:a', 'libvorbis']);
  const fine = decode(file, ['-c:a', 'vorbis']);
  const [start, end] = [346557, 2614478];
  assert.deepEqual([coarse.length, fine.length], [2 * end, 2 * end]);
  const frames = end + 2 * (end - start) + 44100;
  for (const [name, build, block] of [
    ...[1, 128, 441, 4096].map((size) => ['native', NATIVE, size]),
    ['node', NODE, 441],
  ]) {
    await t.test(`${name}, in blocks of ${block}`, () => {
      const project = new Project({ 'audio.json': bankOf(file) }, build);
      const { samples } = project.render(`0 music song\n${frames / 44100} end`, '--rate', 44100, '--block', block);
      fs.rmSync(project.path('out.wav'));
      assert.equal(samples.length, 2 * frames);
      const difference = largestDifference(samples, spliced(fine, start, end));
      t.diagnostic(`largest difference ${difference}`);
      assert.ok(difference <= 1e-6);
      const clipped = samples.map((sample) => Math.max(-MUSIC_LEVEL, Math.min(MUSIC_LEVEL, sample)));
      assert.ok(largestDifference(clipped, spliced(coarse, start, end)) <= (2 * MUSIC_LEVEL) / 32768);
    });
  }
});

test('a 44.1 kHz tone in two files, joined by via or advance at 48 kHz, has the samples of one file', { skip }, () => {
  const parts = ['first', 'second', 'whole'];
  const tracks = Object.fromEntries(parts.map((part) => [part, path.join(realMusic, `../reported/join_44k_${part}.wav`)]));
  const playlists = { both: { tracks: ['first', 'second'], order: 'sequence', advance: true } };
  for (const [, build] of BUILDS) {
    const project = new Project({ 'audio.json': { version: 1, tracks, playlists } }, build);
    const render = (call) => project.render(`0 music ${call}\n3 end`, '--rate', 48000);
    const whole = render('whole once=true');
    // What follows the last frame differs, and the resampler sees a little of that.
    const length = 2 * (whole.events.find(({ event }) => event === 'trackFinished').frame - 64);
    for (const call of ['both', 'second via=first']) {
      const { samples, events } = render(call);
      assert.ok(2 * events.find(({ track }) => track === 'second').frame < length);
      assert.equal(largestDifference(samples.subarray(0, length), (index) => whole.samples[index]), 0);
    }
  }
});

const TOUR = `0 screen main_menu
  1 button
  2.5 screen map
  4 screen battle room=final
  4.2 pause
  5.5 preview musicVolume=0.4
  6 resume
  6.5 revert
  7 sound victory volume=4 pitch=1.07 pan=0.3
  7.1 sound defeat volume=3 pitch=0.6
  8 screen battle room=elite health=0.2
  9 screen map
  10 skip
  11 screen victory
  13 end`;

for (const [name, bank, options] of [
  ['real music', path.join(realMusic, 'audio.json'), { skip }],
  ["the demo's bank", path.resolve('assets/audio.json'), {}],
]) {
  test(`native and node renders of ${name} give the same events, and samples within 1e-5`, options, (t) => {
    const [native, node] = [NATIVE, NODE].map((build) => {
      const project = new Project({ 'script.txt': TOUR }, build);
      const { status, stdout, stderr } = project.segue('render', bank, 'script.txt', '-o', 'out.wav', '--seed', 5);
      assert.deepEqual([status, stderr], [0, '']);
      return { stdout, samples: project.samples() };
    });
    assert.equal(node.stdout, native.stdout);
    assert.match(native.stdout, /trackHeld/);
    assert.deepEqual([native.samples.length, node.samples.length], [2 * 13 * 48000, 2 * 13 * 48000]);
    assert.ok(largestDifference(native.samples, () => 0) > 0.85, 'the limiter is part of the comparison');
    const difference = largestDifference(node.samples, (index) => native.samples[index]);
    t.diagnostic(`largest difference ${difference}`);
    assert.ok(difference <= 1e-5);
  });
}

// Not a whole number of MP3 or FLAC frames, and never silent, so that a gap or a slip shows.
const FRAMES = 30011;
const sweep = wav(FRAMES, (frame) => 0.4 * Math.cos(frame * (0.02 + frame * 2e-6)), 44100);

for (const [file, encoding] of Object.entries({
  'song.mp3': ['-c:a', 'libmp3lame', '-b:a', '192k'],
  'variable.mp3': ['-c:a', 'libmp3lame', '-q:a', '4'],
  'song.flac': ['-sample_fmt', 's16'],
  'song.wav': ['-c:a', 'pcm_s24le'],
})) {
  test(`${file} loops with no gap, whole and between loop points`, () => {
    const project = new Project({ 'source.wav': sweep });
    run('ffmpeg', ['-v', 'error', '-i', 'source.wav', '-ac', '2', ...encoding, file], { cwd: project.folder });
    const source = decode(project.path(file));
    assert.equal(source.length, 2 * FRAMES);
    for (const loop of [undefined, { start: 12345, end: 23456 }]) {
      project.write({ 'audio.json': bankOf({ file, loop }) });
      for (const [name, build] of BUILDS) {
        project.build = build;
        const { samples } = project.render('0 music song\n2.5 end', '--rate', 44100);
        assert.ok(largestDifference(samples, spliced(source, loop?.start ?? 0, loop?.end ?? FRAMES)) <= 1e-5, name);
      }
    }
  });
}
