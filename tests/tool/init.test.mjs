import assert from 'node:assert/strict';
import fs from 'node:fs';
import { describe, test } from 'node:test';

import { parseJson, validateBank } from '../docs/playground.mjs';
import { build, chord, convert, hear, master } from './masters.mjs';
import { BUILDS, NATIVE, NODE, Project } from './project.mjs';

const lasting = (seconds, { period = seconds, ...options } = {}) =>
  master(Math.round(seconds * 8000), chord(period), { rate: 8000, channels: 1, bits: 16, ...options });
const all = (seconds, ...names) => Object.fromEntries(names.map((name) => [name, lasting(seconds)]));
const layers = (...files) => files.map((file) => ({ file }));

/** Gives the bank, which must be valid and pass check. */
function init(project) {
  const { status, stdout, stderr } = project.segue('init', '.');
  assert.equal(status, 0, stderr);
  const bank = parseJson(project.read('audio.json'));
  validateBank(bank);
  const checked = project.segue('check', '.');
  assert.equal(checked.status, 0, checked.stderr);
  return { ...bank, stdout, stderr };
}

for (const [name, command] of BUILDS) {
  describe(`segue init, ${name}`, () => {
    test("a composer's folder becomes a commented bank, and it says what it guessed", () => {
      const project = new Project(
        {
          'Music/Boss - Drums 120bpm.wav': lasting(10, { bits: 24 }),
          'Music/Boss - Strings 120bpm.WAV': lasting(10, { bits: 32, channels: 2 }),
          'Music/Boss - Full Mix 120bpm.wav': lasting(10),
          'Music/Forêt "noire".wav': lasting(12, { period: 9.6, bpm: 100, loop: [0, 76800], cues: [['dawn', 800]] }),
          ...all(1, 'Music/town_intro.wav', 'sfx/hit_01.wav', 'sfx/hit_02.wav', 'sfx/rain_loop.wav', 'click.wav'),
          ...all(9, 'Music/town_loop.wav', '.trash/old.wav', '__MACOSX/a.wav'),
          ...{ '.DS_Store': 'Bud1', 'Music/._town_loop.wav': '\0\x05\x16\x07', 'notes.txt': 'Hello' },
        },
        command,
      );
      const { tracks, sounds, stdout, stderr } = init(project);
      assert.deepEqual(tracks, {
        boss: { bpm: 120, layers: layers('Music/Boss - Drums 120bpm.wav', 'Music/Boss - Strings 120bpm.WAV') },
        forêt_noire: { file: 'Music/Forêt "noire".wav', bpm: 100 },
        town: { intro: 'Music/town_intro.wav', file: 'Music/town_loop.wav' },
      });
      assert.deepEqual(sounds, {
        click: { file: 'click.wav' },
        hit: { files: ['sfx/hit_01.wav', 'sfx/hit_02.wav'] },
        rain_loop: { file: 'sfx/rain_loop.wav', loop: true },
      });
      assert.equal(stderr, '');
      for (const line of [
        'track boss: 0:10.00, 2 layers of one length, 120 bpm from its name',
        'track forêt_noire: 0:12.00, 100 bpm from its tags, a loop from its tags, 1 marker from its tags',
        '  Music/town_intro.wav, then Music/town_loop.wav',
        'sound hit: 2 variations',
        'left out Music/Boss - Full Mix 120bpm.wav: it is taken for the mix of the stems beside it',
        'audio.json: 3 tracks, 3 sounds, and no rules yet',
      ]) {
        assert.ok(stdout.split('\n').includes(line), `${line}\n${stdout}`);
      }
      assert.match(project.read('audio.json'), /^ {4}\/\/ 2 variations\.\n {4}"hit": /m);
      assert.equal(project.segue('check', '.').stderr, '');
      assert.ok(hear(project, 'audio.json', '0 music boss\n1 end').events.some(({ event }) => event === 'bar'));
    });

    test('it never overwrites a bank, and names a folder that is none', () => {
      const project = new Project({ 'a/audio.json': 'mine', 'b/Audio.JSON': 'mine', 'c/a.wav': lasting(1) }, command);
      fs.symlinkSync('../gone.json', project.path('c/audio.json'));
      const taken = /a bank already/;
      const expected = { a: taken, b: taken, c: taken, d: /^error: d: no such folder/ };
      for (const [folder, pattern] of Object.entries({ ...expected, 'c/a.wav': /it is a file, not a folder/ })) {
        const { status, stderr } = project.segue('init', folder);
        assert.match(stderr, pattern);
        assert.equal(status, 1);
      }
      assert.deepEqual([project.read('a/audio.json'), project.list()], ['mine', ['a', 'b', 'c']]);
      assert.equal(project.segue('init').status, 2);
    });

    test('check takes a folder, or one audio file of any size or name', () => {
      const big = master(25 * 48000, () => 0, { rate: 48000, bits: 32 });
      const tagged = lasting(4, { period: 2, bpm: 120, loop: [16000, 32000], cues: [['drop', 8000]] });
      const bank = { version: 1, tracks: { a: '../song' } };
      const banks = { 'game/music.json': bank, 'game/package.json': { version: '1' } };
      const project = new Project({ 'big.WAV': big, song: tagged, 'page.ogg': '<html>', ...banks }, command);
      const check = (path) => {
        const { status, stdout, stderr } = project.segue('check', path);
        return `${stdout}${stderr}exit ${status}`;
      };
      assert.match(check('game'), /^game\/music.json: 1 track, .* 0 errors, 0 warnings\nexit 0$/m);
      assert.equal(check('.'), 'error: .: there is no bank in that folder; `segue init` writes one\nexit 1');
      project.write({ 'game/more.json': bank });
      assert.match(check('game/'), /^error: game\/: there are several banks .*\nexit 1$/);

      assert.match(check('big.WAV'), /^length {2}0:25.00, 1200000 frames at 48000 Hz, stereo\n[^]*0 errors.*\nexit 0$/);
      assert.match(check('song'), /^loop {4}0:02.00 \(frame 16000\) to 0:04.00 \(frame 32000\)$/m);
      assert.match(check('song'), /^tempo {3}120.00 bpm, 1.00 bars in the loop\nmarker {2}"drop" at 0:01.00/m);
      assert.match(check('page.ogg'), /^error: page.ogg: it is an HTML page.*\nexit 1$/m);
    });
  });
}

