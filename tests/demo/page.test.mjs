// What only the page does: the first gesture, dropped files, and saying why it cannot run.
import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';

import { waitForSound } from '../browser/harness/index.mjs';
import { openWebPage } from './devices/page.mjs';
import { Player } from './player.mjs';
import { hearGain, writeToneBank } from './tone_bank.mjs';

/** A real drag from outside the browser. */
async function drop(page, files) {
  const session = await page.context().newCDPSession(page);
  const drag = { x: 100, y: 100, data: { items: [], files, dragOperationsMask: 1 } };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, ...drag });
  }
}

test('the page', async (context) => {
  const device = await openWebPage({ deviceScaleFactor: 2 });
  context.after(() => device.close());
  const { page, site } = device;
  const player = new Player(device);

  await context.test('asks for a gesture, which starts the menu music and presses nothing', async () => {
    await player.reads(/Click, tap or press a key/);
    const whereNewRunWillBe = [0.5, 0.52];
    await player.act(() => device.click(whereNewRunWillBe));
    await waitForSound(page);
    const { box } = await player.find('New Run');
    assert.ok(box[1] < whereNewRunWillBe[1] && whereNewRunWillBe[1] < box[1] + box[3]);
    await player.reach({ screen: 'main_menu' }, /^menu_/);
    assert.ok(site.requests.reduce((sum, { bytes }) => sum + bytes, 0) < 4e6);
  });

  await context.test('draws at the density of the screen, and mirrors itself as text', async () => {
    assert.equal(await page.evaluate(() => document.querySelector('canvas').width / innerWidth), 2);
    assert.match(await page.locator('#description').textContent(), /Now playing: Menu .*New Run, button/s);
  });

  await context.test('plays dropped files, and fetches and sends nothing for them', async () => {
    const bank = writeToneBank();
    const tone = path.join(path.dirname(bank), 'music/tone.wav');
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await drop(page, [tone]);
    await player.reach({ screen: 'main_menu' }, /^tone\.wav$/);
    await drop(page, [bank]);
    await player.reach({ screen: 'main_menu' }, /^tone$/);
    await hearGain(player, 1);
    await drop(page, [path.resolve('assets')]);
    await player.reach({ screen: 'main_menu' }, /^menu_/);
    assert.deepEqual(requests.filter((url) => !/^blob:|\/segue-(worklet\.js|engine\.wasm)$/.test(url)), []);
  });

  await context.test("refuses another origin's bank", async () => {
    // The same server under another name.
    await page.goto(`${site.url}games/demo/?bank=http://localhost:${site.port}/<b>audio.json`);
    await page.getByText(/must be on this site.*<b>audio\.json/).waitFor();
  });

  await context.test('says what could not be fetched', async () => {
    site.routes.set('/games/demo/segue-demo.wasm', (_request, response) => response.writeHead(503).end());
    await page.goto(`${site.url}games/demo/`);
    await page.getByText('segue-demo.wasm could not be fetched (HTTP 503)').waitFor();
  });
});
