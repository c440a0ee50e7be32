// Reading a request and writing its answer.
import fs from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';

import { isObject, type JsonObject } from '../shared/json.ts';
import { MAX_BANK_BYTES } from './bank-file.ts';
import { Refusal } from './refusal.ts';

/** A bank grows by its escapes when it is sent as a JSON string. */
const MAX_BODY_BYTES = 3 * MAX_BANK_BYTES;

export class Exchange {
  /** Aborts once the page no longer waits for the answer. */
  readonly signal: AbortSignal;

  constructor(
    readonly request: IncomingMessage,
    readonly response: ServerResponse,
    private readonly url: URL,
  ) {
    const life = new AbortController();
    response.once('close', () => life.abort());
    this.signal = life.signal;
  }

  parameter(name: string): string {
    const value = this.url.searchParams.get(name);
    if (value === null) throw new Refusal(400, `the request has no "${name}"`);
    return value;
  }

  async body(): Promise<JsonObject> {
    const pieces: Buffer[] = [];
    let bytes = 0;
    for await (const piece of this.request) {
      bytes += piece.length;
      if (bytes <= MAX_BODY_BYTES) pieces.push(piece);
    }
    if (bytes > MAX_BODY_BYTES) throw new Refusal(413, "it is larger than a bank's limit of 8 MiB");
    try {
      const body: unknown = JSON.parse(Buffer.concat(pieces).toString());
      if (isObject(body)) return body;
    } catch {
      // It is refused below.
    }
    throw new Refusal(400, 'the request is not a JSON object');
  }

  sendJson(value: unknown): void {
    this.response.setHeader('content-type', 'application/json').end(JSON.stringify(value));
  }

  async sendFile(place: string, type = 'application/octet-stream'): Promise<void> {
    const file = await fs.promises.open(place);
    const { size } = await file.stat();
    this.response.writeHead(200, { 'content-type': type, 'content-length': size });
    // A file that grows meanwhile must not outrun the length that was promised.
    await pipeline(file.createReadStream({ end: Math.max(0, size - 1), highWaterMark: 1 << 20 }), this.response);
  }
}

export function textIn(body: JsonObject, key: string): string {
  const value = body[key];
  if (typeof value !== 'string') throw new Refusal(400, `the request has no "${key}"`);
  return value;
}
