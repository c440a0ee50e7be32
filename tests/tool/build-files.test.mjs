// What `segue build` writes, keeps and refuses to touch.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from 'node:test';

import { build, chord, convert, filesIn, master, sweep } from './masters.mjs';
import { BUILDS, NATIVE, Project } from './project.mjs';

const song = (root = 110) => master(22050, chord(0.5, root));
const noise = (frames) => master(frames, (second) => 0.3 * Math.sin(1e9 * second ** 2), { bits: 16 });
const bytesOf = (project, name) => fs.readFileSync(project.path(name));
const builtBank = (project) => JSON.parse(project.read('built/audio.json'));
const bankOf = (more) => ({ version: 1, ...more });

const game = (command) =>
  new Project(
    {
      'music/Menu Thème.WAV': song(),
      'music/boss.wav': song(150),
      'hit.wav': master(3000, sweep()),
      'audio.json': bankOf({
        tracks: { menu: 'music/Menu Thème.WAV', boss: 'music/boss.wav' },
        sounds: { hit: 'hit.wav' },
      }),
    },
    command,
  );

/** The build fails with this message, and no file of the project changes. */
function assertRefuses(project, pattern, ...args) {
  const everything = () =>
    filesIn(project, '.').map((name) => {
      const isLink = fs.lstatSync(project.path(name)).isSymbolicLink();
      return [name, isLink ? 'a link' : bytesOf(project, name)];
    });
  const before = everything();
  const { status, stderr } = project.segue('build', ...args);
  assert.match(stderr, pattern);
  assert.equal(status, 1);
  assert.deepEqual(everything(), before);
}

