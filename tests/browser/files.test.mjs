import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, renameSync, statSync } from 'node:fs';
import path from 'node:path';
import { after, describe, test } from 'node:test';

import { launchChromium, record, until } from './harness/index.mjs';
import {
  ASSETS_PATH,
  browserFor,
  LEVELS,
  openGame,
  serveGame,
  SONG_SECONDS,
  temporaryFolder,
  writeFiles,
} from './support/game.mjs';
import { gate, serveFile } from './support/servers.mjs';
import { assertLevel, counting, steady } from './support/signals.mjs';

const ODD_NAMES = ['a b.wav', 'no #1?.wav', '100% a%20b.wav', 'müsik/戦い & +;=[1].wav', 'a:b.wav'];
const browser = await browserFor(after, launchChromium);

const fetched = (site) => site.requests.map(({ file }) => path.basename(file));

describe('files', { concurrency: 2 }, () => {
  test('sounds load with the bank, and tracks on demand', async (t) => {
    const game = await openGame(t, browser);
    await game.playMenu();
    await game.page.peek(() => window.audio.ready);
    assert.deepEqual(
      fetched(game.site)
        .filter((name) => name.endsWith('.wav'))
        .sort(),
      ['click.wav', 'menu.wav'],
    );
  });

  test("file names are escaped, and the bank's URL is used as given", async (t) => {
    const levelOf = (index) => (index + 1) / 10;
    const bank = { version: 1, musicLevel: 1, tracks: { ...ODD_NAMES }, transitions: [{ fadeMs: 10 }] };
    const game = await openGame(t, browser, {
      files: {
        'my bank #2/audio.json': JSON.stringify(bank),
        ...Object.fromEntries(ODD_NAMES.map((name, index) => [`my bank #2/${name}`, steady(0.1, levelOf(index), 0)])),
      },
      options: { bank: 'assets/my%20bank%20%232/audio.json?v=1/2' },
    });
    await game.unlock();
    for (const index of ODD_NAMES.keys()) {
      await game.call('playMusic', `${index}`);
      await game.waitForLevel(levelOf(index));
    }
    assert.ok(game.site.requests.some(({ url }) => url.endsWith('/audio.json?v=1/2')));
    await game.expectProblems();
  });

  for (const build of ['cpp', 'npm']) {
    test(`a full URL is requested as written, under the bank's folder too (${build})`, async (t) => {
      const site = await serveGame(t, { files: { 'a b.wav': steady(0.1, 0.2, 0), 'x.wav': steady(0.1, 0.3, 0) } });
      const folder = new URL(ASSETS_PATH, site.url).href;
      const game = await openGame(t, browser, { site, build, options: { bank: `${folder}audio.json` } });
      await game.unlock();
      const makeBlob = async (url) => URL.createObjectURL(await (await fetch(url)).blob());
      const urls = [
        [`${folder}a%20b.wav`, 0.2],
        [`${folder}x.wav?v=2&key=a%2Fb`, 0.3],
        [await game.page.peek(makeBlob, `${folder}map.wav`), LEVELS.map],
        [`data:audio/wav;base64,${steady(0.01, 0.4, 0).toString('base64')}`, 0.4],
      ];
      for (const [index, [url, level]] of urls.entries()) {
        await game.call('define', { tracks: { [index]: url } });
        await game.call('playMusic', `${index}`);
        await until('the track or a problem', async () => {
          assert.deepEqual(await game.problems(), []);
          return (await game.call('nowPlaying')).track === `${index}`;
        });
        await game.waitForLevel(level);
      }
      assert.ok(site.requests.some(({ url }) => url === `${ASSETS_PATH}x.wav?v=2&key=a%2Fb`));
    });
  }

  test('an error gives the URL that was really requested', async (t) => {
    const site = await serveGame(t, {
      bank: { sounds: { gone: 'no #1.wav', text: 'a b.wav' } },
      files: { 'a b.wav': '?' },
    });
    const folder = new URL(ASSETS_PATH, site.url).href;
    const game = await openGame(t, browser, { site });
    await game.expectProblems(
      new RegExp(`: ${folder}no%20%231.wav: no such file`),
      new RegExp(`: ${folder}a%20b.wav: `),
    );
    const bankless = await openGame(t, browser, { site, options: { bank: 'assets/gone.json?v=2' } });
    await bankless.expectProblems(new RegExp(`^error: ${folder}gone.json\\?v=2: no such file`));
  });

  test("a redirected bank's files are beside where it ended up, also after a reload", async (t) => {
    const bank = JSON.stringify({ version: 1, musicLevel: 1, tracks: { song: 'song.wav' } });
    const files = { 'v1/audio.json': bank, 'v1/song.wav': steady(1, 0.1, 0) };
    const site = await serveGame(t, { files: { ...files, 'v2/audio.json': bank, 'v2/song.wav': steady(1, 0.2, 0) } });
    let latest = 'v1';
    site.routes.set('/latest/audio.json', (_, response) =>
      response.writeHead(302, { location: `${ASSETS_PATH}${latest}/audio.json` }).end(),
    );
    const game = await openGame(t, browser, { site, options: { bank: '/latest/audio.json' } });
    await game.call('playMusic', 'song');
    await game.unlock();
    await game.waitForLevel(0.1);
    latest = 'v2';
    await game.call('reload');
    await game.waitForLevel(0.2);
    await game.expectProblems();
  });

  test('a missing track gives one message, the game runs on, and the next request tries again', async (t) => {
    const game = await openGame(t, browser);
    const [file, hidden] = ['map.wav', 'hidden'].map((name) => path.join(game.site.assets, name));
    renameSync(file, hidden);
    await game.playMenu();
    await game.call('onScreenChanged', 'map');
    await game.waitForLevel(0);
    await game.expectProblems(/^error: .*assets\/map\.wav: no such file \(HTTP 404\)/);

    await game.call('onScreenChanged', 'menu');
    await game.waitForLevel(LEVELS.menu);
    renameSync(hidden, file);
    await game.call('onScreenChanged', 'map');
    await game.waitForLevel(LEVELS.map);
  });

  test('each way that a fetch can fail is named', async (t) => {
    const names = ['refused', 'dropped', 'cut', 'huge', 'page'];
    const site = await serveGame(t, {
      bank: { sounds: Object.fromEntries(names.map((name) => [name, `${name}.wav`])) },
    });
    const answer = (name, route) => site.routes.set(`${ASSETS_PATH}${name}.wav`, (_, response) => route(response));
    answer('refused', (response) => response.writeHead(403).end());
    answer('dropped', (response) => response.destroy());
    answer('cut', (response) =>
      response.writeHead(200, { 'content-length': 99 }).write('RIFF', () => response.socket.end()),
    );
    answer('huge', (response) => response.writeHead(200, { 'content-length': 2 ** 30 }).write('RIFF'.repeat(1024)));
    answer('page', (response) => response.writeHead(200).end('<!doctype html><title>My game</title>'));
    const game = await openGame(t, browser, { site });
    await game.playMenu();
    await game.expectProblems(
      /^error: .*refused\.wav: the server answered HTTP 403/,
      /^warning: .*dropped\.wav: it could not be fetched/,
      /^warning: .*cut\.wav: its download broke off/,
      /^error: .*huge\.wav: .*larger than the limit of 256/,
      /^error: .*page\.wav: .*HTML/,
    );
  });

  test('a bank that never ends is refused at its limit', async (t) => {
    const site = await serveGame(t);
    site.routes.set(`${ASSETS_PATH}audio.json`, (_, response) => {
      const pour = () => response.write(Buffer.alloc(2 ** 20, ' '));
      response.writeHead(200).on('drain', pour);
      pour();
    });
    const game = await openGame(t, browser, { site });
    await game.expectProblems(/^error: .*audio\.json: .*larger than the limit of 8/);
  });

  test('a syntax error in the bank is given with its line and column, on the console by default', async (t) => {
    const game = await openGame(t, browser, {
      files: { 'audio.json': '{\n  "version": 1\n  "tracks": {}\n}' },
      options: { logsProblems: true },
    });
    await game.unlock();
    await game.call('onScreenChanged', 'menu');
    await until('the message', () => game.page.logged.length > 0);
    await record(game.page, 0.1);
    const messages = game.page.logged.filter((text) => text.startsWith('segue: '));
    assert.equal(messages.length, 1, messages.join('\n'));
    assert.match(messages[0], /^segue: error: assets\/audio\.json:3:\d+: /);
    assert.deepEqual(game.page.uncaught, []);
  });

  test('an unknown name changes nothing, and is reported once with the nearest', async (t) => {
    const game = await openGame(t, browser);
    await game.playMenu();
    for (let count = 0; count < 3; count++) await game.call('playMusic', 'mapp');
    assertLevel((await record(game.page, 0.2)).left, LEVELS.menu);
    await game.expectProblems(/"mapp".*did you mean "map"/);
  });

  test('reload gets past the cache', async (t) => {
    const site = await serveGame(t);
    site.routes.set(`${ASSETS_PATH}menu.wav`, (_, response) => response.setHeader('cache-control', 'max-age=600'));
    const game = await openGame(t, browser, { site });
    await game.playMenu();
    // A song that is still arriving is not in the cache yet.
    await until('the whole song', async () => (await game.call('loading')).done);
    writeFiles(site.assets, { 'menu.wav': counting(1, 0.1) });
    await game.call('reload');
    await game.waitForLevel(0.1);
  });

  test('reload reaches a song that is playing while it arrives', async (t) => {
    const site = await serveGame(t);
    const rest = gate();
    const first = counting(SONG_SECONDS, LEVELS.menu);
    const song = serveFile(site, `${ASSETS_PATH}menu.wav`, first, {}, [{ stallAt: 0.9, until: rest }]);
    const game = await openGame(t, browser, { site });
    await game.playMenu();
    song.file = counting(SONG_SECONDS, 0.1);
    await game.call('reload');
    rest.open();
    await game.waitForLevel(0.1);
    await game.expectProblems();
  });

  for (const build of ['cpp', 'npm']) {
    test(`a read callback serves the bank and its files (${build})`, async (t) => {
      const options = { bank: 'audio.json', archive: ['audio.json', 'menu.wav', 'click.wav'] };
      const game = await openGame(t, browser, { build, options });
      await game.playMenu();
      await game.call('onScreenChanged', 'map');
      await game.expectProblems(/^error: .*map\.wav: /);
      assert.ok(!fetched(game.site).includes('map.wav'));
    });
  }
});