describe('segue init', () => {
  test('stems join by their prefix or their folder, and pieces of one length stay apart', () => {
    const { tracks } = init(
      new Project({
        ...all(9, 'level_1_drums.wav', 'level_1_bass.wav', 'level_2_drums.wav', 'level_2_bass.wav'),
        ...all(10, 'music/menu.wav', 'music/map.wav', 'music/map_flute.wav', 'music/end_v1.wav', 'music/end_v2.wav'),
        ...all(11, 'Cave 90 BPM/Stems/01 Drips.wav', 'Cave 90 BPM/Stems/02 Drone.wav'),
        ...all(12, 'fight_low_loop.wav', 'fight_high_loop.wav'),
        ...all(3, 'fight_low_intro.wav', 'fight_high_intro.wav', 'Shop/Intro.wav', 'Shop/Loop.wav'),
        ...{ 'sea_a.wav': lasting(13), 'sea_b.wav': lasting(13, { loop: [0, 52000] }), 'sea_c.wav': lasting(14) },
      }),
    );
    const fight = (stem) => ({ intro: `fight_${stem}_intro.wav`, file: `fight_${stem}_loop.wav` });
    assert.deepEqual(tracks, {
      cave: { bpm: 90, layers: layers('Cave 90 BPM/Stems/01 Drips.wav', 'Cave 90 BPM/Stems/02 Drone.wav') },
      end_v1: { file: 'music/end_v1.wav' },
      end_v2: { file: 'music/end_v2.wav' },
      fight: { layers: [fight('high'), fight('low')] },
      level_1: { layers: layers('level_1_bass.wav', 'level_1_drums.wav') },
      level_2: { layers: layers('level_2_bass.wav', 'level_2_drums.wav') },
      map: { file: 'music/map.wav', layers: layers('music/map_flute.wav') },
      menu: { file: 'music/menu.wav' },
      sea: { layers: layers('sea_b.wav', 'sea_a.wav') },
      sea_c: { file: 'sea_c.wav' },
      shop: { intro: 'Shop/Intro.wav', file: 'Shop/Loop.wav' },
    });
  });

  test('a tempo comes from a name or from tags, in any format', () => {
    const names = { a: 'a_92.5bpm.wav', b: 'b (BPM 133).wav', '01_c': '01.c.140 Bpm.wav', d_9999bpm: 'd_9999bpm.wav' };
    const files = Object.values(names).map((file, index) => [file, lasting(9 + index)]);
    const project = new Project(Object.fromEntries(files));
    convert(project, names.a, 'e.flac', '-metadata', 'bpm=101');
    convert(project, names.a, 'f.mp3', '-metadata', 'TBPM=102');
    convert(project, names.a, 'g.ogg', '-metadata', 'TEMPO=103.5');
    const tempos = Object.entries(init(project).tracks).map(([name, { bpm }]) => [name, bpm]);
    const expected = { a: 92.5, b: 133, '01_c': 140, d_9999bpm: undefined, e: 101, f: 102, g: 103.5 };
    assert.deepEqual(Object.fromEntries(tempos), expected);
  });

  test('names that collide are told apart, and a compressed twin or a build is passed over', () => {
    const project = new Project({
      ...all(1, 'ui/click.wav', 'door/click.wav', 'Step.wav', 'step!.wav', 'coin.wav', 'coin2.wav', '!.wav'),
      ...all(9, 'a.wav', 'sfx/thunder.wav'),
    });
    convert(project, 'a.wav', 'a.ogg');
    fs.symlinkSync('..', project.path('ui/up'));
    const first = init(project);
    assert.deepEqual(first.tracks, { a: { file: 'a.wav' } });
    const names = Object.keys(first.sounds).filter((name) => !name.startsWith('test'));
    assert.deepEqual(names, ['coin', 'door_click', 'step', 'step_2', 'thunder', 'ui_click']);
    build(project);
    fs.rmSync(project.path('audio.json'));
    assert.deepEqual(init(project).sounds, first.sounds);
  });

  test('what cannot be played is left out with its cause, so the bank still passes', () => {
    const stems = Array.from({ length: 17 }, (_, index) => `big_part${index + 10}.wav`);
    const project = new Project({
      ...all(9, ...stems, 'odd\nname.wav', 'back\\slash.wav'),
      ...{ 'lfs.ogg': 'version https://git-lfs', 'nan.wav': master(9, () => NaN, { bits: 32 }) },
      ...{ 'x_intro.wav': lasting(1, { rate: 16000 }), 'x_loop.wav': lasting(10) },
    });
    convert(project, 'x_loop.wav', 'apple.aiff');
    const { tracks, sounds, stdout, stderr } = init(project);
    assert.deepEqual([Object.keys(tracks), Object.keys(sounds)], [['big', 'x_loop'], ['x_intro']]);
    assert.match(stdout, /^left out big_part26.wav: a track has at most 16 stems$/m);
    const causes = [/apple.aiff: left out: it is AIFF/, /slash.wav: .*rename it/, /Git LFS/, /damaged/, /odd name.wav/];
    assert.equal(stderr.trimEnd().split('\n').length, causes.length);
    for (const cause of causes) assert.match(stderr, cause);
  });

  test('an empty folder gets an empty bank', () => {
    const { tracks, stderr } = init(new Project());
    assert.deepEqual(tracks, {});
    assert.match(stderr, /^warning: \.: it has no audio/);
  });
});

test('the help lists what each build can run, and the desktop says where the studio is', () => {
  const listed = (command) => new Project({}, command).segue('--help').stdout.match(/(?<=^ {2})[a-z]+(?= {2})/gm);
  assert.deepEqual(listed(NATIVE), ['init', 'render', 'play', 'check', 'build', 'ids']);
  assert.deepEqual(listed(NODE), ['init', 'studio', 'render', 'check', 'build', 'ids']);
  const { status, stderr } = new Project().segue('studio', 'music', '--port', '80', '--no-open');
  assert.deepEqual([status, /npm package.* npx segue studio\n$/.test(stderr)], [1, true]);
});
