// Which of these may start audio differs between browsers and between mouse, touch and keyboard, so all are tried.
const GESTURES = ['pointerdown', 'pointerup', 'mousedown', 'click', 'touchend', 'keydown', 'keyup'];
const FOCUS_CHANGES = ['focus', 'blur', 'visibilitychange', 'pageshow'];

/**
 * Listens while events are on their way down, before any of the game's handlers can stop them. Node has no page.
 * @param {string[]} types
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
function listenToPage(types, listener, signal) {
  for (const type of types)
    globalThis.window?.addEventListener(type, listener, { capture: true, passive: true, signal });
}

/**
 * Calls `tryToStart` whenever the browser might let audio start, and not only the first time: an interruption locks
 * it again.
 * @param {() => void} tryToStart
 * @param {AbortSignal} signal
 */
export function onChanceToStart(tryToStart, signal) {
  listenToPage(GESTURES, tryToStart, signal);
  listenToPage(FOCUS_CHANGES, () => document.hidden || tryToStart(), signal);
}

/**
 * Tells of each change, the page being taken to start with the focus.
 * @param {(focused: boolean) => void} listener
 * @param {AbortSignal} signal
 */
export function onFocusChange(listener, signal) {
  let wasFocused = true;
  const check = () => {
    const isFocused = !document.hidden && document.hasFocus();
    if (isFocused !== wasFocused) listener((wasFocused = isFocused));
  };
  listenToPage(FOCUS_CHANGES, check, signal);
  if (globalThis.document) queueMicrotask(check);
}
