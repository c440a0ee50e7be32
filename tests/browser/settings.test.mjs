import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';

import { launchChromium, record, recordFrom, until } from './harness/index.mjs';
import { browserFor, LEVELS, openGame, serveGame } from './support/game.mjs';
import { assertLevel, isSilent } from './support/signals.mjs';
import { stall } from './support/stall.mjs';

const browser = await browserFor(after, launchChromium);
const KEY = 'test-game/settings.json';

/** Runs in the page. Gives what is stored under `key`, after storing `text` there if there is any. */
function accessStore({ key, text }) {
  return new Promise((resolve) => {
    indexedDB.open('segue').onsuccess = ({ target: { result: database } }) => {
      const store = database.transaction('settings', 'readwrite').objectStore('settings');
      if (text !== undefined) store.put(text, key);
      const request = store.get(key);
      store.transaction.oncomplete = () => resolve(request.result);
      database.close();
    };
  });
}

const stored = (game, key = KEY) => game.page.peek(accessStore, { key });

const waitForSaved = (game, name, value, key) =>
  until(`${name} to be saved`, async () => JSON.parse((await stored(game, key)) ?? '{}')[name] === value);

async function loadedGame(t, from, setUp) {
  const game = await openGame(t, from, setUp);
  await game.waitForStatus('waitingForGesture');
  return game;
}

async function reloadWith(game, text) {
  await game.page.peek(accessStore, { key: KEY, text });
  await game.reload();
  await game.waitForStatus('waitingForGesture');
}

/** Runs in the page. Once `sessionStorage.isSlow` is set, IndexedDB does not open until `releaseStorage`. */
function holdStorage() {
  if (!sessionStorage.isSlow) return;
  const open = indexedDB.open.bind(indexedDB);
  indexedDB.open = (name) => {
    const stand = {};
    window.releaseStorage = () => {
      indexedDB.open = open;
      const request = open(name);
      for (const handler of ['onupgradeneeded', 'onsuccess']) {
        request[handler] = () => Object.assign(stand, { result: request.result })[handler]();
      }
    };
    return stand;
  };
}

const settingsOnOpening = (game) => game.page.peek(() => window.settingsOnOpening);

