import { after, describe, test } from 'node:test';

import { launchWebKit, missingProgram } from './harness/index.mjs';
import { coreCases } from './support/core-cases.mjs';
import { browserFor } from './support/game.mjs';

const skip = missingProgram(['WebKitWebDriver'], ['xvfb-run'], ['pulseaudio']);
const browser = skip || (await browserFor(after, launchWebKit));

describe('in WebKit', () => {
  for (const [name, run] of Object.entries(coreCases)) test(name, { skip }, (t) => run(t, browser));
});
