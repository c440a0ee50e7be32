import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { BUILDS, Project, RATE, tone, wav } from './project.mjs';

for (const [name, build] of BUILDS) {
  function report(bank, files = {}) {
    const text = typeof bank === 'string' ? bank : { version: 1, ...bank };
    const project = new Project({ 'game/a.wav': tone(440, 4 * RATE), 'game/audio.json': text, ...files }, build);
    const { status, stdout, stderr } = project.segue('check', 'game/audio.json', '--json');
    assert.equal(stderr, '');
    return { status, ...JSON.parse(stdout) };
  }
  const places = ({ findings }) => findings.map(({ severity, at, path }) => [severity, at, path].join(' ').trim());

  describe(`segue check --json, ${name}`, () => {
    test('gives each track its points in frames, and only those that it has', () => {
      const points = { firstBeat: '0.5s', loop: { start: '1 bar', end: '2 bars' }, entry: 80, exit: '3s' };
      const boss = { intro: 'i.wav', file: 'a.wav', bpm: 180, beatsPerBar: 3, ...points, markers: { hit: '3 beats' } };
      const files = { 'game/i.wav': tone(440), 'game/quiet.wav': wav(RATE, () => 0) };
      const { status, findings, tracks } = report({ tracks: { boss, quiet: 'quiet.wav' } }, files);
      assert.deepEqual([status, findings], [0, []]);
      const { loudnessLufs, ...figures } = tracks[0];
      assert.ok(Math.abs(loudnessLufs + 12.7) < 0.5, String(loudnessLufs));
      assert.deepEqual(figures, {
        ...{ name: 'boss', frames: 40000, introFrames: 8000, sampleRate: RATE, channels: 1 },
        ...{ loopStart: 12000, loopEnd: 20000, entry: 80, exit: 24000 },
        ...{ firstBeat: 4000, bpm: 180, beatsPerBar: 3, markers: { hit: 12000 } },
      });
      assert.deepEqual(tracks[1], {
        ...{ name: 'quiet', frames: RATE, introFrames: 0, sampleRate: RATE, channels: 1 },
        ...{ loopStart: 0, loopEnd: RATE, entry: 0, loudnessLufs: null },
      });
    });

    test('points at the value that each finding concerns, whatever the names hold', () => {
      const result = report({
        tracks: {
          'a/b~: "é"': { file: 'a.wav', gaindb: 1, loop: { end: '9s' }, exit: '1 bar' },
          boss: { file: 'a.wav', bpm: 'fast', layers: [{ file: 'a.wav' }, { file: 'gone.wav' }] },
          'boss:2': { file: 'a.wav', loop: { end: 1005 } },
        },
        sounds: { click: 'a.wav' },
        rules: [{ play: 'boss' }, { play: 'bos' }, { play: 'a/b~: "é"' }, { play: 'boss:2' }],
        extra: true,
      });
      assert.equal(result.status, 1);
      assert.deepEqual(places(result), [
        'error /extra',
        'error /tracks/a~1b~0: "é"/gaindb',
        'error /tracks/boss/bpm',
        'warning /tracks/a~1b~0: "é"/exit',
        'warning /tracks/a~1b~0: "é"/loop',
        'error /tracks/boss/layers/1/file game/gone.wav',
        'warning /tracks/boss:2/loop game/a.wav',
        'error /rules/1/play',
        ...['error /rules/1', 'error /rules/2', 'error /rules/3'],
        'note /sounds/click',
      ]);
      assert.equal(result.findings[5].message, 'tracks.boss: game/gone.wav: no such file');
      assert.ok(result.findings.every((finding) => !('line' in finding)));
    });

    test('a syntax error has a line and a column, and a missing bank has neither', () => {
      assert.deepEqual(report('{\n  "version": 1,\n}'), {
        status: 1,
        findings: [{ severity: 'error', message: 'a trailing comma; remove it', at: '', line: 2, column: 15 }],
        tracks: [],
      });
      const { status, stdout } = new Project({}, build).segue('check', 'gone.json', '--json');
      assert.equal(status, 1);
      assert.deepEqual(JSON.parse(stdout).findings, [{ severity: 'error', message: 'no such file', at: '' }]);
    });
  });
}
