// The downloader by itself, under node.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { download } from '../../platform-web/js/download.js';
import { FileTooLarge } from '../../platform-web/js/errors.js';
import { backOff } from '../../platform-web/js/waiting.js';
import { serve, until } from './harness/index.mjs';
import { SERVERS, serveFile } from './support/servers.mjs';
import { counting } from './support/signals.mjs';

const FILE = counting(2, 0.5);

async function start(t, kind, faults, options) {
  const site = await serve({});
  const controller = new AbortController();
  t.after(() => (controller.abort(), site.close()));
  const served = serveFile(site, '/file', FILE, kind, faults);
  const heard = { bytes: Buffer.alloc(0), sizes: [], delays: [] };
  const sink = {
    onSize: (bytes) => heard.sizes.push(bytes),
    onBytes: (piece) => (heard.bytes = Buffer.concat([heard.bytes, piece])),
    holds: (place, piece) => heard.bytes.subarray(place, place + piece.length).equals(piece),
    onDelay: (cause) => heard.delays.push(cause),
  };
  const ended = download(`${site.url}file`, sink, { signal: controller.signal, ...options });
  return { served, heard, ended, controller };
}

describe('a download', { concurrency: true }, () => {
  for (const [name, kind] of Object.entries(SERVERS)) {
    test(`that is cut twice gives each byte once, from a server ${name}`, async (t) => {
      const { heard, ended } = await start(t, kind, [{ cutAt: 0.3 }, { cutAt: 0.1 }]);
      await ended;
      assert.ok(heard.bytes.equals(FILE));
      assert.match(heard.delays[0], /^its download broke off/);
      if (!kind.gzip) assert.deepEqual(heard.sizes, kind.length === false ? [] : [FILE.length]);
    });

    test(`never joins two versions of a file, from a server ${name}`, async (t) => {
      const { served, heard, ended } = await start(t, kind, [{ cutAt: 0.5 }]);
      await until('some bytes', () => heard.bytes.length > 0);
      // The same size, and the same bytes around the cut.
      served.file = Buffer.from(FILE).fill(1, 100, 101).fill(1, FILE.length - 1);
      await assert.rejects(ended, /changed on the server/);
      assert.ok(heard.bytes.equals(FILE.subarray(0, heard.bytes.length)));
    });
  }

  test('goes on by a range only where the server tells its version', async (t) => {
    for (const tellsVersion of [true, false]) {
      const { served, ended } = await start(t, { ranges: true, tellsVersion }, [{ cutAt: 0.5 }]);
      await ended;
      assert.deepEqual(
        served.requests.map(({ status }) => status),
        [200, tellsVersion ? 206 : 200],
      );
    }
  });

  for (const status of [408, 429, 500, 503]) {
    test(`is tried again after HTTP ${status}`, async (t) => {
      const { heard, ended } = await start(t, {}, [{ status }]);
      await ended;
      assert.deepEqual(heard.delays, [`the server answered HTTP ${status}`]);
    });
  }

  for (const status of [401, 403, 404]) {
    test(`fails at HTTP ${status}`, async (t) => {
      const { heard, ended } = await start(t, {}, [{ status }]);
      await assert.rejects(ended, new RegExp(`HTTP ${status}`));
      assert.deepEqual(heard.delays, []);
    });
  }

  test('stops at its limit, with or without a length', async (t) => {
    for (const length of [true, false]) {
      const { heard, ended } = await start(t, { length }, [], { maxBytes: 100_000 });
      await assert.rejects(ended, FileTooLarge);
      assert.ok(heard.bytes.length <= 100_000);
    }
  });

  test('that is cancelled closes its request, or makes no other', async (t) => {
    for (const fault of [{ stallAt: 0.5 }, { status: 503 }]) {
      const { served, heard, ended, controller } = await start(t, {}, [fault]);
      await until('news', () => heard.bytes.length + heard.delays.length > 0);
      controller.abort();
      await assert.rejects(ended, { name: 'AbortError' });
      await sleep(400);
      assert.deepEqual(
        served.requests.map(({ isAborted }) => isAborted),
        [!fault.status],
      );
    }
  });
});

test('the wait between tries doubles from 250 ms to 8 s', (t) => {
  const waits = [];
  t.mock.method(Math, 'random', () => 0);
  t.mock.method(globalThis, 'setTimeout', (_, waitMs) => waits.push(waitMs));
  for (const failures of [1, 2, 3, 6, 7, 5000]) void backOff(failures);
  assert.deepEqual(waits, [250, 500, 1000, 8000, 8000, 8000]);
});
