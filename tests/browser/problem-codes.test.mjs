// The problems that the page's own script raises reach the game with the codes that the core has for them.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { launchChromium } from './harness/index.mjs';
import { browserFor, openGame } from './support/game.mjs';

const browser = await browserFor(after, launchChromium);

test('a bad option, a lesser output and settings that are not kept each have their code', async (t) => {
  const options = { audioSession: 'loud', useWorklet: false, game: '' };
  const beforeScripts = [() => (navigator.audioSession = { type: 'auto' })];
  const game = await openGame(t, browser, { build: 'npm', options, beforeScripts });
  await game.call('applySettings', { muted: true });
  const patterns = { badCall: /"audioSession"/, output: /"useWorklet"/, settings: /settings are not kept/ };
  await game.expectProblems(...Object.values(patterns));
  for (const { code, message } of await game.page.peek(() => window.problemDetails)) {
    assert.ok(patterns[code]?.test(message), `${code}: ${message}`);
  }
});
