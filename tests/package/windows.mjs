// The Windows zip, under Wine. scripts/test-packages runs this.
import path from 'node:path';

import { testDesktopArchive } from './desktop.mjs';
import { unpack } from './game.mjs';

const folder = unpack('windows');
testDesktopArchive(folder, (name, args) => ['wine', [path.join(folder, `${name}.exe`), ...args]]);
