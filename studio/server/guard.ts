import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

import { Refusal } from './refusal.ts';

/** With these no other page can frame or read the studio's, and that can reach nothing but its own server. */
export const SAFETY_HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; font-src 'self'; " +
    "img-src 'self' data:; style-src 'self' 'unsafe-inline'; base-uri 'none'; " +
    "form-action 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
};

/** Refuses any request that is not from the studio's own page. Gives what follows the token in its address. */
export function admit(request: IncomingMessage, token: string): URL {
  const { host, origin } = request.headers;
  const port = request.socket.localPort === 80 ? '' : `:${request.socket.localPort}`;
  // Another site can point its own name at this machine, but cannot change the name that its requests carry.
  if (host !== `127.0.0.1${port}` && host !== `localhost${port}`) throw new Refusal(403, 'unknown host');
  // A browser names the origin of every request but a plain GET.
  if (origin === undefined ? request.method !== 'GET' : origin !== `http://${host}`) {
    throw new Refusal(403, "only the studio's own page may ask");
  }
  const address = request.url ?? '';
  const prefix = Buffer.from(`/${token}/`);
  const given = Buffer.from(address).subarray(0, prefix.length);
  if (given.length !== prefix.length || !timingSafeEqual(given, prefix)) {
    throw new Refusal(403, 'open the whole address that `segue studio` printed');
  }
  return new URL(`http://${host}/${address.slice(prefix.length)}`);
}
