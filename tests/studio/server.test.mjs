// The command, and what its server does and refuses.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import readline from 'node:readline';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { until } from '../browser/harness/index.mjs';
import { steady } from '../browser/support/signals.mjs';
import { run, writeFiles } from '../examples/programs.mjs';
import { COMMAND, PACKAGE, startServer } from './server.mjs';
import { folderOf } from './studio.mjs';

const BANK = '{"version": 1, "tracks": {"a": "a.wav"}}';
const WAV = steady(0.5, 0.25, 0.25);

/** A studio on the folder `inside`, beside which lies `outside`. */
async function start(t, files = { 'audio.json': BANK }) {
  const parent = folderOf({ 'inside/a.wav': WAV, 'outside/secret.wav': WAV, 'inside-too/secret.wav': WAV });
  const [inside, outside] = ['inside', 'outside'].map((name) => path.join(parent, name));
  writeFiles(inside, files);
  const { url, stop } = await startServer([inside]);
  t.after(stop);
  const { origin, port, pathname } = new URL(url);
  /** As the page asks, unless `headers` or `prefix` say otherwise. A header that is undefined is left out. */
  const ask = async (method, route, body, { prefix = pathname, ...changes } = {}) => {
    const headers = Object.fromEntries(Object.entries({ origin, ...changes }).filter(([, value]) => value));
    const request = http.request({ host: '127.0.0.1', port, path: prefix + route, method, headers, agent: false });
    const [response] = await once(request.end(Buffer.isBuffer(body) ? body : JSON.stringify(body)), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };
  const answer = async (...request) => JSON.parse((await ask(...request)).body);
  return { inside, outside, url, port, ask, answer, bank: path.join(inside, 'audio.json') };
}

const segue = (args, cwd) => spawnSync(process.execPath, [COMMAND, 'studio', ...args], { cwd, encoding: 'utf8' });

test('a bad command line exits 2, and a bank that cannot be opened 1, each with its cause', async (t) => {
  const { port, inside } = await start(t, { 'latin1.json': Buffer.from('{"version": 1} // caf\xe9', 'latin1') });
  for (const [args, status, message] of [
    [['--port', 'x'], 2, /--port: "x"/],
    [['--fast'], 2, /--fast/],
    [['a', 'b'], 2, /one folder or bank/],
    [['nowhere'], 1, /nowhere: no such folder or bank/],
    [['a.wav'], 1, /a\.wav: it is an audio file/],
    [['latin1.json'], 1, /latin1\.json: it is not UTF-8/],
    [['--port', port], 1, /port \d+ is in use/],
  ]) {
    const result = segue([...args, '--no-open'], inside);
    assert.equal(result.status, status, args.join(' '));
    assert.match(result.stderr, message);
  }
  assert.match(segue(['--help']).stdout, /segue studio \[FOLDER \| BANK\] \[--port N\] \[--no-open\]/);
});

test('installed from its tarball, it needs no other package, opens a browser, and ships its notices', async (t) => {
  const game = folderOf({ 'package.json': '{}', 'music/bank.json': BANK });
  writeFiles(game, { 'bin/xdg-open': `#!/bin/sh\necho "$1" > "${game}/opened"\n` }, 0o755);
  const tarball = run('npm', ['pack', '--silent', PACKAGE], { cwd: game }).stdout.trim();
  run('npm', ['install', '--offline', '--no-audit', `./${tarball}`], { cwd: game });
  assert.deepEqual(
    fs.readdirSync(`${game}/node_modules`).filter((name) => name[0] !== '.'),
    ['segue-audio'],
  );

  const options = { command: `${game}/node_modules/.bin/segue`, cwd: game, opens: true, env: { PATH: `${game}/bin` } };
  const { url, stop } = await startServer(['music/bank.json'], options);
  t.after(stop);
  assert.equal((await (await fetch(`${url}api/bank`)).json()).text, BANK);
  assert.equal((await fetch(`${url}main.js`)).status, 200);
  await until(
    'the browser',
    () => fs.existsSync(`${game}/opened`) && fs.readFileSync(`${game}/opened`, 'utf8') === `${url}\n`,
  );
  const notices = fs.readFileSync(`${game}/node_modules/segue-audio/studio/NOTICES.txt`, 'utf8');
  for (const name of ['preact', '@codemirror/view', 'jsonc-parser', 'chokidar', '@fontsource-variable/inter']) {
    assert.match(notices, new RegExp(`^${name} \\d.*\\n=+\\n\\n[^=]*(Copyright|©)`, 'm'));
  }
});

test('it listens only on loopback', { skip: !fs.existsSync('/proc/net/tcp') }, async (t) => {
  const { port } = await start(t);
  const hexPort = Number(port).toString(16).toUpperCase().padStart(4, '0');
  const tables = ['/proc/net/tcp', '/proc/net/tcp6']
    .filter(fs.existsSync)
    .map((table) => fs.readFileSync(table, 'utf8'));
  const listeners = [...tables.join('').matchAll(new RegExp(`(\\w+):${hexPort} \\w+:0000 0A`, 'g'))];
  assert.deepEqual(
    listeners.map(([, address]) => address),
    ['0100007F'],
  );
});

test('it answers only its own page', async (t) => {
  const { ask, answer, port, bank, url } = await start(t);
  const { version } = await answer('GET', 'api/bank');
  const save = (changes) => ask('PUT', 'api/bank', { text: '{}', baseVersion: version }, changes);
  for (const changes of [
    { prefix: '/' },
    { prefix: `/${'0'.repeat(32)}/` },
    { host: `game.test:${port}`, origin: `http://game.test:${port}` },
    { origin: 'http://game.test' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
  ]) {
    for (const route of ['', 'main.js', 'api/bank', 'api/file?path=a.wav']) {
      assert.equal((await ask('GET', route, undefined, changes)).status, 403, JSON.stringify(changes));
    }
    assert.equal((await save(changes)).status, 403);
  }
  assert.equal((await save({ origin: undefined })).status, 403);
  assert.equal(fs.readFileSync(bank, 'utf8'), BANK);
  assert.match((await ask('GET', '')).headers['content-security-policy'], /default-src 'none'.*frame-ancestors 'none'/);
  assert.equal((await save({ host: `localhost:${port}`, origin: `http://localhost:${port}` })).status, 200);
  assert.notEqual(new URL((await start(t)).url).pathname, new URL(url).pathname);
});

test('it reads only within the folder', async (t) => {
  const { ask, answer, inside, outside } = await start(t);
  fs.symlinkSync(path.join(outside, 'secret.wav'), path.join(inside, 'link.wav'));
  fs.symlinkSync(outside, path.join(inside, 'linked'));
  fs.symlinkSync('a.wav', path.join(inside, 'alias.wav'));
  const names = [
    '../outside/secret.wav',
    '..\\outside\\secret.wav',
    '../inside-too/secret.wav',
    `${outside}/secret.wav`,
  ];
  for (const file of [...names, 'link.wav', 'linked/secret.wav', 'linked/../outside/secret.wav']) {
    const query = new URLSearchParams({ path: file });
    assert.equal((await ask('GET', `api/file?${query}`)).status, 403, file);
    assert.match((await ask('GET', `api/peaks?${query}`)).body, /lies outside the folder/);
    assert.match((await ask('POST', 'api/layout', { track: { file } })).body, /lies outside the folder/);
  }
  for (const route of ['npm/../../package.json', 'npm/%2e%2e/package.json']) {
    assert.equal((await ask('GET', route)).status, 404);
  }
  assert.equal((await ask('GET', 'api/file?path=alias.wav')).status, 200);

  // Had `check` read the file, it would have found this loop to end past it.
  const checkLoopOf = (file) => {
    const bank = { version: 1, tracks: { a: { file, loop: { end: 999999 } } } };
    return answer('POST', 'api/check', { text: JSON.stringify(bank), decodes: '' });
  };
  assert.match((await checkLoopOf('alias.wav'))[0].message, /past the file's/);
  const [finding, ...others] = await checkLoopOf('link.wav');
  assert.match(finding.message, /link\.wav lies outside the folder/);
  assert.deepEqual([finding.at, others], ['/tracks/a/file', []]);
  // In place of a file that is missing, `check` reads one whose name differs only in case.
  assert.match((await checkLoopOf('ALIAS.wav'))[0].message, /wrong letter case/);
  for (const file of ['LINK.wav', 'Linked/Secret.wav']) {
    assert.match((await checkLoopOf(file))[0].message, /lies outside the folder/);
  }
});

test('it writes only within the folder', async (t) => {
  const { ask, inside, outside, bank } = await start(t);
  fs.symlinkSync(outside, path.join(inside, 'linked'));
  fs.symlinkSync(path.join(outside, 'new.wav'), path.join(inside, 'dangling.wav'));
  fs.mkdirSync(path.join(inside, 'shipped'));
  fs.symlinkSync(outside, path.join(inside, 'shipped/music'));
  for (const name of ['../outside/new.wav', 'linked/new.wav', 'linked/deep/new.wav', 'dangling.wav']) {
    assert.equal((await ask('PUT', `api/file?path=${name}`, WAV)).status, 403, name);
  }
  for (const folder of ['../outside', outside, 'linked/new', 'shipped']) {
    assert.equal((await ask('POST', 'api/build', { folder })).status, 403, folder);
  }
  fs.writeFileSync(bank, BANK.replace('a.wav', 'linked/secret.wav'));
  assert.match((await ask('POST', 'api/build', { folder: 'build' })).body, /linked\/secret\.wav: it leads outside/);
  fs.rmSync(bank);
  assert.match((await ask('POST', 'api/init', {})).body, /leads outside/);
  fs.symlinkSync(path.join(outside, 'bank.json'), bank);
  assert.equal((await ask('PUT', 'api/bank', { text: BANK })).status, 403);
  assert.deepEqual(fs.readdirSync(outside), ['secret.wav']);
});

test('a file is listed however soon it follows its new folder, down to 12 folders deep', async (t) => {
  const { inside, url } = await start(t);
  const [changes] = await once(http.get(`${url}api/changes`), 'response');
  let listed;
  const lines = readline.createInterface(changes).on('line', (line) => {
    if (line) listed = JSON.parse(line.replace('data:', '')).files.map((file) => file.path);
  });
  lines.on('error', () => {}); // The stream breaks off when the studio stops.
  await until('the first list', () => listed);

  const deepest = `${'down/'.repeat(12)}a.wav`;
  writeFiles(inside, { [deepest]: WAV, [`down/${deepest}`]: WAV });
  const takes = Array.from({ length: 150 }, (_, index) => `take${index}/a.wav`);
  for (const [index, name] of takes.entries()) {
    fs.mkdirSync(path.dirname(path.join(inside, name)));
    // Each file comes at another point of the studio's first look into its folder.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, index / 25);
    fs.writeFileSync(path.join(inside, name), 'RIFF');
    await sleep(5);
  }
  await until('every file', () => [deepest, ...takes].every((name) => listed.includes(name)));
  assert.deepEqual(listed, ['a.wav', deepest, ...takes]);
});

test('a save replaces the file in one step, keeps its mode and a link to it, and leaves nothing behind', async (t) => {
  const { ask, answer, inside, bank } = await start(t, { 'real.json': BANK });
  const real = path.join(inside, 'real.json');
  fs.symlinkSync('real.json', bank);
  fs.chmodSync(real, 0o640);
  const reader = fs.openSync(real);
  const { version } = await answer('GET', 'api/bank');
  const next = await answer('PUT', 'api/bank', { text: `${BANK}\n`, baseVersion: version });
  assert.equal(fs.readFileSync(reader, 'utf8'), BANK, 'the old file was written over');
  assert.equal(fs.readFileSync(real, 'utf8'), `${BANK}\n`);
  assert.equal(fs.statSync(real).mode & 0o777, 0o640);
  assert.ok(fs.lstatSync(bank).isSymbolicLink());

  fs.chmodSync(real, 0o440);
  assert.match((await ask('PUT', 'api/bank', { text: '{}', baseVersion: next })).body, /audio\.json.*read-only/);
  assert.deepEqual(fs.readdirSync(inside).sort(), ['a.wav', 'audio.json', 'real.json']);
});

test('of two saves from one version, only one is written', async (t) => {
  const { ask, answer, bank } = await start(t);
  const { version: baseVersion } = await answer('GET', 'api/bank');
  const saves = await Promise.all(['[0]', '[1]'].map((text) => ask('PUT', 'api/bank', { text, baseVersion })));
  assert.deepEqual(saves.map(({ status }) => status).sort(), [200, 409]);
  assert.equal(fs.readFileSync(bank, 'utf8'), `[${saves.findIndex(({ status }) => status === 200)}]`);
});

test('a bad request, or a bad file, gets its cause and changes nothing', async (t) => {
  const { ask, inside } = await start(t, { 'audio.json': BANK, 'text.wav': 'Only words.' });
  assert.equal((await ask('PUT', 'api/bank', Buffer.from('{'))).status, 400);
  assert.equal((await ask('PUT', 'api/bank', { text: 3 })).status, 400);
  assert.equal((await ask('PUT', 'api/bank', { text: ' '.repeat(9 << 20) })).status, 413);
  assert.match((await ask('PUT', 'api/file?path=a.wav', Buffer.from('x'))).body, /a\.wav: the folder already has/);
  assert.match((await ask('PUT', 'api/file?path=run.sh', Buffer.from('x'))).body, /run\.sh: Segue plays WAV/);
  assert.match((await ask('GET', 'api/peaks?path=text.wav')).body, /^text\.wav: .*text/);
  assert.deepEqual(fs.readFileSync(path.join(inside, 'a.wav')), WAV);
  assert.deepEqual(fs.readdirSync(inside).sort(), ['a.wav', 'audio.json', 'text.wav']);
});
