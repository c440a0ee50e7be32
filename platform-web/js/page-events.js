// Which of these may start audio differs between browsers and between mouse, touch and keyboard, so all are tried.
const GESTURES = ['pointerdown', 'pointerup', 'mousedown', 'click', 'touchend', 'keydown', 'keyup'];
const FOCUS_CHANGES = ['focus', 'blur', 'visibilitychange', 'pageshow'];

/**
 * Listens while events are on their way down, before any of the game's handlers can stop them. Node has no page.
 * @param {string[]} types
 * @param {(event: Event) => void} listener
 * @param {AbortSignal} signal
 */
function listenToPage(types, listener, signal) {
  for (const type of types)
    globalThis.window?.addEventListener(type, listener, { capture: true, passive: true, signal });
}

/**
 * Whether the browser takes an event for the player's leave to make sound. Safari tells only from 16.4 on.
 * @param {Event} event
 */
function permitsSound({ isTrusted, type }) {
  return isTrusted && (navigator.userActivation?.isActive ?? (type === 'click' || type === 'touchend'));
}

/**
 * Calls `tryToStart` whenever the browser might let audio start, and not only the first time: an interruption locks
 * it again.
 * @param {(isPermitted: boolean) => void} tryToStart Is told whether the browser ought to let it.
 * @param {AbortSignal} signal
 */
export function onChanceToStart(tryToStart, signal) {
  // A gamepad is connected, for the page, by its first button press.
  listenToPage([...GESTURES, 'gamepadconnected'], (event) => tryToStart(permitsSound(event)), signal);
  listenToPage(FOCUS_CHANGES, () => document.hidden || tryToStart(false), signal);
}

/**
 * A gamepad's later buttons send no events. Chromium takes one for a gesture when it is seen to be down, here or by the
 * game, which looks more often.
 */
export function gamepadMayUnlock() {
  try {
    const pads = Array.from(navigator.getGamepads());
    return pads.some(
      (pad) => pad && (navigator.userActivation?.isActive || pad.buttons.some(({ pressed }) => pressed)),
    );
  } catch {
    return false; // Gamepads are forbidden on plain http, and in some iframes.
  }
}

/**
 * Tells of each change, the page being taken to start with the focus.
 * @param {(focused: boolean) => void} listener
 * @param {AbortSignal} signal
 */
export function onFocusChange(listener, signal) {
  let wasFocused = true;
  /** @param {boolean} isFocused */
  const note = (isFocused) => isFocused !== wasFocused && listener((wasFocused = isFocused));
  const check = () => note(!document.hidden && document.hasFocus());
  listenToPage(FOCUS_CHANGES, check, signal);
  if (globalThis.document) queueMicrotask(check);

  // A game that cancels its pointer events, as SDL does, keeps the browser from giving its iframe the focus. Without
  // that the page would not hear of losing it either, so the focus is taken, as the gesture would have taken it.
  /** @param {Event} event */
  const takeFocus = ({ isTrusted }) => {
    if (!isTrusted || document.hasFocus()) return;
    window.focus();
    note(true);
  };
  listenToPage(['pointerdown', 'touchend'], takeFocus, signal);
}
