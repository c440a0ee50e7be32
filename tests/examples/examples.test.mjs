import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { assertPlays, newFolder, recordProgram, run } from './programs.mjs';

const example = (name) => path.resolve('build/native/examples', name);

for (const name of ['first_song', 'from_c', 'own_output']) {
  test(`${name} plays its song`, async () => {
    await assertPlays(await recordProgram(example(name)), 'menu_hearthlight');
  });
}

test('assets_from_archive plays from a zip, with no files beside it', async () => {
  const cwd = newFolder();
  const contents = ['audio.json', 'music', 'sounds'];
  run('cmake', ['-E', 'tar', 'cf', path.join(cwd, 'assets.zip'), '--format=zip', ...contents], { cwd: 'assets' });
  await assertPlays(await recordProgram(example('assets_from_archive'), ['assets.zip'], { cwd }), 'shop');
});

function amplitudeAt(hertz, samples, rate) {
  const step = (2 * Math.PI * hertz) / rate;
  const project = (wave) => samples.reduce((sum, sample, frame) => sum + sample * wave(step * frame), 0);
  return (2 * Math.hypot(project(Math.sin), project(Math.cos))) / samples.length;
}

test("join_sdl_mixer's own chunk and Segue's music sound together, at 44.1 kHz in 16 bits", async () => {
  const cwd = newFolder();
  fs.cpSync('examples/audio.json', path.join(cwd, 'examples/audio.json'));
  for (const [file, hertz] of Object.entries({ 'music/menu_hearthlight.ogg': 440, 'sounds/coins.ogg': 1000 })) {
    const tone = path.join(cwd, 'assets', file);
    fs.mkdirSync(path.dirname(tone), { recursive: true });
    run('ffmpeg', ['-f', 'lavfi', '-i', `aevalsrc=0.4*sin(2*PI*${hertz}*t):s=48000:d=1.9`, '-c:a', 'libvorbis', tone]);
  }
  const { rate, left } = await recordProgram(example('join_sdl_mixer'), [], { cwd, rate: 44100, is16Bit: true });
  const together = left.subarray(rate, 1.2 * rate);
  const [music, chunk] = [440, 1000].map((hertz) => amplitudeAt(hertz, together, rate));
  assert.ok(Math.abs(music - 0.2) < 0.02, `the music is at ${music}, not at the default musicLevel of its 0.4`);
  assert.ok(Math.abs(chunk - 0.4) < 0.04, `the chunk is at ${chunk}, not at its own 0.4`);
});
