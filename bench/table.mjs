// What the rows share: taking a measurement, and writing figures with their units.
import { execFileSync } from 'node:child_process';

/** @typedef {{measure: string, result: string, target?: string, met?: boolean}} Line */
/** @typedef {Record<string, number>} Figures */

/** What segue_bench printed, by name. @param {'native' | 'web'} platform @param {string} row */
export function measureText(platform, row) {
  const [program, ...words] =
    platform === 'web' ? [process.execPath, 'build/web/segue_bench.js', row] : ['build/native/segue_bench', row];
  const output = execFileSync(program, words, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
  return Object.fromEntries(output.trim().split('\n').map((line) => /** @type {[string, string]} */ (line.split(' '))));
}

/** @param {'native' | 'web'} platform @param {string} row @returns {Figures} */
export function measure(platform, row) {
  return Object.fromEntries(Object.entries(measureText(platform, row)).map(([name, text]) => [name, Number(text)]));
}

/** To three significant digits. @param {number} value */
export const round = (value) => Number(value.toPrecision(3)).toLocaleString('en-US', { maximumFractionDigits: 9 });

/** @param {number} seconds */
export function time(seconds) {
  if (seconds < 1e-6) return `${round(seconds * 1e9)} ns`;
  if (seconds < 1e-3) return `${round(seconds * 1e6)} µs`;
  return seconds < 1 ? `${round(seconds * 1e3)} ms` : `${round(seconds)} s`;
}

/** @param {number} bytes */
export const size = (bytes) => (Math.abs(bytes) < 1e6 ? `${round(bytes / 1e3)} kB` : `${round(bytes / 1e6)} MB`);

/** @param {number} bytes */
export const mebibytes = (bytes) => `${round(bytes / 2 ** 20)} MiB`;

/** @param {string} what @param {string} detail @param {number} ratio @param {number} most @returns {Line} */
export function ratioAtMost(what, detail, ratio, most) {
  return { measure: what, result: `${round(ratio)}× (${detail})`, target: `at most ${most}×`, met: ratio <= most };
}
