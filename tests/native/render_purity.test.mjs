import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';

const skip = process.platform !== 'linux' && 'it stands in for functions of glibc';

test("Segue's code neither allocates, frees nor locks in the render call", { skip }, () => {
  const { status, stdout, stderr, error } = spawnSync('build/native/segue_test_render_purity', { encoding: 'utf8' });
  assert.equal(status, 0, error ?? stdout + stderr);
  assert.match(stdout, /test cases: +4 \| +4 passed/);
});
