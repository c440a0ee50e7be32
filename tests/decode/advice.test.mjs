// What Segue advises about a file is followed here, and must then help.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { newFolder, run } from '../examples/programs.mjs';
import { Project } from '../tool/project.mjs';

const fixture = (name) => fs.readFileSync(`tests/decode/fixtures/${name}`);

/** What `segue check` says of a track with these contents. */
function findingsFor(contents, keys = {}) {
  const bank = { version: 1, tracks: { song: { file: 'song', ...keys } } };
  return new Project({ song: contents, 'audio.json': bank }).segue('check', 'audio.json').stderr;
}

function encoded(options) {
  const file = path.join(newFolder(), 'file');
  run('ffmpeg', ['-f', 'lavfi', '-i', 'sine=d=0.5:r=48000', ...options.split(' '), file]);
  return fs.readFileSync(file);
}

const ENCODINGS = [
  ...['mp4', 'adts', 'webm', 'asf', 'aiff', 'caf', 'au', 'w64', 'wv', 'avi'].map((format) => `-f ${format}`),
  ...['libspeex -ar 16000', 'flac'].map((codec) => `-f ogg -c:a ${codec}`),
  ...['adpcm_yamaha', 'libgsm_ms -ar 8000', 'g726 -ar 8000', 'aac', 'wmav2', 'g722 -ar 16000', 'ac3', 'pcm_s64le'].map(
    (codec) => `-f wav -c:a ${codec}`,
  ),
];
for (const options of ENCODINGS) {
  test(`the command in the refusal of a file made with ${options} gives one that plays`, () => {
    const contents = encoded(options);
    const [, command] = findingsFor(contents).match(/convert it with `(.+)`/);
    const cwd = newFolder();
    fs.writeFileSync(path.join(cwd, 'FILE'), contents);
    run('sh', ['-c', command], { cwd });
    assert.doesNotMatch(findingsFor(fs.readFileSync(path.join(cwd, 'NEW.ogg'))), /error/);
  });
}

test('an MP3 that loops whole and has no record of its padding is warned of, and either cure works', () => {
  const warning = /^warning: .*song: the loop has a gap, .* encode it again from the original, or give it loop points/;
  assert.match(findingsFor(fixture('untagged.mp3')), warning);
  assert.doesNotMatch(findingsFor(fixture('untagged.mp3'), { loop: { start: 1105, end: 45105 } }), /gap/);
  assert.doesNotMatch(findingsFor(encoded('-f mp3')), /gap/);
});
