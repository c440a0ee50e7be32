// What the page fetches before its first sound, and in what order. Over a slow link these decide how soon that comes.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { until, waitForSound } from '../browser/harness/index.mjs';
import { gate } from '../browser/support/servers.mjs';
import { openWebPage } from './devices/page.mjs';
import { Player } from './player.mjs';

/** 5 s at 1.6 Mbit/s. */
const MOST_GZIPPED_BYTES = 1_000_000;

test('the page asks early for all that sound needs, once each, and that is little', async (context) => {
  const player = await Player.start(context, openWebPage);
  const { page, site } = player.device;
  const hold = (name) => {
    const held = gate();
    site.routes.set(`/games/demo/${name}`, () => held);
    return held;
  };
  const wasServed = (name) => site.requests.some(({ url }) => url.endsWith(`/${name}`));
  const [pageScript, gameScript] = [hold('page.js'), hold('segue-demo.js')];
  await page.goto('about:blank');
  site.requests.length = 0;
  await page.goto(`${site.url}games/demo/?fps=2`, { waitUntil: 'commit' });

  await until('the game and the imports, ahead of page.js', () => ['segue-demo.wasm', 'drops.js'].every(wasServed));
  pageScript.open();
  await until('the engine and the bank, ahead of the game', () => ['segue-engine.wasm', 'audio.json'].every(wasServed));
  gameScript.open();
  await player.wake();
  await waitForSound(page);

  const files = site.requests.map(({ file }) => file).filter((file) => !/\.(ogg|svg)$/.test(file));
  assert.deepEqual(files, [...new Set(files)]);
  const bytes = files.reduce((sum, file) => sum + gzipSync(fs.readFileSync(file)).length, 0);
  context.diagnostic(`${bytes} bytes gzipped`);
  assert.ok(bytes < MOST_GZIPPED_BYTES, `${bytes} bytes`);
});
