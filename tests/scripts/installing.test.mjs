// How the scripts come by packages, node and Emscripten on systems that are not this one.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { gitHubWith } from '../cmake/upstream.mjs';
import { newFolder, run, writeFiles } from '../examples/programs.mjs';
import { apt, newMachine, realProgram, TOOLS } from './machine.mjs';

test('a package that apt does not have is named, and the others are installed', () => {
  const machine = newMachine(apt({ 'firefox-esr': null }));
  const { status, log } = machine.call('need_packages xvfb firefox-esr ffmpeg');
  assert.equal(status, 0, log);
  assert.match(log, /does not have: firefox-esr\n/);
  assert.deepEqual(machine.installed(), ['xvfb', 'ffmpeg']);
});

test('one message names every tool that is too old, before anything is built', () => {
  const old = { cmake: 'echo cmake version 3.22.1', 'pkg-config': 'echo 2.0.4', node: 'echo v12.22.9' };
  const machine = newMachine({ ...TOOLS, ...old });
  const { status, log } = machine.run('scripts/test');
  assert.equal(status, 1);
  assert.equal(log.match(/^error:/gm).length, 1, log);
  assert.match(log, /CMake 3\.25 .*3\.22\.1.*\n.*SDL2_mixer 2\.6 .*2\.0\.4.*\n.*Node\.js 20\.19.*12\.22\.9/);
  assert.match(machine.run('scripts/run native').log, /CMake 3\.25 .*\n.*SDL2_mixer 2\.6 .*\n$/);
});

test('versions are compared as numbers', () => {
  const machine = newMachine({});
  const willDo = (version) => machine.call(`node_version_will_do ${version}`).status === 0;
  const versions = ['9.30.0', '18.20.4', '20.9.0', '20.19.0', '21.7.3', '22.2.0', '22.13.0', '100.0.0'];
  assert.deepEqual(versions.filter(willDo), ['20.19.0', '22.13.0', '100.0.0']);
});

/** A folder like the one in which node's makers publish it. */
function nodeMirror(isDamaged) {
  const version = /^NODE_VERSION=(.*)/m.exec(fs.readFileSync('scripts/lib/node.sh', 'utf8'))[1];
  const mirror = newFolder();
  const name = `node-v${version}-${process.platform}-${process.arch}`;
  const cwd = path.join(mirror, `v${version}`);
  writeFiles(cwd, { [`${name}/bin/node`]: `#!/bin/sh\necho v${version}\n` }, 0o755);
  run('tar', ['czf', `${name}.tar.gz`, name], { cwd });
  const sum = createHash('sha256').update(isDamaged ? '' : fs.readFileSync(path.join(cwd, `${name}.tar.gz`)));
  writeFiles(cwd, { 'SHASUMS256.txt': `${sum.digest('hex')}  ${name}.tar.gz\n` });
  return { NODEJS_ORG_MIRROR: `file://${mirror}` };
}

test("where the system's node is too old, a newer one is downloaded and checked", () => {
  const programs = { ...TOOLS, cmake: `exec "${realProgram('cmake')}" "$@"`, node: 'echo v18.19.0' };
  assert.match(newMachine(programs).call('need_node; node --version', nodeMirror()).stdout, /^v22\./);
  const { stdout, log } = newMachine(programs).call('need_node; node --version', nodeMirror(true));
  assert.equal(stdout, 'v18.19.0\n');
  assert.match(log, /does not have its published checksum/);
});

test("with no node, apt's is installed only if it will do", () => {
  for (const [version, installed] of Object.entries({ '20.19.2+dfsg-1': ['nodejs'], '18.19.0+dfsg-6': [] })) {
    const machine = newMachine(apt({ nodejs: version }));
    assert.equal(machine.call('need_node').status, 0);
    assert.deepEqual(machine.installed(), installed);
  }
});

const SAY_WHICH_EMCC = 'need_emscripten; emcc -dumpversion';

test("emsdk is cloned at its release's tag", () => {
  function fill(folder) {
    const tools = { 'upstream/emscripten/emcc': 'echo 4.0.9', 'upstream/emscripten/em-config': '', emsdk: '' };
    const scripts = Object.entries(tools).map(([name, code]) => [name, `#!/bin/sh\n${code}\n`]);
    writeFiles(folder, Object.fromEntries(scripts), 0o755);
  }
  const afterTag = (folder) => writeFiles(folder, { emsdk: '#!/bin/sh\nexit 1\n' });
  const upstream = gitHubWith({ 'emscripten-core/emsdk': { tag: '4.0.9', fill, afterTag } });
  const { stdout, log } = newMachine({}).call(SAY_WHICH_EMCC, upstream);
  assert.equal(stdout, '4.0.9\n', log);
});

test("with emsdk out of reach, apt's Emscripten is used if it is new enough", () => {
  const files = { 'packages/emscripten/emcc': 'echo 3.1.69', 'packages/emscripten/em-config': 'echo False' };
  assert.equal(newMachine(apt({ emscripten: '3.1.69+dfsg-3' }), files).call(SAY_WHICH_EMCC).stdout, '3.1.69\n');

  const older = newMachine(apt({ emscripten: '3.1.6~dfsg-5' }), files);
  assert.match(older.call(SAY_WHICH_EMCC).log, /error: Segue needs Emscripten 3\.1\.69 or newer/);
  assert.deepEqual(older.installed(), []);
});
