// Keeps schema/bank.schema.json in step with the parser: both judge thousands of small edits of one bank.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import Ajv from 'ajv';

import { Project, RATE } from './project.mjs';

const schema = JSON.parse(fs.readFileSync('schema/bank.schema.json', 'utf8'));
const isValid = new Ajv({ strict: true }).compile(schema);

const layer = { file: 'a.wav', when: { health: { min: -1e16, max: 1e16 } }, fadeMs: 100 };
const curve = (value) => ({ fact: 'depth', curve: [[0, value]] });
const member = { play: 'full', weight: 6, repeat: 2 };
const mixKeys = { volume: 0.5, lowpassHz: 800, highpassHz: 80, reverb: 0.4, speed: 0.5, fadeMs: 9 };
const EVERY_KEY = {
  $schema: 'bank.schema.json',
  version: 1,
  musicLevel: 0.5,
  buses: ['voice', 'rain'],
  tracks: {
    short: 'a.wav',
    full: { file: 'a.wav', gainDb: -2, loop: { start: 0, end: '9s' }, bpm: 120, beatsPerBar: 3, firstBeat: 5 },
    stems: { layers: [{ ...layer, intro: 'a.wav', at: 'bar', volume: curve(1), gainDb: -3 }] },
    segment: { intro: 'a.wav', file: 'a.wav', entry: '1 beat', exit: '24 bars', markers: { chorus: '2s' } },
  },
  playlists: {
    few: ['short', { play: 'all' }],
    all: { tracks: ['full'], order: 'sequence', advance: true, remember: true, crossfadeMs: 9 },
    radio: { tracks: [member], order: 'random', avoidLast: 0, advance: true, gapMs: [1, 2] },
  },
  sounds: {
    click: 'a.wav',
    hit: { files: ['a.wav'], volume: 0.8, pitch: [0.9, 1.1], cooldownMs: 9, maxVoices: 4 },
    rain: { file: 'a.wav', duckDb: 6, loop: true, pausesWithGame: true, bus: 'rain', load: 'withBank' },
    sting: { file: 'a.wav', at: 'beat', entry: '0.1s', duckDb: { rain: 6 } },
    shot: { file: 'a.wav', group: 'guns', steal: 'none', range: [1, 9] },
  },
  groups: { steps: 2, guns: { maxVoices: 1, steal: 'quietest' } },
  mixes: [
    { when: { area: 'cave' }, bus: 'music', ...mixKeys },
    { bus: 'rain', lowpassHz: curve(800), highpassHz: curve(80), reverb: curve(1), speed: curve(2) },
  ],
  reverbSeconds: 2,
  soundDefaults: { volume: 0.5, pitch: [0.9, 1.1], maxVoices: 2, loop: false, bus: 'voice', load: 'onDemand' },
  rules: [{ when: { screen: ['a'] }, play: 'all', stop: false, sound: 'hit', minPlayMs: 9 }, { stop: true }],
  transitions: [{ from: ['all'], to: null, at: 'bar', fadeMs: 1, fadeOutMs: 1, fadeInMs: 1, delayMs: 1, via: 'short' }],
  channels: {
    air: { bus: 'rain', pausesWithGame: false, rules: [{ play: 'few' }], transitions: [{ fadeMs: 1 }] },
    sea: { transitions: [{ enter: 'chorus', curve: 'linear' }] },
  },
  pause: { play: 'short', hold: false, ...mixKeys },
  buttons: { sound: 'click', screens: ['a'] },
};

/** Faults that only the parser can see, since they compare two values. */
const BEYOND_A_SCHEMA = /must come after the loop's start|a track has this name too/;

/** Each value in `json`, with the keys that lead to it. */
function* walk(json, keys = []) {
  yield [keys, json];
  if (json === null || typeof json !== 'object') return;
  for (const [key, value] of Object.entries(json)) yield* walk(value, [...keys, key]);
}

const isObject = (value) => value?.constructor === Object;
const inSchema = (keyword) =>
  [...walk(schema)]
    .flatMap(([, value]) => (isObject(value) && value[keyword]) ?? [])
    .filter((found) => found !== false);
const schemaKeys = new Set(inSchema('properties').flatMap(Object.keys));

/** Every word in quotes in the parser's sources, so that a key which only the parser knows is tried too. */
const parserWords = fs
  .readdirSync('src/segue/bank')
  .flatMap((file) =>
    [...fs.readFileSync(`src/segue/bank/${file}`, 'utf8').matchAll(/"([$\w]+)"/g)].map(([, word]) => word),
  );

/** It holds only the section that is edited, since each is judged by itself. */
function edited(keys, value) {
  const bank = structuredClone({ version: 1, [keys[0]]: EVERY_KEY[keys[0]] });
  const parent = keys.slice(0, -1).reduce((json, key) => json[key], bank);
  if (value === undefined && Array.isArray(parent)) parent.splice(keys.at(-1), 1);
  else parent[keys.at(-1)] = value;
  return { what: `${keys.join('.')} = ${JSON.stringify(value)}`, json: JSON.stringify(bank) };
}

