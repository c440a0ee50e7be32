import assert from 'node:assert/strict';
import { test } from 'node:test';

import { run } from '../examples/programs.mjs';

const skip = process.platform !== 'linux' && "it stands in for functions of SDL's shared library";

test('devices are counted first where opening none would block', { skip }, () => {
  assert.match(run('build/native/segue_test_device_count', []).stdout, /test cases: +2 \| +2 passed/);
});
