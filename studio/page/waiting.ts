const POLL_MS = 10;

export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => setTimeout(() => (signal?.aborted ? reject(signal.reason) : resolve()), ms));
}

/** Waits until `condition` gives something truthy, and returns that. */
export async function until<Value>(condition: () => Value, signal?: AbortSignal) {
  signal?.throwIfAborted();
  for (;;) {
    const value = condition();
    if (value) return value as Exclude<Value, false | undefined | null>;
    await sleep(POLL_MS, signal);
  }
}
