// `segue play`, recorded through SDL's disk driver.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { test } from 'node:test';

import { until } from '../browser/harness/until.mjs';
import { level, NATIVE, NODE, Project, smallGame } from './project.mjs';

function startPlaying(t, project, args = [], driver = 'disk') {
  const recording = project.path('speakers.raw');
  const env = {
    ...process.env,
    SDL_AUDIODRIVER: driver,
    SDL_DISKAUDIOFILE: recording,
    XDG_DATA_HOME: project.path('home'),
  };
  const child = spawn(NATIVE[0], ['play', 'audio.json', ...args], { cwd: project.folder, env });
  t.after(() => child.kill('SIGKILL'));
  const player = {
    stdout: '',
    stderr: '',
    child,
    exitCode: once(child, 'close').then(([code]) => code),
    type: (line) => child.stdin.write(`${line}\n`),
    events: () =>
      player.stdout
        .split('\n')
        .filter(Boolean)
        .map(JSON.parse)
        .map(({ event, track, sound }) => `${event} ${track ?? sound}`),
    says: (pattern) => until(String(pattern), () => pattern.test(player.stderr)),
    /** Waits until the newest sample has this level. */
    sounds: (expected) =>
      until(`a level of ${expected}`, () => {
        const bytes = fs.existsSync(recording) ? fs.readFileSync(recording) : Buffer.alloc(0);
        return (
          bytes.length >= 8 && Math.abs(bytes.readFloatLE(bytes.length - (bytes.length % 8) - 8) - expected) < 0.002
        );
      }),
  };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (player[stream] += text));
  return player;
}

test('typed verbs are heard, and so are edits, but a broken edit leaves the last good bank', async (t) => {
  const project = new Project(smallGame());
  const player = startPlaying(t, project);
  player.type('screen menu');
  await player.sounds(0.125);

  project.write({ 'audio.json': smallGame({ musicLevel: 0.5 })['audio.json'] });
  await player.sounds(0.0625);
  await player.says(/The bank was updated/);

  project.write({ 'audio.json': '{"version": 1,}' });
  await player.says(/error: audio.json:1:14: a trailing comma/);
  player.type('scren battle');
  await player.says(/error: unknown verb "scren"; did you mean "screen"\?/);
  assert.deepEqual(player.events(), ['trackStarted menu']);

  player.type('screen battle');
  await player.sounds(0.125);
  project.write({ 'battle.wav': level(0.75) });
  await player.sounds(0.375);

  player.type('end');
  assert.equal(await player.exitCode, 1);
});

test('its events name a marker, and say why a sound finished', async (t) => {
  const tracks = { menu: { file: 'menu.wav', markers: { chorus: '0.1s' } }, battle: 'battle.wav' };
  const player = startPlaying(t, new Project(smallGame({ tracks })));
  player.type('screen menu');
  await until('the marker', () => player.stdout.includes('"track": "menu", "marker": "chorus"}'));
  player.type('sound click');
  await until("the click's end", () => player.stdout.includes('"sound": "click", "reason": "ended"}'));
});

test('a script plays to its end, and saves only to a file that it is given', async (t) => {
  const project = new Project({ ...smallGame(), 'script.txt': '0 apply musicVolume=0.5\n0.2 end' });
  assert.equal(await startPlaying(t, project, ['script.txt']).exitCode, 0);
  assert.ok(!project.list().includes('home'));
  assert.equal(await startPlaying(t, project, ['script.txt', '--settings', 'settings.json']).exitCode, 0);
  assert.equal(JSON.parse(project.read('settings.json')).musicVolume, 0.5);
});

test('a script with no end plays until Ctrl-C, and typing ends with the input', async (t) => {
  const project = new Project({ ...smallGame(), 'script.txt': '0 screen menu\n0.3 screen battle' });
  const scripted = startPlaying(t, project, ['script.txt']);
  await scripted.sounds(0.25);
  scripted.child.kill('SIGINT');
  assert.equal(await scripted.exitCode, 0);

  const typed = startPlaying(t, project);
  typed.child.stdin.end();
  assert.equal(await typed.exitCode, 0);
});

test('with no sound device it says so once and runs on, and under node it says that it cannot play', async (t) => {
  const player = startPlaying(t, new Project(smallGame()), [], 'none');
  await player.says(/sound device/);
  player.type('sound clik');
  await player.says(/unknown sound/);
  player.type('end');
  assert.equal(await player.exitCode, 1);
  assert.equal(player.stderr.match(/^(error|warning): .*sound device/gm).length, 1);
  const { status, stderr } = new Project(smallGame(), NODE).segue('play', 'audio.json');
  assert.equal(status, 1);
  assert.match(stderr, /^error: this build of segue has no sound output.*\n$/);
});
