// The Linux archive. scripts/test-packages runs this.
import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';

import { run } from '../examples/programs.mjs';
import { testDesktopArchive } from './desktop.mjs';
import { unpack } from './game.mjs';

const folder = unpack('linux');
testDesktopArchive(folder, (name, args) => [path.join(folder, name), args]);

test('its programs need only the C library', () => {
  const { stdout } = run('objdump', ['-p', 'segue', 'segue-demo'], { cwd: folder });
  const needed = [...stdout.matchAll(/NEEDED +(\S+)/g)].map(([, library]) => library);
  assert.deepEqual(needed.filter((library) => !/^(libc|libm|ld-linux.*)\.so/.test(library)), []);
});
