// What scripts/test runs and counts, and what a warning does to a build.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { run, writeFiles } from '../examples/programs.mjs';
import { apt, newMachine, realProgram, TOOLS } from './machine.mjs';

/** A machine on which building does nothing, and every suite reports one pass and this many skips. */
function machineWithSuites(skips = 0) {
  const suite = `echo '[doctest] test cases: 1 | 1 passed | 0 failed | ${skips} skipped'`;
  const programs = ['native/segue_tests', 'web/segue_tests.js', 'asan/segue_tests', 'tsan/segue_tests_native'];
  const suites = Object.fromEntries(programs.map((name) => [`segue/build/${name}`, suite]));
  const tools = { ...TOOLS, emcmake: '', npm: 'mkdir -p node_modules', emcc: 'echo 4.0.9', 'em-config': '' };
  const files = { 'segue/scripts/build': '', 'segue/scripts/lint': '', 'segue/package-lock.json': '' };
  return newMachine({ ...tools, ...apt() }, { ...files, ...suites });
}

test('scripts/test runs the suites and the end-to-end tests, and CI the sanitizers and linters too', () => {
  const machine = machineWithSuites();
  fs.cpSync('.ci', path.join(machine.home, 'segue/.ci'), { recursive: true });
  const parts = (command) => machine.run(command).stdout.match(/(?<=^ok .*)(suite, \w+|tests\/browser|TSan|lint)/gm);
  const usual = ['suite, native', 'suite, WASM', 'tests/browser'];
  assert.deepEqual(parts('scripts/test'), usual);
  assert.deepEqual(parts('.ci/run'), [...usual, 'suite, ASan', 'TSan', 'lint']);
});

test('a failure in the browsers, which run beside the other tests, is shown and counted', () => {
  const machine = machineWithSuites();
  const node = `#!/usr/bin/env bash\n${TOOLS.node}\n[[ $* != *tests/browser* ]] || { echo 'ℹ fail 3'; exit 1; }\n`;
  writeFiles(machine.home, { 'bin/node': node });
  for (const env of [{}, { CI: 'true' }]) {
    const { status, stdout } = machine.run('scripts/test e2e', env);
    assert.equal(status, 1);
    assert.match(stdout, /ℹ fail 3\n[^]*FAILED .* tests\/browser\n[^]*0 passed, 3 failed, 0 skipped\n$/);
  }
});

test('a part installs only what it needs', () => {
  const machine = machineWithSuites();
  assert.equal(machine.run('scripts/test native').status, 0);
  assert.deepEqual(machine.installed().filter((name) => /chromium|firefox|clang|xvfb/.test(name)), []);
  machine.run('scripts/test e2e');
  assert.ok(machine.installed().includes('chromium'));
});

test('a skipped test is told of, and under CI fails the run', () => {
  const { status, stdout } = machineWithSuites(2).run('scripts/test native');
  assert.equal(status, 0);
  assert.match(stdout, /suite, native \(2 skipped\)\n\n1 passed, 0 failed, 2 skipped\n$/);
  assert.equal(machineWithSuites(2).run('scripts/test native', { CI: 'true' }).status, 1);
  assert.equal(machineWithSuites(0).run('scripts/test native', { CI: 'true' }).status, 0);
});

test('a linter that cannot be had is skipped by name, and under CI fails the run', () => {
  const machine = newMachine({ ...TOOLS, ...apt({ 'clang-format-14': null }) }, { 'segue/file.hpp': '' });
  const lint = (env) => machine.run('git init -q; scripts/lint file.hpp', env);
  const { status, log } = lint();
  assert.equal(status, 0, log);
  assert.match(log, /^skipped: clang-format 14/m);
  assert.equal(lint({ CI: 'true' }).status, 1);
});

test("a compiler's warning stops the tests' build, but not a user's, and only that file is compiled again", () => {
  const real = (name) => [name, `PATH='${process.env.PATH}' exec "${realProgram(name)}" "$@"`];
  const machine = newMachine(Object.fromEntries(['cmake', 'ninja'].map(real)));
  writeFiles(path.join(machine.home, 'segue'), {
    'CMakeLists.txt': `cmake_minimum_required(VERSION 3.25)
      project(segue C)
      include("${path.resolve('cmake/SegueTargets.cmake')}")
      add_executable(segue_demo clean.c warned.c)
      segue_warnings(segue_demo)`,
    'clean.c': 'int main(void) { return 0; }\n',
    'warned.c': 'void warned(void) { int unused; }\n',
  });
  const user = machine.run('scripts/build native');
  assert.equal(user.status, 0, user.log);
  assert.match(user.log, /warning: unused variable/);

  const tests = machine.run('scripts/test native');
  assert.equal(tests.status, 1);
  assert.match(tests.log, /error: unused variable/);
  assert.doesNotMatch(tests.log, /Building C object .*clean\.c/);
  assert.equal(machine.run('scripts/build native').status, 0);
});

test("the scripts use nothing that macOS's bash 3.2 lacks", () => {
  const newer = {
    'a change of case, or an operator': /\$\{\w+(\[.\])?(\^|,|@[A-Za-z])/,
    'a newer builtin': /\b(mapfile|readarray|coproc|wait -n|(declare|local) -\w*[Aglnu])\b/,
    'a newer test, or an extended pattern': /\[\[ -v |[=~] [@+!?*]\(/,
    'a newer redirection or case ending': /&>>|\|&|;;?&|\{\w+\}[<>]/,
    'a negative index': /\$\{\w+\[-\d/,
  };
  const files = run('grep', ['-rlE', '^#(!.*| shellcheck shell=)bash', 'scripts', '.ci', 'tests/package']).stdout;
  for (const file of files.trim().split('\n')) {
    const text = fs.readFileSync(file, 'utf8');
    for (const [what, pattern] of Object.entries(newer)) assert.ok(!pattern.test(text), `${file} has ${what}`);
  }
});

test('where an empty array counts as unbound, as in bash 3.2, the scripts turn that check off', () => {
  const options = (prologue) => newMachine({}).run(`set -u; ${prologue} source scripts/lib/common.sh; echo $-`).stdout;
  // The scripts try an empty array as the arguments of `:`, which is made to fail as it would there.
  assert.doesNotMatch(options(':() { (($#)); };'), /u/);
});
