// A network that is slow or fails, and servers of every kind.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { after, describe, test } from 'node:test';

import { launchChromium, record, recordFrom, serve, until } from './harness/index.mjs';
import { ASSETS_PATH, browserFor, LEVELS, openGame, SCRIPT_PATH, serveGame, SONG_SECONDS } from './support/game.mjs';
import { gate, SERVERS, serveFile } from './support/servers.mjs';
import { assertLevel, assertUnbroken, counting, fromFirstSound, placeAt, RATE } from './support/signals.mjs';

const browser = await browserFor(after, launchChromium);

const OWN_FILES = {
  cpp: { module: `${SCRIPT_PATH}segue-engine.wasm`, worklet: `${SCRIPT_PATH}segue-worklet.js` },
  npm: { module: '/package/npm/segue.wasm', worklet: '/package/js/worklet.js' },
};

/** Runs in the page. While `window.isHurried`, the ticks that count a download's silence come ten times as fast. */
function installHurry() {
  const STALL_TICK_MS = 500;
  const { setInterval } = window;
  window.setInterval = (action, ms, ...values) => {
    let turns = 0;
    if (ms !== STALL_TICK_MS) return setInterval(action, ms, ...values);
    return setInterval(() => (++turns % 10 === 0 || window.isHurried) && action(), ms / 10);
  };
}

const hurry = (page, isHurried = true) => page.peek((value) => void (window.isHurried = value), isHurried);

function spoil(site, name, faults, kind) {
  return serveFile(site, ASSETS_PATH + name, readFileSync(path.join(site.assets, name)), kind, faults);
}

function spoilOwn(site, url, faults) {
  const file = url.replace(SCRIPT_PATH, 'build/web/tests/browser/game/').replace('/package', 'build/web/npm');
  const type = url.endsWith('.js') ? 'text/javascript' : 'application/wasm';
  return serveFile(site, url, readFileSync(file), { type }, faults);
}

/** The game's one problem is a delay of this file. */
async function expectDelay(game, urlPath, cause) {
  await game.expectProblems(cause);
  const [{ severity, code, path: url }] = await game.page.peek(() => window.problemDetails);
  assert.deepEqual([severity, code, new URL(url).pathname], ['warning', 'network', urlPath]);
}

async function otherOrigin(t) {
  const site = await serve({});
  t.after(() => site.close());
  return site;
}

