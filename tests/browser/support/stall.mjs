/**
 * Runs in a page or a worklet, and keeps its thread busy.
 * @param {number} milliseconds
 */
export function stall(milliseconds) {
  for (const end = Date.now() + milliseconds; Date.now() < end;);
}
