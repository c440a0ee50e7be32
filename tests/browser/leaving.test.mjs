// WebKit freezes a page that the player leaves, and thaws it when they come back.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { launchWebKit, missingProgram, until } from './harness/index.mjs';
import { browserFor, LEVELS, openGame, PAGE_PATH } from './support/game.mjs';

const skip = missingProgram(['WebKitWebDriver'], ['xvfb-run'], ['pulseaudio']);
const browser = skip || (await browserFor(after, launchWebKit));

/** Runs in the page. Each save's transaction stays open until the page is left. */
function holdSavesUntilLeaving() {
  let isHolding = true;
  addEventListener('pagehide', () => (isHolding = false));
  addEventListener('pageshow', ({ persisted }) => (window.wasThawed = persisted));
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...values) {
    const hold = () => isHolding && this.count().addEventListener('success', hold);
    window.isSaving = true;
    hold();
    return put.apply(this, values);
  };
}

/** Runs in a page of the game's origin. */
function readStoredVolume() {
  return new Promise((resolve) => {
    indexedDB.open('segue').onsuccess = ({ target: { result: database } }) => {
      const request = database.transaction('settings').objectStore('settings').get('test-game/settings.json');
      request.onsuccess = () => {
        database.close();
        resolve(JSON.parse(request.result).musicVolume);
      };
    };
  });
}

test('a save that is left halfway blocks no other page, and is made when the player returns', { skip }, async (t) => {
  const game = await openGame(t, browser);
  const { page } = game;
  const waitFor = (what, condition) => until(what, () => page.peek(condition).catch(() => false));
  await game.playMenu();
  await game.save({ musicVolume: 0.8 });
  await page.peek(holdSavesUntilLeaving);
  await game.call('applySettings', { musicVolume: 0.4 });
  await waitFor('the save to begin', () => window.isSaving);

  await page.goto(`${new URL(PAGE_PATH, game.site.url)}?elsewhere`);
  assert.equal(await page.peek(readStoredVolume), 0.8);
  await page.goBack();
  await waitFor('the very same page', () => window.wasThawed);

  await until('the save', async () => (await game.countEvents('settingsSaved')) === 2);
  assert.equal(await page.peek(readStoredVolume), 0.4);
  await game.unlock();
  await game.waitForLevel(0.4 * LEVELS.menu);
  await game.expectProblems();
});
