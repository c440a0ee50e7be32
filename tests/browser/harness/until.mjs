import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 25;

/** Waits until `condition` gives something truthy, and returns that. `what` completes "gave up waiting for". */
export async function until(what, condition, timeoutMs = 30_000) {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(POLL_MS)) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`gave up waiting for ${what}`);
}
