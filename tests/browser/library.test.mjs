import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { bundleLibrary, LIBRARY_FILE } from '../../platform-web/tools/bundle-library.js';

test("the committed segue-library.js is the bundle of today's modules", () => {
  const isCurrent = readFileSync(LIBRARY_FILE, 'utf8') === bundleLibrary();
  assert.ok(isCurrent, 'it is out of date: run node platform-web/tools/bundle-library.js, and commit it');
});
