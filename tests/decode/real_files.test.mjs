// Compares Segue's decoders with ffmpeg: on the fixtures, and on other people's files if SEGUE_TEST_AUDIO names them.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { newFolder } from '../examples/programs.mjs';

const audio = process.env.SEGUE_TEST_AUDIO;
const skip = !audio && 'SEGUE_TEST_AUDIO is not set';
const run = (program, args, input) => spawnSync(program, args, { input, maxBuffer: 1 << 28 });
const floats = (bytes) => new Float32Array(Uint8Array.from(bytes).buffer);

const BUILDS = {
  native: ['build/native/segue_decode_dump'],
  wasm: [process.execPath, 'build/web/segue_decode_dump.js'],
};

function decode(path, [program, ...words] = BUILDS.native) {
  const output = join(newFolder(), 'samples');
  const { status, stderr } = run(program, [...words, path, output]);
  if (status !== 0) return { refusal: String(stderr) };
  return { ...JSON.parse(String(stderr)), samples: floats(readFileSync(output)) };
}

/** Interleaved. ffmpeg's Vorbis and Opus decoders are its own, and share nothing with libvorbis and libopus. */
function decodeWithFfmpeg(path, filter = 'anull', input = undefined, decoder = []) {
  const words = ['-v', 'error', ...decoder, '-i', path, '-vn', '-af', filter, '-f', 'f32le', '-'];
  return floats(run('ffmpeg', words, input).stdout);
}

const ROUNDING = 1e-5;
const OPUS_ROUNDING = 1e-4;
const MIX_DOWN = `pan=stereo|FL=FL+${Math.SQRT1_2}*FC+${Math.SQRT1_2}*BL|FR=FR+${Math.SQRT1_2}*FC+${Math.SQRT1_2}*BR`;

/** Each file's length must be given, because ffmpeg's is no guide: it keeps the padding at the end of some. */
function assertSame({ refusal, samples, frames, channels }, reference, { frames: length, tolerance = ROUNDING }) {
  assert.equal(refusal, undefined);
  assert.equal(frames, length);
  // ffmpeg drops the last 128 frames of a Vorbis stream that has a single page of audio.
  const shared = Math.min(frames, reference.length / channels);
  assert.ok(shared >= frames - 128, `ffmpeg gave ${shared} frames, not ${frames}`);
  let worst = 0;
  for (let channel = 0; channel < channels; channel++) {
    for (let frame = 0; frame < shared; frame++) {
      worst = Math.max(worst, Math.abs(samples[channel * frames + frame] - reference[frame * channels + channel]));
    }
  }
  assert.ok(worst <= tolerance, `differs by ${worst}`);
}

// The lengths are those that make-fixtures.mjs encodes, except where a file can hold only whole blocks.
const fixtures = {
  'stereo.ogg': { frames: 33000 },
  // Here and there ffmpeg's decoder strays from libopus's, which is the reference. One frame out would be far more.
  'stereo.opus': { frames: 96100, tolerance: 0.002 },
  'one_page.opus': { frames: 700, tolerance: OPUS_ROUNDING },
  'surround.opus': { frames: 6000, tolerance: OPUS_ROUNDING, filter: MIX_DOWN },
  // The standard leaves the resampler of Opus's speech mode open, so this is compared with ffmpeg's use of libopus.
  'speech.opus': { frames: 48000, tolerance: OPUS_ROUNDING, decoder: ['-c:a', 'libopus'] },
  'stereo.flac': { frames: 33000, tolerance: 0 },
  'mono_24bit.flac': { frames: 5000, tolerance: 0 },
  'stereo.mp3': { frames: 44000 },
  'variable.mp3': { frames: 33000 },
  'mpeg2.mp3': { frames: 33000 },
  'mono_8k.mp3': { frames: 11000 },
  'untagged.mp3': { frames: 40 * 1152 },
  'u8.wav': { frames: 600, tolerance: 0 },
  'alaw.wav': { frames: 600, tolerance: 0 },
  's24le.wav': { frames: 600, tolerance: 0 },
  // ADPCM decoders round their predictions differently.
  'ms_adpcm.wav': { frames: 9 * 244, tolerance: 0.002 },
  'ima_adpcm.wav': { frames: 9 * 249, tolerance: 0.002 },
};
for (const [name, { filter, decoder, ...expected }] of Object.entries(fixtures)) {
  test(`the fixture ${name} decodes as in ffmpeg, natively and as WASM`, () => {
    const path = `tests/decode/fixtures/${name}`;
    const reference = decodeWithFfmpeg(path, filter, undefined, decoder);
    for (const build of Object.values(BUILDS)) assertSame(decode(path, build), reference, expected);
  });
}

/** The pitch in hertz of each stretch of 2,880 frames, which is a row of the tune. */
function pitchesOf(sampleAt, frames) {
  return Array.from({ length: Math.floor(frames / 2880) }, (_, row) => {
    const rises = [];
    for (let at = 2880 * row + 300; at < 2880 * row + 2700; at++) {
      if (sampleAt(at) <= 0 && sampleAt(at + 1) > 0) rises.push(at);
    }
    return (48000 * (rises.length - 1)) / (rises.at(-1) - rises[0]);
  });
}

