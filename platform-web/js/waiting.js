// The ways in which loading waits: for a task of its own, for the network to speak, and for its next try.

const STALL_MS = 10_000;
const STALL_TICK_MS = 500;
const FIRST_BACK_OFF_MS = 250;
const LONGEST_BACK_OFF_MS = 8000;

export const STALL_CAUSE = `nothing has arrived for ${STALL_MS / 1000} s`;

/** @type {MessageChannel | undefined} */
let channel;
/** @type {(() => void)[]} */
const waitingForTask = [];

/**
 * Resolves in a task of its own, so that the page can draw first. A hidden tab would throttle a timer.
 * @returns {Promise<void>}
 */
export function nextTask() {
  const { port1, port2 } = (channel ??= new MessageChannel());
  port1.onmessage ??= () => {
    waitingForTask.shift()?.();
    // Under node, a port that is listened to keeps the process alive.
    if (waitingForTask.length === 0) port1.onmessage = null;
  };
  port2.postMessage(0);
  return new Promise((resolve) => waitingForTask.push(resolve));
}

/**
 * Calls `onStall` after 10 s without a `reset`. It counts ticks and reads no clock, so that a page which is blocked or
 * frozen does not blame the network.
 * @param {() => void} onStall
 * @param {() => boolean} [isExcused] Time does not count while this is true.
 */
export function watchForStall(onStall, isExcused) {
  let ticks = 0;
  const timer = setInterval(() => {
    if (isExcused?.()) ticks = 0;
    else if (++ticks === STALL_MS / STALL_TICK_MS) onStall();
  }, STALL_TICK_MS);
  return { reset: () => void (ticks = 0), stop: () => clearInterval(timer) };
}

/**
 * Waits longer for each failure in a row, but only until the browser comes online or `signal` aborts.
 * @param {number} failures
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function backOff(failures, signal) {
  // The spread keeps players who lost a server together from coming back together.
  const waitMs = Math.min(FIRST_BACK_OFF_MS * 2 ** (failures - 1), LONGEST_BACK_OFF_MS) * (1 - Math.random() / 4);
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      globalThis.removeEventListener?.('online', end);
      signal?.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, waitMs);
    globalThis.addEventListener?.('online', end);
    signal?.addEventListener('abort', end);
  });
}
