// A fault made on purpose, to show that the tests of losses can fail.
import { openGame, SONG_SECONDS } from './game.mjs';
import { assertUnbroken } from './signals.mjs';
import { stall } from './stall.mjs';

export const LATE_SECONDS = 0.4;

/**
 * Runs in the page. A worklet's modules run on the audio thread, so Segue's next block must wait for this one.
 * @param {string} code
 */
function runOnAudioThread(code) {
  const [context] = window.audioTap.contexts;
  return context.audioWorklet.addModule(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })));
}

/**
 * A scene in which Segue's worklet is late once.
 * @param {import('./losses.mjs').Scope} scope
 * @param {any} browser
 * @returns {Promise<import('./losses.mjs').Scene>}
 */
export async function openLateScene(scope, browser) {
  const game = await openGame(scope, browser);
  await game.playMenu();
  return {
    game,
    act: () => game.page.peek(runOnAudioThread, `(${stall})(${1000 * LATE_SECONDS})`),
    assertWhole: (recording) => assertUnbroken(recording, SONG_SECONDS),
  };
}
