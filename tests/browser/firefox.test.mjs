import { after, describe, test } from 'node:test';

import { launchFirefox, missingProgram, until } from './harness/index.mjs';
import { coreCases } from './support/core-cases.mjs';
import { browserFor, openGame } from './support/game.mjs';

const skip = missingProgram(['firefox-esr', 'firefox'], ['pulseaudio']);
const browser = skip || (await browserFor(after, launchFirefox));

describe('in Firefox', () => {
  for (const [name, run] of Object.entries(coreCases)) test(name, { skip }, (t) => run(t, browser));

  test(
    'Segue never asks for the latency, which can hang the tab on Linux',
    { skip: skip || process.platform !== 'linux' },
    async (t) => {
      const forbid = () => {
        const fail = () => window.problems.push('asked for the latency');
        AudioContext.prototype.getOutputTimestamp = fail;
        Object.defineProperty(AudioContext.prototype, 'outputLatency', { get: fail });
      };
      const game = await openGame(t, browser, { beforeScripts: [forbid] });
      await game.playMenu();
      await until('the position to move', async () => (await game.call('nowPlaying')).positionSeconds > 0.1);
      await game.expectProblems();
    },
  );

  test('with no sound server, it says once that there is no device', { skip }, async (t) => {
    const deaf = await launchFirefox({ withDevice: false });
    try {
      const game = await openGame(t, deaf);
      await game.call('onScreenChanged', 'menu');
      await game.page.mouse.click(4, 4);
      await game.waitForStatus('noDevice');
      await game.expectProblems(/^error: no sound device/);
    } finally {
      t.after(() => deaf.close());
    }
  });
});
