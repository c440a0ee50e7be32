import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from 'node:test';

import { run } from '../examples/programs.mjs';
import { assertFinds, check, rowOf } from './checking.mjs';
import { BUILDS, level, NATIVE, Project, RATE, smallGame, tone, wav } from './project.mjs';

for (const [name, build] of BUILDS) {
  describe(`segue check, ${name}`, () => {
    test('prints length, loop and loudness, and the gain that evens the tracks out', () => {
      // By EBU Tech 3341, a 1 kHz sine at -20 dBFS in both channels is -20 LUFS.
      const files = { 'a.wav': tone(1000, 96000, 0.1, 48000), 'b.wav': tone(1000, 96000, 0.2, 48000) };
      const tracks = { quiet: { file: 'a.wav', bpm: 240, loop: { start: '1s' } }, loud: { file: 'b.wav', gainDb: -1 } };
      const result = check({ tracks }, files, build);
      assertFinds(result, 0);
      assert.deepEqual(rowOf(result.stdout, 'quiet'), [
        ...['quiet', '0:02.00', '48000', '0:01.00 to 0:02.00', '1.00'],
        ...['-20.0', '-20.0', '0.0', '0.0'],
      ]);
      assert.deepEqual(rowOf(result.stdout, 'loud').slice(3), ['whole', '-', '-14.0', '-14.0', '-1.0', '-6.0']);
    });

    test('evens out the tracks of each channel among themselves', () => {
      const levels = { song: 0.4, wind: 0.01, rain: 0.02, hail: 0.04 };
      const names = Object.keys(levels);
      const files = Object.fromEntries(names.map((name) => [`${name}.wav`, tone(1000, 96000, levels[name], 48000)]));
      const bank = {
        tracks: Object.fromEntries(names.map((name) => [name, `${name}.wav`])),
        playlists: { weather: ['wind', 'rain', 'hail'] },
        rules: [{ play: 'song' }],
        channels: { air: { rules: [{ play: 'weather' }] } },
      };
      const { stdout } = check(bank, files, build);
      assert.deepEqual(names.map((name) => rowOf(stdout, name).at(-1)), ['0.0', '6.0', '0.0', '-6.0']);
      assert.match(stdout, /of the channel "air" to its median, -34.0 LUFS/);
    });

    test('a file that is missing, is not audio or is in the wrong letter case is an error', () => {
      const tracks = { gone: 'gone.ogg', page: 'page.ogg', upper: 'music/Song.WAV' };
      assertFinds(
        check(
          { tracks, sounds: { s: 'A.wav' } },
          { 'page.ogg': '<!DOCTYPE html><html>', 'Music/song.wav': tone(440) },
          build,
        ),
        1,
        /^error: tracks.gone: gone.ogg: no such file$/,
        /^error: tracks.page: page.ogg: .*HTML/,
        /^error: tracks.upper: music\/Song.WAV: wrong letter case.* the file is Music\/song.wav$/,
        /^error: sounds.s: A.wav: wrong letter case/,
      );
    });
  });
}