for (const [name, command] of BUILDS) {
  describe(`segue build, ${name}`, () => {
    test('it shows progress, ends with the sizes, and then redoes only what has changed', () => {
      const project = game(command);
      const lines = build(project).trimEnd().split('\n');
      assert.match(lines[0], /^\[1\/3\] music\/boss.ogg: \d+ kB, from 133 kB$/);
      assert.equal(lines[3], '3 files: 3 encoded, 0 copied, 0 unchanged.');
      const audio = ['hit.ogg', 'music/Menu Thème.ogg', 'music/boss.ogg'];
      assert.deepEqual(filesIn(project, 'built'), ['audio.json', ...audio]);
      const kilobytes = Math.ceil(Buffer.concat(audio.map((file) => bytesOf(project, `built/${file}`))).length / 1000);
      assert.equal(lines[4], `built/audio.json: ${kilobytes} kB of audio, from 283 kB.`);

      const inodes = () => filesIn(project, 'built').map((file) => fs.statSync(project.path(`built/${file}`)).ino);
      const before = inodes();
      project.write({ 'hit.wav': bytesOf(project, 'hit.wav') });
      assert.match(build(project), /^3 files: 0 encoded, 0 copied, 3 unchanged\.$/m);
      assert.deepEqual(inodes(), before);

      project.write({ 'music/boss.wav': noise(22050) });
      assert.match(build(project), /^\[1\/3\] music\/boss.ogg: .*\n3 files: 1 encoded/);
      fs.truncateSync(project.path('built/hit.ogg'), 100);
      assert.match(build(project), /^\[3\/3\] hit.ogg: .*\n3 files: 1 encoded/);
      const size = bytesOf(project, 'built/music/boss.ogg').length;
      assert.match(build(project, '--quality', '9.5'), /3 encoded/);
      assert.ok(bytesOf(project, 'built/music/boss.ogg').length > size);
    });

    test('--hash names each file by its content, and only files of its own are cleared away', () => {
      const project = game(command);
      build(project);
      const plain = bytesOf(project, 'built/hit.ogg');
      project.write({ 'built/music/notes.txt': 'mine', 'built/music/boss.ogg': 'edited' });
      const { stdout, stderr } = project.segue('build', '.', '-o', 'built', '--hash');
      assert.match(stdout, /1 encoded, 0 copied, 2 unchanged; 2 old files removed\./);
      assert.match(stderr, /^warning: built\/music\/boss.ogg: .*has changed since it was built, so it stays\n$/);
      const first = builtBank(project);
      assert.match(first.sounds.hit, /^hit\.[0-9a-f]{16}\.ogg$/);
      assert.deepEqual(bytesOf(project, `built/${first.sounds.hit}`), plain);

      project.write({ 'hit.wav': master(3000, sweep(300)) });
      build(project, '--hash');
      const { tracks, sounds } = builtBank(project);
      assert.deepEqual(tracks, first.tracks);
      assert.notEqual(sounds.hit, first.sounds.hit);
      const expected = ['audio.json', sounds.hit, tracks.menu, tracks.boss, 'music/boss.ogg', 'music/notes.txt'];
      assert.deepEqual(filesIn(project, 'built'), expected.sort());
      assert.equal(project.segue('check', 'built').status, 0);
    });

    test('compressed files are copied, URLs are left, and no name collides or leaves the folder', () => {
      const url = 'https://cdn.example/a.wav';
      const files = ['a.wav', 'a.ogg', 'A.flac', './a.wav', 'link.wav', '../a.wav', 'b.mp3', 'b.wav', url];
      const project = new Project({ 'game/a.wav': song(), 'a.wav': song(150) }, command);
      project.write({ 'game/my bank.json': bankOf({ sounds: { all: { files: [...files, project.path('a.wav')] } } }) });
      for (const file of ['a.ogg', 'A.flac', 'b.mp3']) convert(project, 'a.wav', `game/${file}`);
      convert(project, 'a.wav', 'game/b.wav', '-c:a', 'adpcm_ms');
      fs.symlinkSync('a.wav', project.path('game/link.wav'));
      const { status, stdout } = project.segue('build', 'game', '-o', 'deep/built');
      assert.equal(status, 0);
      assert.match(stdout, /^6 files: 3 encoded, 3 copied/m);
      const written = JSON.parse(project.read('deep/built/my bank.json')).sounds.all.files;
      const [wav, outside] = ['a-3.ogg', 'external/a.ogg'];
      assert.deepEqual(written, [wav, 'a.ogg', 'A-2.ogg', wav, wav, outside, 'b.mp3', 'b.wav', url, outside]);
      for (const file of ['a.ogg', 'b.mp3', 'b.wav']) {
        assert.deepEqual(bytesOf(project, `deep/built/${file}`), bytesOf(project, `game/${file}`));
      }
    });

    test("it never writes over a master, the bank or anyone else's file", () => {
      const project = game(command);
      fs.symlinkSync('.', project.path('here'));
      for (const folder of ['.', 'music/..', 'here']) {
        const { status, stderr } = project.segue('build', 'audio.json', '-o', folder);
        assert.deepEqual([status, /own folder/.test(stderr)], [1, true]);
      }
      fs.rmSync(project.path('here'));
      assertRefuses(project, /hit.wav: it is a file, not a folder/, 'audio.json', '-o', 'hit.wav');

      project.write({ 'theirs/hit.ogg': 'a master of another bank' });
      assertRefuses(project, /^error: theirs\/hit.ogg: no build wrote that file/, '.', '-o', 'theirs');

      build(project);
      fs.rmSync(project.path('built/hit.ogg'));
      fs.symlinkSync('../hit.wav', project.path('built/hit.ogg'));
      assertRefuses(project, /^error: built\/hit.ogg: the build reads that file/, '.', '-o', 'built');
      fs.rmSync(project.path('built/hit.ogg'));
      fs.symlinkSync('../theirs/hit.ogg', project.path('built/hit.ogg'));
      assertRefuses(project, /^error: built\/hit.ogg: .* through a symbolic link/, '.', '-o', 'built');

      // A file that a build wrote is a master too, once the bank names it.
      fs.rmSync(project.path('built/hit.ogg'));
      project.write({ 'audio.json': bankOf({ tracks: { a: 'built/music/boss.ogg', b: 'music/boss.wav' } }) });
      assertRefuses(project, /^error: built\/music\/boss.ogg: the build reads that file/, '.', '-o', 'built');
      project.write({ 'audio.json': bankOf({ tracks: { a: 'built/music/boss.ogg' } }) });
      build(project);
      assert.deepEqual(filesIn(project, 'built'), ['audio.json', 'built/music/boss.ogg', 'music/boss.ogg']);
    });
  });
}

