// What a build with no codec makes of each format.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { newFolder } from '../examples/programs.mjs';

const fixture = (name) => `tests/decode/fixtures/${name}`;

function decode(program, file) {
  const output = path.join(newFolder(), 'samples');
  const { status, stderr } = spawnSync(`build/native/${program}`, [file, output]);
  return { status, samples: status === 0 && fs.readFileSync(output), facts: `${stderr}` };
}

function assertSameWithoutCodecs(file, status) {
  const bare = decode('segue_decode_dump_without_codecs', file);
  assert.equal(bare.status, status, bare.facts);
  assert.deepEqual(bare, decode('segue_decode_dump', file));
}

for (const name of ['u8', 's16le', 's24le', 's32le', 'f32le', 'f64le', 'rf64', 'surround']) {
  test(`${name}.wav gives the same samples with no codec`, () => assertSameWithoutCodecs(fixture(`${name}.wav`), 0));
}

test('with no codec, a WAV file that is cut, unfinished or unplayable fares as it does with them', () => {
  const whole = fs.readFileSync(fixture('s24le.wav'));
  const data = whole.indexOf('data');
  const unfinished = Buffer.from(whole).fill(0xff, 4, 8).fill(0xff, data + 4, data + 8);
  const file = path.join(newFolder(), 'sound.wav');
  const cuts = [12, 30, data + 8].map((length) => [whole.subarray(0, length), 1]);
  for (const [bytes, status] of [...cuts, [whole.subarray(0, 1001), 0], [unfinished, 0]]) {
    fs.writeFileSync(file, bytes);
    assertSameWithoutCodecs(file, status);
  }
  for (const name of ['16_channels', 'yamaha']) assertSameWithoutCodecs(fixture(`refused_${name}.wav`), 1);
});

const FILES_OF_CODECS = {
  vorbis: ['stereo.ogg'],
  opus: ['stereo.opus'],
  tracker: ['tune.mod', 'tune.xm', 'tune.s3m', 'tune.it'],
  wav: ['alaw.wav', 'mulaw.wav', 'ima_adpcm.wav', 'ms_adpcm.wav'],
  flac: ['stereo.flac'],
  mp3: ['stereo.mp3', 'mp3_inside.wav'],
};
for (const [codec, names] of Object.entries(FILES_OF_CODECS)) {
  test(`without the codec ${codec}, its files are refused with a word on SEGUE_CODECS`, () => {
    for (const name of names) {
      const { status, facts } = decode('segue_decode_dump_without_codecs', fixture(name));
      assert.equal(status, 1, name);
      assert.ok(facts.endsWith(`build it with ${codec} in SEGUE_CODECS`), `${name}: ${facts}`);
    }
  });
}
