// What Safari, gamepads and iframes do differently, imitated in Chromium.
import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';

import { INSECURE_HOST, launchChromium, openPage, until } from './harness/index.mjs';
import { browserFor, LEVELS, openGame, PAGE_PATH, serveGame } from './support/game.mjs';

const browser = await browserFor(after, launchChromium);

describe('the page around the game', { concurrency: 2 }, () => {
  test('events keep time where the output timestamp is divided by the sample rate', async (t) => {
    const asOldSafari = () => {
      const { getOutputTimestamp } = AudioContext.prototype;
      AudioContext.prototype.getOutputTimestamp = function () {
        const { contextTime, performanceTime } = getOutputTimestamp.call(this);
        return { contextTime: contextTime / this.sampleRate, performanceTime };
      };
    };
    const bank = { tracks: { menu: { file: 'menu.wav', bpm: 240 } } };
    const game = await openGame(t, browser, { bank, beforeScripts: [asOldSafari] });
    await game.playMenu();
    await until('a second of beats', async () => (await game.countEvents('beat')) > 4);
    const { latencySeconds } = await game.call('inspect');
    assert.ok(latencySeconds < 0.5, `the speakers seem to be ${latencySeconds} s behind`);
  });

  for (const [output, host] of Object.entries({ 'a worklet': undefined, SDL2_mixer: INSECURE_HOST })) {
    test(`a gamepad's button unlocks sound through ${output}`, async (t) => {
      const plugIn = () => {
        window.button = { pressed: false };
        navigator.getGamepads = () => [null, { buttons: [{ pressed: false }, window.button] }];
      };
      const game = await openGame(t, browser, { host, beforeScripts: [plugIn] });
      await game.call('onScreenChanged', 'menu');
      await game.waitForStatus('waitingForGesture');
      // Like a real button in Chromium, `evaluate` permits sound and sends no event.
      await game.page.evaluate(() => (window.button.pressed = true));
      await game.waitForLevel(LEVELS.menu);
    });
  }

  test('a cancelled click in an iframe gives it the focus, and a click outside takes it', async (t) => {
    const site = await serveGame(t);
    site.routes.set('/portal', (_, response) =>
      response
        .writeHead(200, { 'content-type': 'text/html' })
        .end(`<body style="margin: 0"><iframe src="${PAGE_PATH}"></iframe><input autofocus>`),
    );
    const page = await openPage(browser, `${site.url}portal`);
    t.after(() => page.close());
    // Playwright makes every frame believe that it has the focus.
    await (await page.context().newCDPSession(page)).send('Emulation.setFocusEmulationEnabled', { enabled: false });
    await until('the game', () => page.peek(() => Boolean(frames[0].start)));
    await page.peek(async () => {
      const [game] = Array.from(frames);
      game.addEventListener('mousedown', (event) => event.preventDefault());
      await game.start({ build: 'cpp', bank: 'assets/audio.json', settings: { muteWhenUnfocused: true } });
      game.audio.onScreenChanged('menu');
    });
    const waitForLevel = (level) =>
      until(`the level ${level}`, () =>
        page.peek((wanted) => Math.abs(frames[0].audioTap.chunks.at(-1)?.left.at(-1) - wanted) < 0.01, level),
      );

    await page.mouse.click(20, 20);
    await waitForLevel(LEVELS.menu);
    await page.click('input');
    await waitForLevel(0);
  });

  for (const build of ['cpp', 'npm']) {
    test(`audioSession is set while the service is open, and only if it is asked for (${build})`, async (t) => {
      const beforeScripts = [() => (navigator.audioSession = { type: 'auto' })];
      const game = await openGame(t, browser, { build, beforeScripts });
      const type = () => game.page.peek(() => navigator.audioSession.type);
      assert.equal(await type(), 'auto');

      game.options.audioSession = 'playback';
      await game.reload();
      assert.equal(await type(), 'playback');
      await game.call('close');
      assert.equal(await type(), 'auto');

      game.options.audioSession = 'loud';
      await game.reload();
      await game.expectProblems(/^warning: "audioSession" must be one of .*playback.*, not "loud"/);
      assert.equal(await type(), 'auto');
    });

    test(`the content security policy in the docs is enough (${build})`, async (t) => {
      const site = await serveGame(t);
      const policy = "script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'";
      site.routes.set(PAGE_PATH, (_, response) => response.setHeader('content-security-policy', policy));
      // Without the tap, which is itself against the policy.
      const page = await browser.newPage();
      t.after(() => page.close());
      await page.goto(new URL(PAGE_PATH, site.url).href);
      const bank = new URL(`${PAGE_PATH}deep/er/assets/audio.json`, site.url).href;
      await page.evaluate((options) => window.start(options), { build, bank, game: 'test-game' });
      await page.evaluate(() => window.audio.onScreenChanged('menu'));
      await page.mouse.click(4, 4);
      await until('the music', () => page.evaluate(() => window.audio.nowPlaying().positionSeconds > 0.1));
      assert.deepEqual(await page.evaluate(() => window.problems), []);
    });
  }
});