describe('segue check', () => {
  test('prints what is downloaded and what is held in memory', () => {
    // As 32-bit floats, the files have just over 40 kB and 4 MB. Decoded, the brief one has twice as much.
    const files = { 'short.wav': level(0.1, 10e3), 'long.wav': level(0.1, 1e6) };
    const sounds = { click: 'short.wav', bed: 'long.wav', line: { file: 'a.wav', load: 'onDemand' } };
    const { stdout } = check({ sounds }, { ...files, 'a.wav': files['short.wav'] });
    assert.match(stdout, /^Download: 4\.0 MB in 2 files with the bank, and 41 kB in 1 file on demand\.$/m);
    assert.match(
      stdout,
      /^Memory: about 4\.1 MB\. Decoded sounds take 8\d kB in 1 file, compressed ones 4\.0 MB in 1 file,/m,
    );
  });

  test('a bank that is missing or has a syntax error is one message', () => {
    const project = new Project({ 'audio.json': '{"version": 1\n "rules": []}' });
    for (const [bank, message] of [
      ['audio.json', 'audio.json:2:2: expected a comma or } before this text'],
      ['none.json', 'none.json: no such file'],
    ]) {
      const { status, stdout, stderr } = project.segue('check', bank);
      assert.deepEqual([status, stdout, stderr], [1, '', `error: ${message}\n`]);
    }
  });

  test('unknown keys and names are errors', () => {
    assertFinds(
      check({
        tracks: { boss: { file: 'a.wav', bmp: 90 } },
        rules: [{ play: 'boss', sound: 'roar' }],
        pause: { play: 'bos' },
      }),
      1,
      /^error:\d+:\d+: tracks.boss: unknown key "bmp"; did you mean "bpm"\?$/,
      /^error: rules\[0\].sound: unknown sound "roar"$/,
      /^error: pause.play: unknown track or playlist "bos"; did you mean "boss"\?$/,
    );
  });

  test('a rule is shadowed by one earlier rule, or by several between them', () => {
    const shadowed = (...whens) => check({ rules: whens.map((when) => ({ when })) });
    assertFinds(
      shadowed({ screen: 'battle' }, { screen: 'battle', room: 'elite' }),
      1,
      /^error: rules\[1\] \(screen=battle, room=elite\): never wins: it is shadowed by rules\[0\] \(screen=battle\); move it up$/,
    );
    assertFinds(
      shadowed({ a: 1 }, { b: 1 }, { a: 2 }, { a: [1, 2] }),
      1,
      /rules\[3\].* by rules\[0\] \(a=1\) and rules\[2\]/,
    );
    assertFinds(shadowed({ a: { max: 5 } }, { a: { min: 5 } }, { a: { min: 1, max: 9 } }), 1, /^error: rules\[2\]/);
    assertFinds(shadowed({ a: { max: 5 } }, { a: { min: 6 } }, { a: { min: 1, max: 9 } }), 0);
    assertFinds(shadowed({ a: true }, { a: false }, { a: null }, {}), 0);
  });

  test("a channel's rules are checked by themselves, and what they play and its bus count as used", () => {
    const bank = { buses: ['air'], tracks: { song: 'a.wav', birds: 'a.wav' }, rules: [{ play: 'song' }] };
    const withChannel = (ambience) => check({ ...bank, channels: { ambience } });
    assertFinds(withChannel({ bus: 'air', rules: [{ play: 'birds' }] }), 0);
    assertFinds(
      withChannel({ bus: 'aer', rules: [{ play: 'birds' }, { play: 'bird' }], transitions: [{}, {}] }),
      1,
      /^error: channels.ambience.bus: unknown bus "aer"; did you mean "air"\?$/,
      /^error: channels.ambience.rules\[1\].play: unknown track or playlist "bird"/,
      /^error: channels.ambience.rules\[1\] .*shadowed by channels.ambience.rules\[0\]/,
      /^warning: channels.ambience.transitions\[1\]: never applies/,
      /^warning: buses: "air" is unused/,
    );
  });

  test('stems of different lengths or rates are errors', () => {
    const layers = [{ file: 'short.wav' }, { file: 'fast.wav' }];
    assertFinds(
      check(
        { tracks: { t: { file: 'a.wav', layers } } },
        { 'short.wav': level(0, RATE - 1), 'fast.wav': tone(440, RATE, 0.1, 16000) },
      ),
      1,
      /stems of different lengths: short.wav has 7999 frames, and a.wav has 8000$/,
      /stems of different rates: fast.wav is 16000 Hz, and a.wav is 8000$/,
    );
  });

  test('damage in the middle of a file is an error', () => {
    const song = fs.readFileSync('assets/music/pause.ogg');
    song.fill(0, song.length >> 1, (song.length >> 1) + 5000);
    assertFinds(check({ tracks: { t: 'b.ogg' } }, { 'b.ogg': song }), 1, /^error: tracks.t: b.ogg: .*damaged/);
  });

  test('a seam that clicks is advice, unless an attack hides it or the file never loops', () => {
    const drum = wav(RATE, (frame) => 0.5 * Math.exp(-frame / 400) * Math.cos(frame * frame));
    const files = { 'cut.wav': tone(110.25), 'drum.wav': drum };
    const bank = {
      tracks: { cut: 'cut.wav', drum: 'drum.wav', bridge: 'cut.wav' },
      sounds: { once: 'cut.wav', rain: { file: 'cut.wav', loop: true } },
      transitions: [{ via: 'bridge' }],
    };
    assertFinds(
      check(bank, files),
      0,
      /^warning: tracks.cut: cut.wav: the loop's seam clicks: a jump of -1\d dBFS from frame 8000 back to 0$/,
      /^warning: sounds.rain: cut.wav: the loop's seam clicks/,
    );
  });

  test('a loop that is not whole bars, or ends past its file, is advice', () => {
    assertFinds(
      check({ tracks: { t: { file: 'a.wav', bpm: 250 }, u: { file: 'a.wav', loop: { end: '2s' } } } }),
      0,
      /^warning: tracks.t: the loop is not whole bars: it is 40 ms over 1 bar, which would end at frame 7680$/,
      /^warning: tracks.u: the loop's end is past the file's 8000 frames$/,
    );
  });

  test('unused music and buses and shadowed transitions are advice, and a sound left to code is no fault', () => {
    const { 'audio.json': bank, ...files } = smallGame({ buses: ['voice'], transitions: [{}, { to: 'battle' }] });
    bank.rules.pop();
    const result = check(bank, files);
    assertFinds(result, 0, /transitions\[1\]: never applies/, /tracks.battle: unused/, /buses: "voice" is unused/);
    assert.match(result.stdout, /code can play: click\.\n.*2 tracks, 1 sound, 1 rule: 0 errors, 3 warnings\n$/);
  });

  test("the demo's bank is clean", () => {
    assert.equal(run(NATIVE[0], ['check', 'assets/audio.json']).stderr, '');
  });

  test(
    'real music has the loudness that ffmpeg measures, and its one real click is found',
    { skip: !process.env.SEGUE_TEST_AUDIO },
    () => {
      const folder = path.resolve(process.env.SEGUE_TEST_AUDIO, 'real');
      const { stdout, stderr } = run(NATIVE[0], ['check', 'audio.json'], { cwd: folder });
      assert.match(stderr, /^warning: audio.json: tracks.boss: boss.ogg: the loop's seam clicks.* back to 346557\n$/);
      const log = run('ffmpeg', ['-i', 'carrousel.ogg', '-af', 'ebur128=framelog=verbose', '-f', 'null', '-'], {
        cwd: folder,
      });
      assert.ok(Math.abs(rowOf(stdout, 'carrousel')[5] - log.stderr.match(/I: +(\S+) LUFS/)[1]) < 0.15);
    },
  );
});
