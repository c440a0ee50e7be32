import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const TURN_MS = 10;
const CODE_TYPES = { js: 'text/javascript', wasm: 'application/wasm' };

/**
 * A slow link, which all answers share equally and each of which starts `delayMs` late. Gives a function that makes a
 * site's route for a file. Like a static host, it gzips code.
 */
export function openLink(kilobitsPerSecond, delayMs) {
  const unsent = new Map();
  let lastTurnMs = performance.now();
  setInterval(() => {
    const shareBytes = Math.floor(((performance.now() - lastTurnMs) * kilobitsPerSecond) / 8 / unsent.size);
    lastTurnMs = performance.now();
    for (const [response, rest] of unsent) {
      response.write(rest.subarray(0, shareBytes));
      unsent.set(response, rest.subarray(shareBytes));
      if (!response.destroyed && shareBytes < rest.length) continue;
      unsent.delete(response);
      response.end();
    }
  }, TURN_MS).unref();

  return (file, takesRanges) => {
    const type = CODE_TYPES[file.split('.').at(-1)];
    const body = type ? gzipSync(readFileSync(file)) : readFileSync(file);
    return (request, response) => {
      const range = takesRanges ? request.headers.range?.match(/(\d+)-(\d*)/) : undefined;
      const [first, last] = [Number(range?.[1] ?? 0), Number(range?.[2] || body.length - 1)];
      response.writeHead(range ? 206 : 200, {
        'content-length': last + 1 - first,
        ...(type && { 'content-type': type, 'content-encoding': 'gzip' }),
        ...(takesRanges && { 'accept-ranges': 'bytes' }),
        ...(range && { 'content-range': `bytes ${first}-${last}/${body.length}` }),
      });
      setTimeout(() => unsent.set(response, body.subarray(first, last + 1)), delayMs);
    };
  };
}