describe('settings', { concurrency: 2 }, () => {
  for (const build of ['cpp', 'npm']) {
    test(`a form that is filled straight after opening has the saved values, and keeps them (${build})`, async (t) => {
      const game = await loadedGame(t, browser, { build, bank: { buses: ['voice'] } });
      await game.call('applySettings', { musicVolume: 0.3, muted: true, busVolumes: { voice: 0.6 } });
      await waitForSaved(game, 'muted', true);
      await game.reload();
      const form = await settingsOnOpening(game);
      assert.deepEqual([form.musicVolume, form.muted, form.busVolumes.voice], [0.3, true, 0.6]);

      await game.waitForStatus('waitingForGesture');
      await game.save({ ...form, masterVolume: 0.9 });
      const { masterVolume, musicVolume, muted, voiceVolume } = JSON.parse(await stored(game));
      assert.deepEqual([masterVolume, musicVolume, muted, voiceVolume], [0.9, 0.3, true, 0.6]);
      assert.equal(await game.countEvents('settingsChanged'), 0);
      await game.expectProblems();
    });

    test(`a default that is applied straight after opening is heard and saved (${build})`, async (t) => {
      const game = await loadedGame(t, browser, { build });
      await game.page.peek(accessStore, { key: KEY, text: '{"muted": true, "musicVolume": 0.2}' });
      await game.page.reload();
      await game.page.peek(async (options) => {
        await window.start(options);
        window.audio.applySettings({ muted: false, musicVolume: 1 });
      }, game.options);
      await game.waitForStatus('waitingForGesture');
      assert.equal((await game.call('settings')).muted, false);
      await game.playMenu();
      assert.deepEqual(JSON.parse(await stored(game)), { muted: false, musicVolume: 1 });
    });

    test(`what release 0.1.0 stored, with no copy in localStorage, opens whole (${build})`, async (t) => {
      const game = await loadedGame(t, browser, { build });
      await game.page.peek(() => (localStorage['segue/test-game/settings.json.unsaved'] = '{"masterVolume":0.5}'));
      await reloadWith(game, '{\n  "masterVolume": 1.0,\n  "musicVolume": 0.4,\n  "muteWhenUnfocused": true\n}\n');
      const { masterVolume, musicVolume, muteWhenUnfocused } = await game.call('settings');
      assert.deepEqual([masterVolume, musicVolume, muteWhenUnfocused], [0.5, 0.4, true]);
      await waitForSaved(game, 'masterVolume', 0.5);
      // Only the npm package can wait for IndexedDB. A C++ game is told when it has answered.
      if (build === 'npm') assert.equal((await settingsOnOpening(game)).musicVolume, 0.4);
      else await until('the event', () => game.countEvents('settingsChanged'));
      assert.equal(await game.countEvents('settingsChanged'), build === 'npm' ? 0 : 1);
    });

    test(`storage that answers late, as on a busy machine, is no problem (${build})`, async (t) => {
      const game = await loadedGame(t, browser, { build, beforeScripts: [holdStorage] });
      await game.call('applySettings', { musicVolume: 0.5 });
      await waitForSaved(game, 'musicVolume', 0.5);
      await game.page.peek(() => (sessionStorage.isSlow = true));
      await game.reload();
      await game.call('onScreenChanged', 'menu');
      await game.unlock();
      assertLevel((await game.firstSound(0.1)).left, LEVELS.menu / 2);
      await game.page.peek(() => window.releaseStorage());
      await game.save();
      await game.expectProblems();
    });

    test(`storage that answers late on a first visit, with no copy, is no problem (${build})`, async (t) => {
      const beforeScripts = [() => (sessionStorage.isSlow = true), holdStorage];
      const game = await openGame(t, browser, { build, beforeScripts });
      await game.playMenu();
      await game.page.peek(() => window.releaseStorage());
      await game.save({ muted: true });
      await game.expectProblems();
    });

    test(`Apply, then a reload in the same task, keeps them (${build})`, async (t) => {
      const game = await loadedGame(t, browser, { build });
      const reloaded = game.page.waitForEvent('load');
      await game.page.peek(() => {
        window.audio.applySettings({ masterVolume: 0.65, muteWhenUnfocused: true });
        location.reload();
      });
      await reloaded;
      await game.start();
      await game.waitForStatus('waitingForGesture');
      const { masterVolume, muteWhenUnfocused } = await game.call('settings');
      assert.deepEqual([masterVolume, muteWhenUnfocused], [0.65, true]);
    });
  }

  test('closing the service completes a save, with no localStorage to help', async (t) => {
    const forbid = () => Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('forbidden') });
    const game = await loadedGame(t, browser, { beforeScripts: [forbid] });
    await game.page.peek(() => {
      window.audio.applySettings({ musicVolume: 0.2 });
      window.audio.close();
    });
    await waitForSaved(game, 'musicVolume', 0.2);
  });

  test("two tabs keep each other's changes and the game's own keys, and two games share nothing", async (t) => {
    const profile = await browser.newContext();
    const site = await serveGame(t);
    const first = await loadedGame(t, profile, { site });
    await reloadWith(first, '{"language": "de", "musicVolume": 1}');
    const second = await loadedGame(t, profile, { site });
    const other = await loadedGame(t, profile, { site, options: { game: 'other-game' } });
    t.after(() => profile.close());

    await Promise.all([
      first.call('applySettings', { musicVolume: 0.2 }),
      second.call('applySettings', { soundEffectsVolume: 0.3 }),
      other.call('applySettings', { masterVolume: 0.4 }),
    ]);
    await waitForSaved(first, 'musicVolume', 0.2);
    await waitForSaved(first, 'soundEffectsVolume', 0.3);
    await waitForSaved(first, 'masterVolume', 0.4, 'other-game/settings.json');
    assert.deepEqual(JSON.parse(await stored(first)), { language: 'de', musicVolume: 0.2, soundEffectsVolume: 0.3 });
    assert.equal(JSON.parse(await stored(first, 'other-game/settings.json')).musicVolume, 1);
  });

  test("a slider that is dragged away and back is saved over another tab's value", async (t) => {
    const profile = await browser.newContext();
    const site = await serveGame(t);
    const first = await loadedGame(t, profile, { site });
    await reloadWith(first, '{"musicVolume": 0.5}');
    const second = await loadedGame(t, profile, { site, build: 'npm' });
    t.after(() => profile.close());

    await first.call('applySettings', { musicVolume: 0.82 });
    await waitForSaved(first, 'musicVolume', 0.82);
    await second.call('previewSettings', { musicVolume: 0.7 });
    await second.call('previewSettings', { musicVolume: 0.5 });
    await second.call('applySettings');
    await waitForSaved(first, 'musicVolume', 0.5);
  });

  test("a change that has been written is not written again over another tab's later one", async (t) => {
    const game = await loadedGame(t, browser);
    await game.page.peek(() => {
      // Another tab notes a change of its own while this one's is being written.
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...request) {
        IDBObjectStore.prototype.put = put;
        localStorage['segue/test-game/settings.json.unsaved'] = '{"musicVolume":0.82,"muted":true}';
        return put.apply(this, request);
      };
      window.audio.applySettings({ musicVolume: 0.82 });
    });
    await waitForSaved(game, 'musicVolume', 0.82);
    await game.page.peek(() => localStorage.removeItem('segue/test-game/settings.json.unsaved'));
    await game.page.peek(accessStore, { key: KEY, text: '{"musicVolume": 0.5, "muted": true}' });
    await game.call('applySettings', { masterVolume: 0.9 });
    await waitForSaved(game, 'masterVolume', 0.9);
    assert.equal(JSON.parse(await stored(game)).musicVolume, 0.5);
  });

  test('IndexedDB outweighs its copy, and a copy outlasts an IndexedDB that fails', async (t) => {
    const failIfAsked = () => sessionStorage.fails && Object.defineProperty(window, 'indexedDB', { value: undefined });
    const game = await loadedGame(t, browser, { beforeScripts: [failIfAsked] });
    await game.save({ musicVolume: 0.9 });
    await reloadWith(game, '{"musicVolume": 0.25}');
    assert.equal((await settingsOnOpening(game)).musicVolume, 0.9);
    await game.call('onScreenChanged', 'menu');
    await game.unlock();
    assertLevel((await game.firstSound(0.1)).left, LEVELS.menu / 4);
    assert.equal(await game.countEvents('settingsChanged'), 1);

    await game.page.peek(() => (sessionStorage.fails = true));
    await game.reload();
    await game.expectProblems(/it cannot be read .*; using its copy in localStorage$/);
    assert.equal((await game.call('settings')).musicVolume, 0.25);
  });

  const brokenStorage = {
    missing: [() => Object.defineProperty(window, 'indexedDB', { value: undefined }), /there is no IndexedDB/],
    throwing: [
      () => {
        IDBFactory.prototype.open = () => {
          throw new DOMException('access is denied', 'SecurityError');
        };
      },
      /access is denied/,
    ],
    'never answering': [() => (IDBFactory.prototype.open = () => ({})), /settings\.json.*default/],
  };
  for (const [state, [breakStorage, report]] of Object.entries(brokenStorage)) {
    test(`with IndexedDB ${state}, the defaults apply and that is reported`, async (t) => {
      const game = await openGame(t, browser, { beforeScripts: [breakStorage] });
      await game.playMenu();
      await game.expectProblems(report);
    });
  }

  test('a closed connection is reopened, and a failed save is reported and made good by the next', async (t) => {
    const keepConnections = () => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...request) {
        window.lastConnection = this;
        return transaction.apply(this, request);
      };
    };
    const game = await loadedGame(t, browser, { beforeScripts: [keepConnections] });
    await game.page.peek(() => window.lastConnection.close());
    await game.call('applySettings', { musicVolume: 0.2 });
    await waitForSaved(game, 'musicVolume', 0.2);

    await game.page.peek(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = () => {
        IDBObjectStore.prototype.put = put;
        throw new DOMException('the disk is full', 'QuotaExceededError');
      };
    });
    await game.call('applySettings', { musicVolume: 0.1 });
    await game.expectProblems(/^error: .*test-game\/settings\.json: it could not be saved \(the disk is full\)/);
    assert.equal(JSON.parse(await stored(game)).musicVolume, 0.2);
    assert.equal(await game.countEvents('settingsSaved'), 1);

    await game.call('applySettings', { muted: true });
    await waitForSaved(game, 'muted', true);
    assert.equal(JSON.parse(await stored(game)).musicVolume, 0.1);
  });

  test('damaged text is reported, the game starts, and only a save makes it the .bad copy', async (t) => {
    const game = await loadedGame(t, browser);
    for (const text of ['{"musicVolume": 0.', '\0\0\0\0\0\0\0\0']) {
      await reloadWith(game, text);
      await game.expectProblems(/test-game\/settings\.json/);
      assert.equal(await stored(game), text);
      assert.notEqual(await stored(game, `${KEY}.bad`), text);
      await game.save({ muted: true });
      assert.equal(await stored(game, `${KEY}.bad`), text);
      assert.equal(JSON.parse(await stored(game)).muted, true);
    }
    await reloadWith(game, '');
    await game.playMenu();
  });

  test('with a saved volume of 0 and slow storage, only zeros come out', async (t) => {
    // The 2 s after which the defaults apply must not pass on a slow machine.
    const slowTimers = () => {
      const { setInterval } = window;
      if (sessionStorage.isSlow) window.setInterval = (action, ms) => setInterval(action, ms < 100 ? ms : 20 * ms);
    };
    const game = await loadedGame(t, browser, { beforeScripts: [holdStorage, slowTimers] });
    await game.save({ masterVolume: 0 });
    await game.page.peek(() => {
      localStorage.clear();
      sessionStorage.isSlow = true;
    });
    await game.reload();
    await game.call('onScreenChanged', 'menu');
    await game.page.mouse.click(4, 4);
    await record(game.page, 0.5);
    await game.call('playSound', 'click');
    await game.page.peek(() => window.releaseStorage());
    await until('the menu to play', async () => (await game.call('nowPlaying')).track === 'menu');
    await record(game.page, 0.2);
    assert.ok(isSilent(await recordFrom(game.page, 0)));
    await game.call('previewSettings', { masterVolume: 1 });
    await game.waitForLevel(LEVELS.menu);
  });

  test('a game that blocks the page for 2.5 s as it starts still gets its saved volume', async (t) => {
    const game = await loadedGame(t, browser);
    await game.call('applySettings', { musicVolume: 0.5 });
    await game.page.reload();
    await game.page.peek(`(options) => window.start(options).then(() => (${stall})(2500))`, game.options);
    await game.call('onScreenChanged', 'menu');
    await game.unlock();
    assertLevel((await game.firstSound(0.1)).left, LEVELS.menu / 2);
    await game.expectProblems();
  });

  test('a game that keeps settings itself never touches the storage', async (t) => {
    const game = await openGame(t, browser, { options: { settings: { musicVolume: 0.5 } } });
    await game.call('onScreenChanged', 'menu');
    await game.unlock();
    assertLevel((await game.firstSound(0.1)).left, LEVELS.menu / 2);
    await game.call('applySettings', { musicVolume: 0.1 });
    assert.deepEqual(await game.page.peek(async () => [await indexedDB.databases(), localStorage.length]), [[], 0]);
  });

  test('a game with no name is told that its settings are not kept', async (t) => {
    const game = await loadedGame(t, browser, { options: { game: '' } });
    await game.call('applySettings', { musicVolume: 0.5 });
    await game.call('applySettings', { musicVolume: 0.6 });
    await game.expectProblems(/^warning: settings are not kept/);
  });
});
