import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';

import { messageOf } from '../shared/errors.ts';
import type { BankFile } from './bank-file.ts';
import { Exchange } from './exchange.ts';
import type { Folder } from './folder.ts';
import { admit, SAFETY_HEADERS } from './guard.ts';
import { Refusal } from './refusal.ts';
import { makeRoutes } from './routes.ts';
import { Watcher } from './watcher.ts';

/** Listens on loopback, and gives the page's address. Port 0 is any that is free. */
export async function serve(folder: Folder, bank: BankFile, port: number): Promise<string> {
  const token = randomBytes(16).toString('hex');
  const routes = makeRoutes(folder, bank, new Watcher(folder, bank));
  const server = http.createServer(async (request, response) => {
    for (const [name, value] of Object.entries(SAFETY_HEADERS)) response.setHeader(name, value);
    try {
      const url = admit(request, token);
      const answer = routes.get(`${request.method} ${url.pathname}`);
      if (!answer) throw new Refusal(404, 'no such page');
      await answer(new Exchange(request, response, url));
    } catch (error) {
      if (response.headersSent) return void response.destroy();
      const status = error instanceof Refusal ? error.status : 500;
      response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(messageOf(error));
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/${token}/`;
}
