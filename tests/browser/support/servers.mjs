// The kinds of server that a game's files may be on, and the ways in which their answers go wrong.
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';

/** Long enough for a browser to read what was sent. It throws away what it has not read when a connection drops. */
const MS_BEFORE_CUT = 150;

export const SERVERS = {
  'with ranges': { ranges: true },
  'without ranges': {},
  'without Content-Length': { length: false },
  'under gzip': { gzip: true, ranges: true },
  'with ranges of the gzipped file': { gzip: true, ranges: 'gzipped' },
  'with short ranges': { ranges: true, longestRange: 200_000 },
  'that refuses ranges': { ranges: 'refused' },
};

function answerOf(kind, file, range) {
  const { ranges = false, length = true, gzip = false, longestRange = Infinity, tellsVersion = true } = kind;
  const headers = { 'access-control-allow-origin': '*', 'content-type': kind.type ?? 'application/octet-stream' };
  if (tellsVersion) {
    const version = createHash('sha1').update(file).digest();
    headers.etag = `"${version.toString('hex')}"`;
    headers['last-modified'] = new Date(version.readUInt32BE(0) * 250).toUTCString();
  }
  const start = ranges && range ? Number(range.match(/\d+/)[0]) : undefined;
  if (start !== undefined && ranges === 'refused') return { status: 400, headers: {}, body: Buffer.alloc(0) };
  let body = file;
  if (gzip && (start === undefined || ranges === 'gzipped')) {
    body = gzipSync(file, { level: 1 });
    headers['content-encoding'] = 'gzip';
  }
  if (start >= body.length) return { status: 416, headers, body: Buffer.alloc(0) };
  if (start !== undefined) {
    const end = Math.min(body.length, start + longestRange);
    headers['content-range'] = `bytes ${start}-${end - 1}/${body.length}`;
    body = body.subarray(start, end);
  }
  if (length) headers['content-length'] = body.length;
  return { status: start === undefined ? 200 : 206, headers, body };
}

/**
 * Serves `file` at a path of the site. Each of `faults` spoils one request, in turn:
 *
 *   {status}              answers with that
 *   {hang: true}          never answers
 *   {cutAt, until}        drops the connection after that share of the body, but not before `until` resolves
 *   {stallAt, until}      stops after that share, and goes on once the promise `until` resolves, if there is one
 *
 * What it gives has the `requests`, each with its `range`, `status` and `isAborted`. Its `file` may be replaced.
 */
export function serveFile(site, path, file, kind = {}, faults = []) {
  const served = { file, requests: [] };
  site.routes.set(path, async (request, response) => {
    if (request.method !== 'GET') return void response.writeHead(405).end();
    const { cutAt, stallAt, until, hang, status: failure } = faults[served.requests.length] ?? {};
    const { status, headers, body } = answerOf(kind, served.file, request.headers.range);
    const seen = { range: request.headers.range, status: failure ?? status, isAborted: false };
    served.requests.push(seen);
    response.on('close', () => (seen.isAborted = !response.writableFinished));
    if (hang) await new Promise(() => {});
    if (failure) return void response.writeHead(failure, { 'access-control-allow-origin': '*' }).end();

    const place = Math.floor(body.length * (cutAt ?? stallAt ?? 1));
    await new Promise((resolve) => response.writeHead(status, headers).write(body.subarray(0, place), resolve));
    if (cutAt !== undefined) return Promise.all([sleep(MS_BEFORE_CUT), until]).then(() => response.destroy());
    if (stallAt !== undefined) await (until ?? new Promise(() => {}));
    response.end(body.subarray(place));
  });
  return served;
}

/** A promise, with the function that resolves it as its `open`. */
export function gate() {
  let open;
  return Object.assign(new Promise((resolve) => (open = resolve)), { open });
}
