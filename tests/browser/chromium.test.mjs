import { after, describe, test } from 'node:test';

import { launchChromiumWithDevice } from './harness/index.mjs';
import { coreCases } from './support/core-cases.mjs';
import { browserFor } from './support/game.mjs';

const browser = await browserFor(after, launchChromiumWithDevice);

describe('in Chromium', () => {
  for (const [name, run] of Object.entries(coreCases)) test(name, (t) => run(t, browser));
});
