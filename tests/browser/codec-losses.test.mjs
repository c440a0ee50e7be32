// Each browser gets a fetched codec into its worklet in a way of its own. These listen to the sound server.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

import { compressedIt } from '../decode/modules.mjs';
import { launchChromiumWithDevice, launchFirefox, launchWebKit, missingProgram, record } from './harness/index.mjs';
import { assertPlaysFile, codecsFetched, openGameWith } from './support/codecs.mjs';
import { openGame, SONG_SECONDS } from './support/game.mjs';
import { assertLosesNothing } from './support/losses.mjs';
import { assertUnbroken } from './support/signals.mjs';

const BROWSERS = {
  Chromium: [launchChromiumWithDevice, false],
  Firefox: [launchFirefox, missingProgram(['firefox-esr', 'firefox'], ['pulseaudio'])],
  WebKit: [launchWebKit, missingProgram(['WebKitWebDriver'], ['xvfb-run'], ['pulseaudio'])],
};

const encode = (options) =>
  execFileSync('ffmpeg', ['-v', 'error', '-f', 'lavfi', '-i', ...options.split(' '), '-ac', '2', '-t', '1', '-']);

// All are silent, or nearly, and so leave the menu's song to be judged. The Opus is as much work as any.
const files = {
  opus: encode('anoisesrc=r=48000:a=0.1 -bsf:a opus_metadata=gain=-32768 -f opus'),
  tracker: compressedIt({ sampleFrames: 2_000_000 }),
  mp3: encode('anullsrc=r=48000 -f mp3'),
  flac: encode('anullsrc=r=48000 -f flac'),
};
const tracks = {
  ...Object.fromEntries(Object.keys(files).map((name) => [name, name])),
  opus: { file: 'opus', loop: { start: 20000 }, layers: Array(3).fill({ file: 'opus', when: {} }) },
};

for (const [browserName, [launch, skip]] of Object.entries(BROWSERS)) {
  test(`in ${browserName}`, { skip }, async (suite) => {
    const browser = await launch();
    suite.after(() => browser.close());

    for (const name of ['stereo.opus', 'tune.it']) {
      await suite.test(`${name} plays`, async (t) => assertPlaysFile(await openGameWith(t, browser, name), name));
    }

    await suite.test('fetching codecs, and starting and looping their files, loses nothing', (t) =>
      assertLosesNothing(t, browser, async (scope) => {
        const game = await openGame(scope, browser, { files, bank: { tracks } });
        await game.playMenu();
        const act = async () => {
          for (const name of Object.keys(files)) {
            // The old song's fade is so slow that it plays on.
            await game.call('playMusic', name, { fadeOutMs: 3_600_000, fadeInMs: 0 });
            await game.waitForEvent('trackStarted', name);
          }
          await record(game.page, 1);
          assert.deepEqual(codecsFetched(game.site), Object.keys(files));
          await game.expectProblems();
        };
        return { game, act, assertWhole: (recording) => assertUnbroken(recording, SONG_SECONDS) };
      }),
    );
  });
}
