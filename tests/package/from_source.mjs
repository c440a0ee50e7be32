// The last commit of this checkout, built with plain CMake somewhere else. scripts/test-packages runs this.
import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';

import { sourceOptions } from '../cmake/upstream.mjs';
import { assertPlays, recordProgram } from '../examples/programs.mjs';
import {
  assertPagePlays,
  assertProgramPlaysTheSong,
  build,
  cloneOfCheckout,
  copyOfProject,
  MENU_TRACKS,
} from './game.mjs';

const SEGUE = pathToFileURL(cloneOfCheckout()).href;
const allSources = sourceOptions();
const sourcesWithNoPackage = sourceOptions(['miniaudio', 'libxmp', 'imgui', 'nanosvg']);

function buildStarter(how, buildFolder, sources) {
  const game = copyOfProject('examples/starter');
  const cache = build(how, game, buildFolder, sources, { SEGUE });
  for (const extra of ['DEMO', 'EXAMPLES', 'TESTS', 'TOOL']) assert.ok(cache.includes(`SEGUE_BUILD_${extra}:BOOL=OFF`));
  return game;
}

function buildClone(preset, sources) {
  const clone = cloneOfCheckout();
  // With the same flags as scripts/build, ccache has most of it already.
  build(`build_${preset}_preset`, clone, `build/${preset}`, ['-DSEGUE_WARNINGS_AS_ERRORS=ON', ...sources]);
  return path.join(clone, 'build', preset);
}

test('FetchContent gives a desktop game its music, from installed packages alone', async () => {
  await assertProgramPlaysTheSong(buildStarter('build_fetched', 'build', []), 'build/my_game');
});

test('FetchContent gives a browser game its music', async (t) => {
  const game = buildStarter('build_fetched_for_web', 'build-web', allSources);
  await assertPagePlays(t, path.join(game, 'build-web'), 'my_game.html');
});

test('the native preset builds a demo that plays', async () => {
  const demo = path.join(buildClone('native', sourcesWithNoPackage), 'segue-demo');
  await assertPlays(await recordProgram(demo), ...MENU_TRACKS);
});

test('the web preset builds a site that plays', (t) =>
  assertPagePlays(t, path.join(buildClone('web', allSources), 'site'), '', MENU_TRACKS));
