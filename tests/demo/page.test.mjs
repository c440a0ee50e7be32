// What only the page does: the first gesture, dropped files, and saying why it cannot run.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { drop, until, waitForSound } from '../browser/harness/index.mjs';
import { openWebPage } from './devices/page.mjs';
import { Player } from './player.mjs';
import { hearGain, writeToneBank } from './tone_bank.mjs';

test('the page', async (context) => {
  const device = await openWebPage({ deviceScaleFactor: 2 });
  context.after(() => device.close());
  const { page, site } = device;
  const player = new Player(device);

  await context.test('asks for a gesture, which starts the menu music and presses nothing', async () => {
    await player.reads(/Click, tap or press a key/);
    const whereNewRunWillBe = [0.5, 0.47];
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
    // The game's own sounds are fetched after its song.
    const isServed = (name) => site.requests.some(({ url }) => url.endsWith(`/sounds/${name}`));
    await until('all its own sounds', () => fs.readdirSync('assets/sounds').every(isServed));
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

  await context.test('plays the latest song after any drop, keeps a preview, and has a way back', async () => {
    const folder = path.dirname(writeToneBank());
    const write = (name, content) => (fs.writeFileSync(path.join(folder, name), content), path.join(folder, name));
    const tone = fs.readFileSync(path.join(folder, 'music/tone.wav'));
    await player.click('Settings', 'Mono');
    await drop(page, [write('cover.png', 'PNG'), write('metadata.json', '{"tracks": []}')]);
    assert.match((await player.reads(/neither a bank nor/)).track, /^menu_/);
    await drop(page, [write('broken.json', '{"version": 7, "tracks": {"a": "a.wav"}}')]);
    await player.reads(/The bank is broken/);
    await drop(page, [write('a.wav', tone)]);
    await player.see('the first song', ({ starts }) => starts['a.wav']);
    await drop(page, [write('曲.ogg', fs.readFileSync('assets/music/shop.ogg'))]);
    const { starts } = await player.see('the second song', (view) => view.starts['曲.ogg']);
    assert.equal(starts['a.wav'], 1);
    await player.see("the browser's letter for its name", ({ flawedTexts }) => !flawedTexts.join().includes('曲'));
    assert.equal((await player.find('Mono')).value, 1);
    await player.click('Back', 'Inspect', "Play the game's own music", 'Close inspector');
    await player.reach({ screen: 'main_menu' }, /^menu_/);
  });

  await context.test('shows its menu while the bank hangs, and says what it is loading', async () => {
    const hold = (file) => new Promise((held) => site.routes.set(file, () => new Promise(held)));
    const [bank, song] = ['audio.json', 'music/dungeon_calm.ogg'].map((file) => hold(`/games/demo/assets/${file}`));
    await device.restart();
    await player.reads(/Loading the bank/);
    await player.click('The Dungeon');
    (await bank)();
    await player.reads(/Loading Dungeon Calm/);
    (await song)();
    site.routes.clear();
    await player.see('the song', ({ track }) => track === 'dungeon_calm');
  });

  await context.test("refuses another origin's bank", async () => {
    // The same server under another name.
    await page.goto(`${site.url}games/demo/?bank=http://localhost:${site.port}/<b>audio.json`);
    await page.getByText(/must be on this site.*<b>audio\.json/).waitFor();
    assert.equal(await page.getByRole('link').evaluate((link) => link.href), `${site.url}games/demo/`);
  });

  for (const [file, words] of [
    ['segue-demo.wasm', 'segue-demo.wasm could not be fetched (HTTP 503)'],
    ['segue-demo.js', 'segue-demo.js'],
    ['page.js', 'its scripts could not be fetched'],
    ['drops.js', 'its scripts could not be fetched'],
  ]) {
    await context.test(`says that ${file} could not be fetched, and offers the same address again`, async () => {
      const address = `${site.url}games/demo/?bank=assets/audio.json`;
      site.routes.clear();
      site.routes.set(`/games/demo/${file}`, (_request, response) => response.writeHead(503).end());
      await page.goto(address, { waitUntil: 'networkidle' });
      await page.getByText(words).waitFor();
      assert.equal(await page.getByRole('progressbar').count(), 0);
      assert.equal(await page.getByRole('link').evaluate((link) => link.href), address);
    });
  }
});
