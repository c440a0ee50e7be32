import { once } from 'node:events';
import { createReadStream, openSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';

const CONTENT_TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.mjs': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

function findFile(mounts, pathname) {
  for (const [prefix, folder] of Object.entries(mounts)) {
    if (!pathname.startsWith(prefix)) continue;
    const root = path.resolve(folder);
    const file = path.join(root, pathname.slice(prefix.length), pathname.endsWith('/') ? 'index.html' : '');
    const stats = file.startsWith(root + path.sep) && statSync(file, { throwIfNoEntry: false });
    if (stats && stats.isFile()) return { file, size: stats.size };
  }
  return undefined;
}

/**
 * Serves folders on loopback with no special headers, as a static host would. `mounts` maps URL prefixes, which end
 * with a slash, to folders; the first that has a file wins.
 *
 * The site's `requests` lists what was served. Its `routes` maps a path to an async `(request, response)` that runs
 * first: it may delay the file, or answer in its place.
 */
export async function serve(mounts) {
  const requests = [];
  const routes = new Map();
  const server = createServer(async (request, response) => {
    const pathname = decodeURIComponent(request.url.split('?')[0]);
    await routes.get(pathname)?.(request, response);
    if (response.headersSent || response.destroyed) return;
    const found = findFile(mounts, pathname);
    if (!found) {
      response.writeHead(404).end();
      return;
    }
    requests.push({ url: request.url, file: found.file, bytes: found.size });
    const type = CONTENT_TYPES[path.extname(found.file)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, 'content-length': found.size });
    // It is opened at once, since a test that ends now removes its folder.
    createReadStream(found.file, { fd: openSync(found.file) }).pipe(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return {
    url: `http://127.0.0.1:${port}/`,
    port,
    requests,
    routes,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** A port on loopback that nothing listens on, for a program that must be told one. */
export async function freePort() {
  const site = await serve({});
  site.close();
  return site.port;
}
