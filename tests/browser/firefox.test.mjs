import { after, describe, test } from 'node:test';

import { launchFirefox } from './harness/index.mjs';
import { coreCases } from './support/core-cases.mjs';
import { browserFor, openGame } from './support/game.mjs';

const browser = await browserFor(after, launchFirefox);

describe('in Firefox', () => {
  for (const [name, run] of Object.entries(coreCases)) test(name, (t) => run(t, browser));

  test('with no sound server, it says once that there is no device', async (t) => {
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
