/** The core words this failure itself, as it does on every platform. */
export class FileTooLarge extends Error {}

/** @param {unknown} error */
export function describe(error) {
  return error instanceof Error ? error.message || error.name : String(error);
}