// No two players of modules give the same samples, but they agree on the notes and on when those come.
for (const name of ['tune.mod', 'six_channels.mod', 'tune.xm', 'tune.s3m', 'tune.it']) {
  test(`the fixture ${name} plays as in libopenmpt, natively and as WASM`, () => {
    const path = `tests/decode/fixtures/${name}`;
    const { frames, samples } = decode(path);
    assert.deepEqual(decode(path, BUILDS.wasm).samples, samples);
    const seconds = run('ffprobe', ['-v', 'error', '-show_entries', 'format=duration', '-of', 'csv=p=0', path]).stdout;
    assert.equal(frames, Math.round(Number(seconds) * 48000));
    const reference = decodeWithFfmpeg(path);
    const expected = pitchesOf((frame) => reference[2 * frame], frames);
    pitchesOf((frame) => samples[frame], frames).forEach((hertz, row) => {
      assert.ok(Math.abs(hertz / expected[row] - 1) < 0.015, `${hertz} Hz, not ${expected[row]}, in row ${row}`);
    });
  });
}

// The lengths are those that the files' own headers and last pages give.
const realFiles = {
  'real/boss.ogg': { frames: 2614478, loop: [346557, 2614478] },
  'real/carrousel.ogg': { frames: 2233452, loop: [14227, 2233451] },
  'real/frozen_jam.ogg': { frames: 4559487 },
  'real/orbital_colossus.ogg': { frames: 6517760 },
  'real/rise_of_spirit.ogg': { frames: 3631213 },
  'real/click.ogg': { frames: 661 },
  'real/elementalgem.ogg': { frames: 198144 },
  'real/opengate.ogg': { frames: 49408 },
  'formats/surround_5_1_sines.ogg': { frames: 22050, filter: MIX_DOWN },
  'formats/opus_in_ogg.ogg': { frames: 24000, tolerance: OPUS_ROUNDING },
  'formats/skeleton_then_vorbis.ogg': { frames: 22050 },
  'formats/theora_then_vorbis.ogg': { frames: 96000 },
  'formats/loop_start_end_tiny_8k.ogg': { frames: 1000, loop: [100, 700] },
  'formats/loop_end_before_start.ogg': { frames: 1000, problems: 1 },
  'formats/mono_6000_negative_bitrate.ogg': { frames: 45981 },
  'formats/cover_art_small.ogg': { frames: 4410 },
  'formats/id3v2_prefix.ogg': { frames: 4410 },
  'formats/data_after_eos.ogg': { frames: 162496 },
  'formats/wav_24bit_extensible.wav': { frames: 1024, tolerance: 0 },
  'formats/wav_float32.wav': { frames: 800, tolerance: 0 },
  'formats/wav_ms_adpcm.wav': { frames: 532734, tolerance: 0.002 },
};
for (const [name, { loop, problems = 0, filter, ...expected }] of Object.entries(realFiles)) {
  test(`${name} decodes as in ffmpeg`, { skip }, () => {
    const decoded = decode(`${audio}/${name}`);
    assertSame(decoded, decodeWithFfmpeg(`${audio}/${name}`, filter), expected);
    assert.deepEqual(decoded.loop, loop ?? [0, decoded.frames]);
    assert.equal(decoded.problems, problems);
  });
}

test('formats/chain_same_format_8k.ogg plays both links', { skip }, () => {
  const path = `${audio}/formats/chain_same_format_8k.ogg`;
  const { frames, samples, problems } = decode(path);
  assert.deepEqual({ frames, problems }, { frames: 8096, problems: 0 });
  // ffmpeg does not trim a link's end within a chain, so it is given one at a time.
  const file = readFileSync(path);
  const secondLink = file.lastIndexOf('OggS\0\x02');
  const links = [
    [file.subarray(0, secondLink), samples.subarray(0, 4000), 4000],
    [file.subarray(secondLink), samples.subarray(4000), 4096],
  ];
  for (const [bytes, link, length] of links) {
    const decoded = { samples: link, frames: link.length, channels: 1 };
    assertSame(decoded, decodeWithFfmpeg('-', 'anull', bytes), { frames: length });
  }
});

// ffmpeg refuses some of these, so only their lengths and loops are known.
const reported = {
  'loop_begin.flac': { loop: [1000, 3000] },
  'rf64_with_real_sizes.wav': { frames: 480 },
  'block_align_0.wav': { frames: 200 },
  'rate_4143.wav': { frames: 400 },
  'vorbis_in_wav.wav': { frames: 4800 },
  'six_channels.mod': { frames: 368640 },
  'end_flag_on_two_pages.ogg': { frames: 48000 },
};
for (const [name, expected] of Object.entries(reported)) {
  test(`reported/${name} plays`, { skip }, () => {
    const decoded = decode(`${audio}/reported/${name}`);
    assert.equal(decoded.problems, 0, decoded.refusal);
    for (const [key, value] of Object.entries(expected)) assert.deepEqual(decoded[key], value);
  });
}

const refused = { 'zero_samples.ogg': /empty/, 'git_lfs_pointer.ogg': /Git LFS/ };
for (const [name, cause] of Object.entries(refused)) {
  test(`formats/${name} is refused`, { skip }, () => assert.match(decode(`${audio}/formats/${name}`).refusal, cause));
}
