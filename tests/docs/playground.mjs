// A folder in which a page's banks, scripts and commands can be tried.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import Ajv from 'ajv';
import ts from 'typescript';

import { newFolder, run } from '../examples/programs.mjs';

/** JSON with comments. */
export function parseJson(text) {
  const { config, error } = ts.parseConfigFileTextToJson('snippet.json', text);
  assert.ok(!error, error?.messageText);
  return config;
}

const validate = new Ajv({ strict: false }).compile(JSON.parse(fs.readFileSync('schema/bank.schema.json', 'utf8')));

export function validateBank(bank) {
  assert.ok(validate(bank), JSON.stringify(validate.errors, null, 2));
}

const tones = newFolder();

/** A tone in the format that the file's name promises. */
function standIn(file, seconds) {
  const tone = path.join(tones, `${seconds}${path.extname(file)}`);
  if (!fs.existsSync(tone)) run('ffmpeg', ['-f', 'lavfi', '-i', `sine=400:r=48000:d=${seconds}`, tone]);
  return tone;
}

function addStandIns(folder, section, seconds) {
  for (const [, file] of JSON.stringify(section ?? {}).matchAll(/"([^"]+\.(?:ogg|mp3|wav|flac))"/g)) {
    const link = path.join(folder, file);
    fs.mkdirSync(path.dirname(link), { recursive: true });
    if (!fs.existsSync(link)) fs.symlinkSync(standIn(file, seconds), link);
  }
}

/** Holds `bank` as audio.json, with stand-ins for its files, or else the demo's; and `script` as script.txt. */
export function playground({ bank, script = '0 screen main_menu\n1 end\n' }) {
  const folder = newFolder();
  const link = (target) => fs.symlinkSync(path.resolve(target), path.join(folder, path.basename(target)));
  ['assets', 'build', 'examples', 'schema'].forEach(link);
  fs.writeFileSync(path.join(folder, 'script.txt'), script);
  if (bank) {
    fs.writeFileSync(path.join(folder, 'audio.json'), bank);
    const { tracks, sounds } = parseJson(bank);
    addStandIns(folder, tracks, 96);
    addStandIns(folder, sounds, 1);
  } else {
    ['assets/audio.json', 'assets/music', 'assets/sounds'].forEach(link);
  }
  return folder;
}