describe('segue build', () => {
  test('the built bank means all that the source did', () => {
    const bank = bankOf({
      musicLevel: 0.3,
      tracks: {
        'a "b"\n\u009b': { file: 'a.wav', gainDb: -1.5, layers: [{ file: 'a.wav', when: { file: 'a.wav' } }] },
      },
      rules: [{ when: { room: [null, 'é', { min: 1e-7 }], file: 'a.wav' }, stop: true }],
      channels: { wind: { rules: [] } },
    });
    const text = `\ufeff// Mine.\n${JSON.stringify({ $schema: './bank.schema.json', ...bank })}`;
    const project = new Project({ 'a.wav': song(), 'audio.json': text });
    build(project);
    const [track] = Object.values(bank.tracks);
    track.file = track.layers[0].file = 'a.ogg';
    assert.deepEqual(builtBank(project), bank);
  });

  test('a mistake in the bank, a file or the options is named, and nothing is written', () => {
    const refuses = (bank, pattern) => {
      const files = { 'a.wav': song(), 'b.wav': master(9600, sweep(), { rate: 48000 }), 'page.wav': '<html>' };
      const project = new Project({ ...files, 'nan.wav': master(9, () => NaN, { bits: 32 }), 'audio.json': bank });
      assertRefuses(project, pattern, 'audio.json', '-o', 'built');
    };
    refuses('{"version": 1,}', /^error: audio.json:1:14: a trailing comma/);
    refuses(bankOf({ tracks: { a: { file: 'a.wav', gaindb: 1 } } }), /unknown key "gaindb"/);
    refuses(bankOf({ tracks: { a: 'a.wav', b: 'gone.wav', c: 'page.wav' } }), /gone.wav: no such.*\n.*page.wav.*HTML/);
    refuses(bankOf({ tracks: { a: { file: 'a.wav', intro: 'b.wav' } } }), /tracks.a: files of different rates/);
    refuses(bankOf({ sounds: { a: 'nan.wav' } }), /^error: nan.wav: it is damaged/);
    for (const options of [['--quality', '11'], ['--quality', 'nan'], ['--codec', 'mp3'], ['-o']]) {
      assert.equal(game().segue('build', 'audio.json', '-o', 'built', ...options).status, 2, options.join(' '));
    }
  });

  test('the output may be the current folder, around the source', () => {
    const project = new Project({ 'game/a.wav': song(), 'game/audio.json': bankOf({ tracks: { a: 'a.wav' } }) });
    assert.equal(project.segue('build', 'game', '-o', '.').status, 0);
    assert.deepEqual(project.list(), ['.segue-build', 'a.ogg', 'audio.json', 'game']);
  });

  test('a changed loop or intro redoes the files that it touches', () => {
    const project = new Project({ 'a.wav': song(), 'intro.wav': song(), 'b.wav': song(150) });
    const withTrack = (more) => {
      const tracks = { a: { intro: 'intro.wav', file: 'a.wav', ...more }, b: 'b.wav' };
      project.write({ 'audio.json': bankOf({ tracks }) });
      return [...build(project, '--codec', 'opus').matchAll(/^\[.*\] (\w+)/gm)].map(([, file]) => file);
    };
    assert.deepEqual(withTrack({}), ['intro', 'a', 'b']);
    assert.deepEqual(withTrack({ gainDb: -3 }), []);
    assert.deepEqual(withTrack({ loop: { start: 30000 } }), ['a']);
    project.write({ 'intro.wav': song(200) });
    assert.deepEqual(withTrack({ loop: { start: 30000 } }), ['intro', 'a']);
  });

  test('two banks share a folder, and a forged record removes nothing outside it', () => {
    const project = game();
    project.write({ 'more.json': bankOf({ sounds: { hit: 'hit.wav' } }) });
    build(project);
    assert.equal(project.segue('build', 'more.json', '-o', 'built').status, 0);
    assertRefuses(project, /the build of audio.json has another file/, 'more.json', '-o', 'built', '--quality', '1');

    fs.copyFileSync(project.path('built/hit.ogg'), project.path('outside.ogg'));
    const line = project.read('built/.segue-build').match(/^\["hit.ogg", "audio.json".*\n/m)[0];
    for (const target of ['../outside.ogg', project.path('outside.ogg')]) {
      fs.appendFileSync(project.path('built/.segue-build'), line.replace('hit.ogg', target));
    }
    project.write({ 'audio.json': bankOf({}) });
    build(project);
    const left = fs.readdirSync(project.path('built')).sort();
    assert.deepEqual(left, ['.segue-build', 'audio.json', 'hit.ogg', 'more.json']);
    assert.ok(fs.existsSync(project.path('outside.ogg')));
  });

  test('a build that is stopped leaves no half of a file, and the next goes on from there', async () => {
    const long = noise(60 * 44100);
    const bank = bankOf({ tracks: { a: 'a.wav', b: 'b.wav' } });
    const project = new Project({ 'a.wav': song(), 'b.wav': long, 'audio.json': bank });
    const child = spawn(NATIVE[0], ['build', '.', '-o', 'built'], { cwd: project.folder });
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    assert.deepEqual(await once(child, 'exit'), [1, null]);
    assert.deepEqual(filesIn(project, 'built'), ['a.ogg']);
    assert.match(build(project), /1 encoded, 0 copied, 1 unchanged/);
  });

  test("the npm package's command has the encoders, and what a page downloads does not", () => {
    const folder = path.resolve('build/web/npm');
    const project = new Project({ 'a_loop.wav': song(), 'a_intro.wav': song() }, [
      process.execPath,
      path.join(folder, 'npm/command.js'),
    ]);
    assert.equal(project.segue('init', '.').status, 0);
    build(project, '--codec', 'opus');
    assert.deepEqual(filesIn(project, 'built'), ['a_intro.opus', 'a_loop.opus', 'audio.json']);

    // These numbers start tables that only libvorbisenc and libopus's encoder have.
    const tables = [Float64Array.of(-0.1, 0, 0.1, 0.2, 0.3, 0.4), Int32Array.of(9000, 700, 9000, 700, 13500)];
    const has = (file) => tables.map((table) => fs.readFileSync(file).includes(Buffer.from(table.buffer)));
    assert.deepEqual(has(path.join(folder, 'command/segue.wasm')), [true, true]);
    for (const file of ['segue.wasm', 'segue-opus.wasm']) {
      assert.deepEqual(has(path.join(folder, 'npm', file)), [false, false], file);
    }
  });
});