describe('segue_add_to_page', () => {
  const copyBank = (bank, page, as, files = '') => [
    ...Object.entries({ BANK: bank, PAGE: page, AS: as, FILES: files }).map(([name, value]) => `-D${name}=${value}`),
    '-P',
    'platform-web/SegueCopyBank.cmake',
  ];

  test('copies the bank and the files that it names, and no others', (t) => {
    const [source, page] = [temporaryFolder(t), temporaryFolder(t)];
    const named = [...ODD_NAMES, 'stems/drums.ogg', 'sounds/hit.wav'];
    const bank = `\uFEFF// A "comment".\r\n{"tracks": {
      "a": {"file": "a b.wav", "layers": [{"file": "stems\\\\drums.ogg"}]},
      "b": "m\\u00fcsik/戦い & +;=[1].wav", "remote": "https://example.invalid/b.ogg"}, /* another */
      "sounds": {"c": {"files": ${JSON.stringify([...ODD_NAMES.slice(1, 3), 'a:b.wav', './sounds/hit.wav'])}}}}`;
    writeFiles(source, { 'audio.json': bank, 'notes.txt': '', 'mod.ogg': '' });
    writeFiles(source, Object.fromEntries(named.map((name) => [name, name])));
    execFileSync('cmake', copyBank(path.join(source, 'audio.json'), page, 'assets/bank.json', 'mod.ogg'));
    const copied = readdirSync(page, { recursive: true }).filter((name) => statSync(path.join(page, name)).isFile());
    assert.deepEqual(copied.sort(), ['bank.json', 'mod.ogg', ...named].map((name) => `assets/${name}`).sort());
  });

  test('refuses to write outside the page', (t) => {
    const [source, page] = [temporaryFolder(t), temporaryFolder(t)];
    writeFiles(source, { 'bank/audio.json': '{"tracks": {"a": "../a.ogg"}}', 'a.ogg': '' });
    const { status, stderr } = spawnSync(
      'cmake',
      copyBank(path.join(source, 'bank/audio.json'), `${page}/site`, 'audio.json'),
    );
    assert.equal(status, 1);
    assert.match(stderr.toString().replaceAll(/\s+/g, ' '), /a\.ogg would land outside/);
    assert.deepEqual(readdirSync(page), ['site']);
  });
});