describe('when the network fails', { concurrency: 3 }, () => {
  for (const [build, own] of Object.entries(OWN_FILES)) {
    test(`a song that hangs halfway is reported, and goes on with its next frame (${build})`, async (t) => {
      const site = await serveGame(t);
      const song = spoil(site, 'menu.wav', [{ stallAt: 0.4 }], { ranges: true });
      const game = await openGame(t, browser, { site, build, beforeScripts: [installHurry] });
      await game.playMenu();
      await game.waitForLevel(0);
      assert.equal((await game.call('nowPlaying')).state, 'loading');
      assert.equal((await game.call('loading')).done, false);
      await hurry(game.page);
      await expectDelay(game, `${ASSETS_PATH}menu.wav`, /nothing has arrived for 10 s/);
      await hurry(game.page, false);
      await game.waitForLevel(LEVELS.menu);
      assert.deepEqual([song.requests[0].isAborted, song.requests[1].status], [true, 206]);

      const heard = fromFirstSound(await recordFrom(game.page, 0));
      const places = Array.from(heard.left.keys())
        .filter((index) => heard.left[index] > LEVELS.menu / 100)
        .map((index) => placeAt(heard, index));
      const steps = places.slice(1).map((place, index) => place - places[index]);
      // The quietest ends of the two fades are left out.
      assert.ok(
        steps.every((step) => step > 0 && step < RATE / 100),
        `${[...new Set(steps)]}`,
      );
    });

    test(`the bank, a song and an effect each outlast a 503 (${build})`, async (t) => {
      const site = await serveGame(t);
      const bankIsBack = gate();
      spoil(site, 'audio.json', [{ status: 503 }, { stallAt: 0.5, until: bankIsBack }]);
      for (const name of ['menu.wav', 'click.wav']) spoil(site, name, [{ status: 503 }, { status: 503 }]);
      const game = await openGame(t, browser, { site, build });
      await game.call('onScreenChanged', 'menu');
      await game.page.mouse.click(4, 4);
      await expectDelay(game, `${ASSETS_PATH}audio.json`, /HTTP 503/);
      await record(game.page, 0.2);
      assert.equal(await game.call('status'), 'loading');
      bankIsBack.open();
      await game.waitForLevel(LEVELS.menu);
      assert.equal((await game.page.peek(() => window.audio.ready)).filesFailed, 0);
      await game.playOnceReady('click');
      await game.expectProblems(/audio\.json: .*503/, /menu\.wav: .*503/, /click\.wav: .*503/);
    });

    test(`a screen's song that is asked for offline plays as soon as the browser is online (${build})`, async (t) => {
      const game = await openGame(t, browser, { build });
      await game.playMenu();
      await until('the first song', async () => (await game.call('loading')).done);
      // No back-off ends by itself from here on.
      await game.page.peek(() => {
        const { setTimeout } = window;
        window.setTimeout = (action, ms) => setTimeout(action, ms > 100 ? 1e6 : ms);
      });
      await game.page.context().setOffline(true);
      await game.call('onScreenChanged', 'map');
      await expectDelay(game, `${ASSETS_PATH}map.wav`, /could not be fetched/);
      assertLevel((await record(game.page, 0.1)).left, LEVELS.menu);
      await game.page.context().setOffline(false);
      await game.waitForLevel(LEVELS.map);
    });

    for (const [name, url] of Object.entries(own)) {
      for (const [what, faults] of Object.entries({
        'a stall': [{ stallAt: 0.5 }],
        'two 503s': [{ status: 503 }, { status: 503 }],
      })) {
        test(`Segue's own ${name} outlasts ${what}, and plays in the worklet (${build})`, async (t) => {
          const site = await serveGame(t);
          const file = spoilOwn(site, url, faults);
          const game = await openGame(t, browser, { site, build, beforeScripts: [installHurry], starts: false });
          const started = game.start();
          if (faults[0].stallAt) {
            await until('the stall', () => file.requests.length > 0);
            const holdsUpOpen = url === OWN_FILES.npm.module;
            if (!holdsUpOpen) await started.then(() => game.page.peek(() => window.audio.ready));
            await hurry(game.page);
            await until('the report', async () => (await game.problems()).length > 0);
            await hurry(game.page, false);
          }
          await started;
          await game.playMenu();
          await expectDelay(game, url, faults[0].stallAt ? /nothing has arrived/ : /503/);
          assert.ok(!site.requests.some((request) => request.url.includes('embedded')));
        });
      }
    }

    test(`a song starts before its download ends, and is unbroken through its loop (${build})`, async (t) => {
      const site = await serveGame(t);
      const rest = gate();
      spoil(site, 'menu.wav', [{ stallAt: 0.9, until: rest }], { length: build === 'cpp' });
      const game = await openGame(t, browser, { site, build });
      await game.playMenu();
      assert.equal((await game.call('loading', 'menu')).done, false);
      rest.open();
      const recording = await game.firstSound(SONG_SECONDS + 0.2);
      assert.equal(placeAt(recording, 0), 0);
      assertUnbroken(recording, SONG_SECONDS);
      assertLevel(recording.left, LEVELS.menu);
      await game.expectProblems();
    });

    test(`a download that nobody wants any more is closed, and so is each at the end (${build})`, async (t) => {
      const site = await serveGame(t);
      const map = spoil(site, 'map.wav', [{ hang: true }, { stallAt: 0.5 }]);
      const game = await openGame(t, browser, { site, build });
      await game.call('onScreenChanged', 'map');
      await until('the request', () => map.requests.length === 1);
      await game.playMenu();
      await until('its end', () => map.requests[0].isAborted);
      await game.page.peek(() => void window.audio.preload('map'));
      await until('some bytes', async () => (await game.call('loading', 'map')).bytesDone > 0);
      await game.call('close');
      await until('its end', () => map.requests[1].isAborted);
      await game.expectProblems();
    });

    test(`a rule's sound waits for its clip to reach the worklet (${build})`, async (t) => {
      const site = await serveGame(t, {
        files: { 'sting.wav': counting(8, 0.3) },
        bank: { sounds: { sting: 'sting.wav' }, rules: [{ when: { screen: 'won' }, sound: 'sting' }] },
      });
      const rest = gate();
      spoil(site, 'sting.wav', [{ stallAt: 0.95, until: rest }]);
      const game = await openGame(t, browser, { site, build });
      await game.unlock();
      await game.call('onScreenChanged', 'won');
      rest.open();
      await game.waitForEvent('soundStarted', 'sting');
      await game.expectProblems();
    });

    test(`each kind of server is outlasted when it drops a song, on this origin and another (${build})`, async (t) => {
      const [site, other] = [await serveGame(t), await otherOrigin(t)];
      const game = await openGame(t, browser, { site, build });
      await game.unlock();
      const file = counting(1, 0.3);
      const songs = Object.entries(SERVERS).flatMap(([what, kind], index) =>
        [site, other].map((server) => {
          const drop = gate();
          return {
            what: `${what}${server === other ? ', on another origin' : ''}`,
            url: `${server.url}${index}.wav`,
            served: serveFile(server, `/${index}.wav`, file, kind, [{ cutAt: 0.4, until: drop }]),
            drop,
          };
        }),
      );
      await game.call('define', { tracks: Object.fromEntries(songs.map(({ url }, index) => [index, url])) });
      const names = Object.keys(songs);
      const preloaded = game.call('preload', names);
      // A browser throws away what it has not read when a connection drops, and then has nothing to go on from.
      for (const name of names) {
        await until('some bytes', async () => (await game.call('loading', name)).bytesDone > file.length / 10);
        songs[name].drop.open();
      }
      const { filesFailed, bytesDone, bytesExpected } = await preloaded;
      assert.deepEqual([filesFailed, bytesDone, bytesExpected], [0, songs.length * file.length, bytesDone]);
      const wentOnByRange = ({ served }) => served.requests[1].status === 206 && served.requests.length === 2;
      assert.deepEqual(
        songs.filter(wentOnByRange).map(({ what }) => what),
        ['with ranges', 'with ranges, on another origin', 'under gzip'],
      );
      for (const name of names.slice(0, 2)) {
        await game.call('playMusic', name, { fadeMs: 0 });
        await game.waitForEvent('trackStarted', name);
        await game.waitForLevel(0.3);
        assertUnbroken(await record(game.page, 1), 1);
      }
      const problems = await game.page.peek(() => window.problemDetails);
      assert.deepEqual(
        problems.map(({ code, path: url }) => `${code} ${url}`).sort(),
        songs.map(({ url }) => `network ${url}`).sort(),
      );
    });
  }

  test('a page that is blocked does not blame the network', async (t) => {
    const site = await serveGame(t);
    const rest = gate();
    const song = spoil(site, 'menu.wav', [{ stallAt: 0.5, until: rest }]);
    const game = await openGame(t, browser, { site, beforeScripts: [installHurry] });
    await game.playMenu();
    const blocked = game.page.peek(() => {
      window.isHurried = true;
      for (const endMs = performance.now() + 1500; performance.now() < endMs; );
      setTimeout(() => (window.isHurried = false), 200);
    });
    await blocked.then(rest.open);
    await until('the song', async () => (await game.call('loading')).done);
    assert.equal(song.requests.length, 1);
    await game.expectProblems();
  });

  test('a file that changes in mid-download fails, and a reload has the new one', async (t) => {
    const [site, other] = [await serveGame(t), await otherOrigin(t)];
    const song = serveFile(other, '/song.wav', counting(1, 0.2), { ranges: true }, [{ cutAt: 0.5 }]);
    const game = await openGame(t, browser, { site });
    await game.call('define', { tracks: { song: `${other.url}song.wav` } });
    const loaded = game.call('preload', 'song');
    await until('the request', () => song.requests.length > 0);
    song.file = counting(1, 0.3);
    await loaded;
    await game.expectProblems(/broke off/, /^error: .*song\.wav: it changed on the server/);
    await game.call('reload');
    await game.call('playMusic', 'song');
    await game.unlock();
    await game.waitForLevel(0.3);
  });

  test('a module that another origin or the page forbids is not tried for ever', async (t) => {
    const [site, other] = [await serveGame(t), await otherOrigin(t)];
    const game = await openGame(t, browser, { site, build: 'npm', starts: false });
    const failureOf = (wasmUrl) =>
      game.page.peek(async (url) => {
        const { open } = await import('/package/npm/browser.js');
        return open({ wasmUrl: url, onProblem() {} }).catch(String);
      }, wasmUrl);
    assert.match(await failureOf(`${other.url}segue.wasm`), /no CORS header/);
    await game.page.peek(() => {
      const policy = { httpEquiv: 'Content-Security-Policy', content: "connect-src 'none'" };
      document.head.append(Object.assign(document.createElement('meta'), policy));
    });
    assert.match(await failureOf(OWN_FILES.npm.module), /content security policy/);
  });
});
