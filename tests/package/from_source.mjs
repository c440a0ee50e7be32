// The last commit of this checkout, built with plain CMake somewhere else. scripts/test-packages runs this.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';

import { assertPlays, newFolder, recordProgram, run } from '../examples/programs.mjs';
import { assertPagePlays, assertProgramPlaysTheSong, command, copyOfProject, MENU_TRACKS } from './game.mjs';

const repository = pathToFileURL('.').href;
const revision = run('git', ['rev-parse', 'HEAD']).stdout.trim();
const allSources = process.env.SEGUE_SOURCE_OPTIONS?.split('\n').filter(Boolean) ?? [];
const sourcesWithNoPackage = allSources.filter((option) => /_(MINIAUDIO|IMGUI|NANOSVG)=/.test(option));

/**
 * Runs a documented command. The CMake cache is seeded beforehand with `options`, which give it the sources that
 * scripts/ has in place of upstream's, and with ccache.
 */
function build(how, project, buildFolder, options) {
  const cache = path.join(project, buildFolder, 'CMakeCache.txt');
  const launchers = ['C', 'CXX'].map((language) => `-DCMAKE_${language}_COMPILER_LAUNCHER=ccache`);
  const entries = [...options, ...launchers].map((option) => option.replace(/^-D(\w+)=(.*)/, '$1:STRING=$2\n'));
  fs.mkdirSync(path.dirname(cache), { recursive: true });
  fs.writeFileSync(cache, entries.join(''));
  const ccache = { CCACHE_BASEDIR: project, CCACHE_NOHASHDIR: '1', CCACHE_DEPEND: '1' };
  if (how.includes('web')) ccache.CCACHE_COMPILERTYPE = 'clang';
  command(how, project, { ...ccache, SEGUE: repository, CMAKE_BUILD_PARALLEL_LEVEL: process.env.JOBS });
  return fs.readFileSync(cache, 'utf8');
}

function buildStarter(how, buildFolder, sources) {
  const game = copyOfProject('examples/starter');
  const cache = build(how, game, buildFolder, [`-DSEGUE_REVISION=${revision}`, ...sources]);
  for (const extra of ['DEMO', 'EXAMPLES', 'TESTS', 'TOOL']) assert.ok(cache.includes(`SEGUE_BUILD_${extra}:BOOL=OFF`));
  return game;
}

function buildClone(preset, sources) {
  const clone = newFolder();
  run('git', ['clone', repository, clone]);
  // With the same flags as scripts/build, ccache has most of it already.
  build(`build_${preset}_preset`, clone, `build/${preset}`, ['-DSEGUE_WARNINGS_AS_ERRORS=ON', ...sources]);
  return path.join(clone, 'build', preset);
}

test('FetchContent gives a desktop game its music', async () => {
  await assertProgramPlaysTheSong(buildStarter('build_fetched', 'build', sourcesWithNoPackage), 'build/my_game');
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
