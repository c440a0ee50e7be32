// What only whole processes can show of settings.json: kills, a second game, and a disk with no room.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';

const saver = 'build/native/segue_test_saver';
const run = promisify(execFile);
const gamesOwn = { language: 'de', keys: { jump: 'Space' }, notes: 'x'.repeat(20_000) };

function settingsFile(t) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'segue-test-'));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  const file = path.join(folder, 'settings.json');
  fs.writeFileSync(file, JSON.stringify(gamesOwn));
  return file;
}

const read = (file) => JSON.parse(fs.readFileSync(file, 'utf8'));

test("1,000 kills during saves leave a whole file with the game's own keys", async (t) => {
  const lanes = 4;
  let killedMidWrite = 0;
  const volumes = new Set();
  const killAgainAndAgain = async (file) => {
    for (let kill = 0; kill < 1000 / lanes; kill++) {
      const game = spawn(saver, [file, 'music', '1000000'], { stdio: ['ignore', 'pipe', 'inherit'] });
      const exit = once(game, 'exit');
      await Promise.race([once(game.stdout, 'data'), exit]);
      await setTimeout(kill % 8);
      game.kill('SIGKILL');
      assert.deepEqual(await exit, [null, 'SIGKILL']);

      const { musicVolume, ...rest } = read(file);
      assert.deepEqual(rest, gamesOwn);
      volumes.add(musicVolume);
      const others = fs.readdirSync(path.dirname(file)).filter((name) => name !== 'settings.json');
      if (others.length > 0) {
        assert.deepEqual(others, ['settings.json.tmp']);
        killedMidWrite++;
      }
    }
  };
  await Promise.all(Array.from({ length: lanes }, () => killAgainAndAgain(settingsFile(t))));
  t.diagnostic(`${killedMidWrite} kills left the temporary file`);
  assert.ok(killedMidWrite > 0, 'some kills must fall within a write');
  assert.ok(volumes.size > 1, 'some saves must finish');
});

test("two games that save at once never lose each other's keys", async (t) => {
  const file = settingsFile(t);
  await Promise.all([run(saver, [file, 'music', '200']), run(saver, [file, 'effects', '200'])]);
  assert.deepEqual(read(file), { ...gamesOwn, musicVolume: 0.2, soundEffectsVolume: 0.2 });
});

test('a disk that fills up in mid-write leaves the old file, and is reported once', async (t) => {
  const file = settingsFile(t);
  const withSmallFiles = 'trap "" XFSZ; ulimit -f 8; exec "$@"';
  const { stderr } = await run('sh', ['-c', withSmallFiles, 'sh', saver, file, 'music', '1'], { env: { LC_ALL: 'C' } });
  assert.equal(stderr, `segue: error: ${file}: could not be saved: File too large\n`);
  assert.deepEqual(read(file), gamesOwn);
  assert.deepEqual(fs.readdirSync(path.dirname(file)), ['settings.json']);
});
