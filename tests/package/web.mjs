// The web demo's zip, as a static host would serve it. scripts/test-packages runs this.
import { test } from 'node:test';

import { assertCarriesNotices, assertPagePlays, MENU_TRACKS, unpack } from './game.mjs';

const site = unpack('web');

test('the zip plays the menu music from a sub-path', (t) => assertPagePlays(t, site, '', MENU_TRACKS));

test('the zip carries every notice', () => assertCarriesNotices(site));