/** The parser's complaints about each edit. One render defines them all, and a line that fails marks each one's end. */
function complaintsAbout(edits) {
  const most = 4000; // More would pass the limit on a script's size.
  if (edits.length > most) return [...complaintsAbout(edits.slice(0, most)), ...complaintsAbout(edits.slice(most))];
  const lines = edits.map(
    ({ json }, index) => `${index / RATE} define ${json}\n${(index + 1) / RATE} stopSound mark\n`,
  );
  const { stderr } = new Project({ 'audio.json': { version: 1 } }).tryRender(`${lines.join('')}9 end`);
  const reports = stderr.split(/^error: script.txt:\d+: no earlier line.*$/m);
  assert.equal(reports.length, edits.length + 1, stderr.slice(0, 500));
  return reports.slice(0, -1).map((report) => report.match(/^error: define:1:\d+: .*/gm) ?? []);
}

function assertBothAgree(edits) {
  const complaints = complaintsAbout(edits);
  const disagreements = edits.flatMap(({ what, json }, index) => {
    const faults = complaints[index].filter((complaint) => !BEYOND_A_SCHEMA.test(complaint));
    return isValid(JSON.parse(json)) === (faults.length === 0)
      ? []
      : `${what}: ${faults[0] ?? 'only the schema refuses it'}`;
  });
  assert.deepEqual(disagreements, []);
}

test("the schema accepts the project's banks, and describes every key", () => {
  for (const bank of [EVERY_KEY, JSON.parse(fs.readFileSync('assets/audio.json', 'utf8'))]) {
    assert.ok(isValid(bank), JSON.stringify(isValid.errors));
  }
  assert.ok(!isValid({}));
  for (const [, { additionalProperties, properties }] of [...walk(schema)].filter(([, value]) => isObject(value))) {
    if (additionalProperties !== false) continue;
    for (const [key, { description, $ref }] of Object.entries(properties)) {
      // A key of `soundDefaults` has the description of the sound's.
      assert.ok(description || $ref === `#/definitions/sound/properties/${key}`, key);
    }
  }
});

test('the sample bank and docs/bank.md have every key of the schema', () => {
  const used = new Set([...walk(EVERY_KEY)].map(([keys]) => keys.at(-1)));
  const page = fs.readFileSync('docs/bank.md', 'utf8');
  assert.deepEqual(
    [...schemaKeys].filter((key) => !used.has(key) || !page.includes(`\`${key}\``)),
    [],
  );
});

test('the schema and the parser know the same keys in each place', () => {
  const words = [...new Set([...schemaKeys, ...parserWords])];
  const edits = [...walk(EVERY_KEY)]
    .filter(([, value]) => isObject(value))
    .flatMap(([keys]) => words.map((word) => ({ word, ...edited([...keys, word], 1) })));
  const complaints = complaintsAbout(edits);
  const everyError = new Ajv({ allErrors: true }).compile(schema);
  const disagreements = edits.filter(({ word, json }, index) => {
    everyError(JSON.parse(json));
    const schemaRefuses = (everyError.errors ?? []).some(({ params }) => params.additionalProperty === word);
    return schemaRefuses !== complaints[index].some((complaint) => complaint.includes(`unknown key "${word}"`));
  });
  assert.deepEqual(
    disagreements.map(({ what }) => what),
    [],
  );
});

test('the schema and the parser accept the same values in each place', () => {
  const limits = new Set([...inSchema('minimum'), ...inSchema('maximum')]);
  const values = [
    ...[...limits].flatMap((limit) => [limit, limit - 1, limit + 1, limit - 0.001, limit + 0.001]),
    ...inSchema('enum').flat(),
    ...[undefined, null, true, '', 'x', 'a\fb', '1.5s', '.5s', '1e2s', '-1s', '1,5s', '15'],
    ...['2 s', '1 bar', '2bars', '1.5 beats', '-1 bars', 'bars', '2 bats'],
    ...[[], [1], [1, 2], [1, 2, 3], ['x'], ['x', 'x'], [null], [[]], {}, { '': 'x' }],
  ];
  // A fragment may leave its version out.
  const edits = [...walk(EVERY_KEY)]
    .slice(1)
    .flatMap(([keys]) => [...new Set(values)].map((value) => edited(keys, value)))
    .filter(({ what }) => what !== 'version = undefined');
  assertBothAgree(edits);
});

test('the schema and the parser have the same limits on lists, and the same clashes', () => {
  const many = (count, item) => Array.from({ length: count }, (_, index) => item ?? `bus${index}`);
  assertBothAgree([
    ...[8, 9].map((count) => edited(['buses'], many(count))),
    ...[7, 8].map((count) => edited(['channels'], Object.fromEntries(many(count).map((name) => [name, {}])))),
    ...[15, 16, 17].flatMap((count) =>
      ['full', 'stems'].map((track) => edited(['tracks', track, 'layers'], many(count, layer))),
    ),
    edited(['sounds', 'hit', 'file'], 'a.wav'),
    edited(['rules', 1, 'play'], 'all'),
    ...[128, 129].map((count) =>
      edited(['tracks', 'segment', 'markers'], Object.fromEntries(many(count).map((name) => [name, 1]))),
    ),
    edited(['tracks', 'segment', 'markers', 'samePosition'], 1),
    edited(['tracks', 'stems', 'intro'], 'a.wav'),
    ...[0, 1, [0, 0], [0, 1]].map((gapMs) => edited(['playlists', 'all', 'gapMs'], gapMs)),
    ...[0, 1].map((crossfadeMs) => edited(['playlists', 'radio', 'crossfadeMs'], crossfadeMs)),
    edited(['sounds', 'sting', 'duckDb', 'master'], 1),
    ...Object.entries(EVERY_KEY.pause).map(([key, value]) => edited(['pause'], { [key]: value })),
  ]);
});
