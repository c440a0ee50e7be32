import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

import { asObject, asText } from '../shared/json.ts';
import { type BuildNews, type Layout, PEAKS_HEADER, type PeaksInfo } from '../shared/protocol.ts';
import { Analyser } from './analyser.ts';
import type { BankFile } from './bank-file.ts';
import { check } from './check.ts';
import { type Exchange, textIn } from './exchange.ts';
import type { Folder } from './folder.ts';
import { importFile } from './importing.ts';
import { Refusal } from './refusal.ts';
import { build, init } from './shipping.ts';
import type { Watcher } from './watcher.ts';

type Route = [methodAndPath: string, answer: (exchange: Exchange) => unknown];

const MAX_DRAFTS = 32;
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
  '.wasm': 'application/wasm',
};

/** Each of the package's files is listed at the start, so no address is ever turned into a path. */
function packageRoutes(subfolder: string, prefix: string): Route[] {
  const directory = fileURLToPath(new URL(`../${subfolder}/`, import.meta.url));
  return fs
    .readdirSync(directory)
    .map((name) => [
      `GET ${prefix}${name === 'index.html' ? '' : name}`,
      (exchange) => exchange.sendFile(path.join(directory, name), TYPES[path.extname(name)]),
    ]);
}

/** An engine fetches its bank, so the page leaves the unsaved text here for it. */
function draftRoutes(): Route[] {
  const textsById = new Map<string, string>();
  const put = async (exchange: Exchange) => {
    const id = exchange.parameter('id');
    const text = textIn(await exchange.body(), 'text');
    textsById.delete(id);
    textsById.set(id, text);
    for (const oldest of [...textsById.keys()].slice(0, -MAX_DRAFTS)) textsById.delete(oldest);
    exchange.sendJson(null);
  };
  const get = (exchange: Exchange) => {
    const text = textsById.get(exchange.parameter('id'));
    if (text === undefined) throw new Refusal(404, 'no such draft');
    exchange.response.setHeader('content-type', 'text/plain; charset=utf-8').end(text);
  };
  return [
    ['PUT /api/draft', put],
    ['GET /api/draft', get],
  ];
}

function audioRoutes(folder: Folder): Route[] {
  // Each has a thread, so that a dragged point never waits for a waveform.
  const layouts = new Analyser<Layout>(folder);
  const waveforms = new Analyser<{ info: PeaksInfo; peaks: Int8Array }>(folder);
  const sendLayout = async (exchange: Exchange) =>
    exchange.sendJson(await layouts.ask({ track: asObject((await exchange.body()).track) }, exchange.signal));
  const sendPeaks = async (exchange: Exchange) => {
    const { info, peaks } = await waveforms.ask({ file: exchange.parameter('path') }, exchange.signal);
    // The page puts the file's version in the address.
    exchange.response.writeHead(200, {
      [PEAKS_HEADER]: JSON.stringify(info),
      'cache-control': 'private, max-age=86400',
    });
    exchange.response.end(new Uint8Array(peaks.buffer));
  };
  const takeFile = async (exchange: Exchange) => {
    await importFile(folder, exchange.parameter('path'), exchange.request);
    exchange.sendJson(null);
  };
  return [
    ['GET /api/file', (exchange) => exchange.sendFile(folder.resolveFile(exchange.parameter('path')))],
    ['PUT /api/file', takeFile],
    ['POST /api/layout', sendLayout],
    ['GET /api/peaks', sendPeaks],
  ];
}

function bankRoutes(folder: Folder, bank: BankFile, watcher: Watcher): Route[] {
  const sendChanges = async ({ response, signal }: Exchange) => {
    await watcher.ready;
    if (signal.aborted) return;
    const send = () => response.write(`data: ${JSON.stringify(watcher.state())}\n\n`);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    watcher.on('change', send);
    signal.addEventListener('abort', () => watcher.off('change', send));
    send();
  };
  const save = async (exchange: Exchange) => {
    const body = await exchange.body();
    exchange.sendJson(await bank.save(textIn(body, 'text'), asText(body.baseVersion) || null));
  };
  const sendFindings = async (exchange: Exchange) => {
    const body = await exchange.body();
    const request = {
      text: textIn(body, 'text'),
      decodes: typeof body.decodes === 'string' ? body.decodes : undefined,
    };
    exchange.sendJson(await check(folder, bank.name, request, exchange.signal));
  };
  const sendBuild = async (exchange: Exchange) => {
    const body = await exchange.body();
    const codec = body.codec === 'opus' ? 'opus' : 'vorbis';
    const request = { folder: textIn(body, 'folder'), codec, hash: body.hash === true } as const;
    const { response, signal } = exchange;
    const tell = (news: BuildNews) => response.write(`${JSON.stringify(news)}\n`);
    const { succeeded } = await build(folder, bank, request, { signal, onText: (text) => tell({ text }) });
    tell({ succeeded });
    response.end();
  };
  return [
    ['GET /api/changes', sendChanges],
    ['GET /api/bank', (exchange) => exchange.sendJson(bank.read())],
    ['PUT /api/bank', save],
    ['POST /api/check', sendFindings],
    ['POST /api/init', async (exchange) => exchange.sendJson(await init(folder, exchange.signal))],
    ['POST /api/build', sendBuild],
  ];
}

export const makeRoutes = (folder: Folder, bank: BankFile, watcher: Watcher) =>
  new Map([
    ...packageRoutes('studio/page', '/'),
    ...packageRoutes('npm', '/npm/'),
    ...packageRoutes('js', '/js/'),
    ...draftRoutes(),
    ...audioRoutes(folder),
    ...bankRoutes(folder, bank, watcher),
  ]);
