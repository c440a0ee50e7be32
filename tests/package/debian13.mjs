// The README's commands, each in a bare Debian 13 of its own, and timed. scripts/test-packages runs this.
import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';

import { freePort } from '../browser/harness/index.mjs';
import { assertPlays, firstSoundIn } from '../examples/programs.mjs';
import { startInBareDebian } from './bare_debian.mjs';
import { assertUrlPlays, MENU_TRACKS, SONG } from './game.mjs';

const TEST_LIMIT_SECONDS = 20 * 60;
const RECORDING = '/tmp/output.raw';
const NO_DEVICES = `SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=${RECORDING} SDL_VIDEODRIVER=dummy`;
const limit = { timeout: 60 * 60 * 1000 };

const report = (t, seconds) => t.diagnostic(`cold time: ${Math.floor(seconds / 60)} min ${seconds % 60} s`);

async function assertCommandPlays(t, name, command, tracks) {
  const system = startInBareDebian(t, name, command);
  const heard = () => firstSoundIn(path.join(system.root, RECORDING));
  report(t, await system.secondsUntil(heard));
  await assertPlays(heard(), ...tracks);
}

test('"Your own song" builds and plays with only the packages that it names', limit, (t) => {
  const steps = `source tests/package/commands.sh
    sudo apt-get update
    install_packages < <(yes)
    cp -R examples/starter ~/game
    cp assets/music/${SONG}.ogg ~/game/assets/theme.ogg
    cd ~/game
    SEGUE=file://$HOME/segue build_fetched
    ${NO_DEVICES} build/my_game`;
  return assertCommandPlays(t, 'starter', steps, [SONG]);
});

test('scripts/run native plays', limit, (t) =>
  assertCommandPlays(t, 'run-native', `${NO_DEVICES} scripts/run native`, MENU_TRACKS),
);

test('scripts/run serves a demo that plays', limit, async (t) => {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/`;
  const system = startInBareDebian(t, 'run', `PORT=${port} scripts/run`);
  const answers = () => fetch(url, { method: 'HEAD' }).catch(() => false);
  report(t, await system.secondsUntil(() => system.log().includes(url) && answers()));
  await assertUrlPlays(t, url, MENU_TRACKS);
});

test('scripts/test passes within 20 minutes', limit, async (t) => {
  const system = startInBareDebian(t, 'test', 'scripts/test');
  const seconds = await system.secondsToSucceed();
  for (const line of system.log().trim().split('\n\n').slice(-2).join('\n').split('\n')) t.diagnostic(line);
  report(t, seconds);
  assert.ok(seconds <= TEST_LIMIT_SECONDS, `it took ${seconds} s`);
});
