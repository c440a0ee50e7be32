// Judges whether music reaches the sound server whole, and tells Segue's losses from those of a busy machine.
//
// A busy machine loses frames at random, while a fault of Segue's comes back each time. So a scene whose recording is
// broken is played again, after a control: the same page with no Segue in it, kept as busy for as long. The control
// cannot play beside the scene, because a late worklet would take the processor from it, and so make its own excuse.
import assert from 'node:assert/strict';

import { recordedFrames, recordFrom, recordSoundServer, waitForSound } from '../harness/index.mjs';
import { RATE } from './signals.mjs';
import { stall } from './stall.mjs';

/** Enough that chance will hardly ever break every scene and spare every control. Only a failure takes them all. */
const MAX_ATTEMPTS = 8;
/** Once a control has lost as much, further attempts can no longer fail, so they are worth less time. */
const MAX_ATTEMPTS_ON_A_BUSY_MACHINE = 3;
/** A control that lost a few frames is no excuse for a scene that always loses far more. */
const MAX_TIMES_THE_CONTROLS_LOSS = 2;

/**
 * @typedef {{rate: number, left: Float32Array, right: Float32Array}} Recording
 * @typedef {{after(cleanUp: () => unknown): void}} Scope What `openGame` needs of a test's context.
 * @typedef {object} Scene
 * @property {{page: any, site: any}} game It is sounding, and has no silent frame from now on.
 * @property {() => Promise<unknown>} act Does what might lose frames.
 * @property {(recording: Recording) => void} assertWhole
 */

/** @param {Recording} recording */
export const countSilentFrames = ({ left, right }) => left.filter((sample, index) => !sample && !right[index]).length;

/**
 * Closes what `action` opened as soon as it ends, so that the next page sounds alone.
 * @template T
 * @param {(scope: Scope) => Promise<T>} action
 */
async function inScope(action) {
  const cleanUps = [];
  try {
    return await action({ after: (cleanUp) => cleanUps.push(cleanUp) });
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
}

/**
 * Plays a scene, and gives the sound server's recording if there is a server. The page's own samples do not depend on
 * timing, so a fault in those fails at once.
 * @param {any} browser
 * @param {Scene} scene
 */
export async function playScene(browser, { game: { page }, act, assertWhole }) {
  const mark = await recordedFrames(page);
  const heard = browser.env ? await recordSoundServer(browser, act) : void (await act());
  assertWhole(await recordFrom(page, mark));
  return heard;
}

/**
 * Reloads the page without starting its game, and gives the frames that it loses of a steady sound while it fetches
 * `urls` and then stalls.
 * @param {any} browser
 * @param {any} page
 * @param {string[]} urls
 * @param {number} milliseconds
 */
async function framesLostByControl(browser, page, urls, milliseconds) {
  await page.reload();
  await page.peek((sampleRate) => {
    const context = new AudioContext({ sampleRate });
    const source = new ConstantSourceNode(context, { offset: 0.5 });
    source.connect(context.destination);
    source.start();
    addEventListener('click', () => context.resume());
  }, RATE);
  await page.mouse.click(4, 4);
  await waitForSound(page);
  // A file that Segue loads is copied into the game's memory, and from there into the engine's.
  const fetchAndCopyTwice = async (all) => {
    const files = await Promise.all(all.map(async (url) => (await fetch(url)).arrayBuffer()));
    window.copies = files.flatMap((file) => [file.slice(0), file.slice(0)]);
  };
  const heard = await recordSoundServer(browser, async () => {
    const end = Date.now() + milliseconds;
    await page.peek(fetchAndCopyTwice, urls);
    await page.peek(stall, end - Date.now());
  });
  return countSilentFrames(heard);
}

/**
 * Passes as soon as the sound server records the scene whole. If it never does, the test fails, unless the machine
 * loses as much with no Segue. Then it is skipped; under CI, where a skip would fail the run, that is only noted.
 * @param {{skip(reason: string): void, diagnostic(message: string): void}} t
 * @param {any} browser
 * @param {(scope: Scope) => Promise<Scene>} openScene
 */
export async function assertLosesNothing(t, browser, openScene, maxAttempts = MAX_ATTEMPTS) {
  const sceneLosses = [];
  const controlLosses = [];
  const isMachineToBlame = () =>
    controlLosses.some((lost) => lost > 0 && MAX_TIMES_THE_CONTROLS_LOSS * lost >= Math.min(...sceneLosses));
  const losses = () => `frames lost with Segue: ${sceneLosses.join(', ')}; without: ${controlLosses.join(', ')}`;

  /** Gives what is wrong with the sound server's recording, if anything. */
  async function attempt(scope) {
    const scene = await openScene(scope);
    const { page, site } = scene.game;
    const [earlierRequests, startMs] = [site.requests.length, Date.now()];
    const heard = await playScene(browser, scene);
    if (!heard) return void t.skip('pulseaudio is not installed, so a late block would not show');
    try {
      return void scene.assertWhole(heard);
    } catch (fault) {
      sceneLosses.push(countSilentFrames(heard));
      if (!isMachineToBlame()) {
        const urls = site.requests.slice(earlierRequests).map(({ url }) => url);
        controlLosses.push(await framesLostByControl(browser, page, urls, Date.now() - startMs));
      }
      return fault;
    }
  }

  let fault;
  do {
    fault = await inScope(attempt);
  } while (fault && sceneLosses.length < (isMachineToBlame() ? MAX_ATTEMPTS_ON_A_BUSY_MACHINE : maxAttempts));

  if (!fault) {
    if (sceneLosses.length > 0) t.diagnostic(`it was whole at attempt ${sceneLosses.length + 1} (${losses()})`);
    return;
  }
  assert.ok(isMachineToBlame(), `the sound server never got it whole (${losses()}): ${fault.message}`);
  t[process.env.CI ? 'diagnostic' : 'skip'](`the machine is too busy to play any sound whole (${losses()})`);
}
