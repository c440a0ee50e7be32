import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { run } from '../examples/programs.mjs';
import { BUILDS, NATIVE, NODE, Project, smallGame } from './project.mjs';

const INCLUDE = path.resolve('src');
const bankOf = (...names) => ({ version: 1, sounds: Object.fromEntries(names.map((name) => [name, 'a.wav'])) });

test('any name becomes a constant that holds it exactly', () => {
  const names = {
    'a-b': 'a_b_2',
    a_b: 'a_b',
    default: 'default_',
    NULL: 'NULL_',
    '1up': 'n_1up',
    café: 'cafxC3xA9',
    'x"};\n#error \\??/': 'x_____error_____',
  };
  const prints = Object.values(names).map((id) => `std::printf("%s|", my::ids::sound::${id}.text.data());`);
  const project = new Project({
    'audio.json': bankOf(...Object.keys(names)),
    'main.cpp': `#include <cstdio>\n#include "ids.hpp"\nint main() { ${prints.join('\n')} }`,
  });
  const [native, node] = BUILDS.map(([, build]) => {
    project.build = build;
    return project.segue('ids', 'audio.json', '--namespace', 'my::ids').stdout;
  });
  assert.equal(node, native);
  project.write({ 'ids.hpp': native });
  run('c++', ['-std=c++20', '-Wall', '-Wextra', '-Werror', `-I${INCLUDE}`, 'main.cpp'], { cwd: project.folder });
  assert.equal(run(project.path('a.out'), []).stdout, `${Object.keys(names).join('|')}|`);
});

test('a broken bank or namespace leaves the old header', () => {
  const project = new Project({ 'audio.json': bankOf('a'), 'bad.json': { version: 1, sound: {} }, 'ids.hpp': 'old' });
  for (const args of [
    ['bad.json'],
    ['audio.json', '--namespace', 'a {} int b'],
    ['audio.json', '--namespace', 'a::'],
  ]) {
    const { status, stderr } = project.segue('ids', ...args, '-o', 'ids.hpp');
    assert.deepEqual([status, stderr.split('\n').length, project.read('ids.hpp')], [1, 2, 'old']);
  }
});

/** A game whose only tie to Segue is its ids, with the command given as an installed package gives it. */
function gameUsing(tool, ...options) {
  const project = new Project({
    ...smallGame(),
    'game.cpp': `#include <segue/audio_service.hpp>
      #include "audio_ids.hpp"
      void enterMenu(segue::AudioService& audio) {
        audio.playSound(audio_ids::sound::click);
        audio.playMusic(audio_ids::music::menu);
      }`,
    'CMakeLists.txt': `cmake_minimum_required(VERSION 3.25)
      project(game CXX)
      set(CMAKE_CXX_STANDARD 20)
      include("${path.resolve('cmake/SegueIds.cmake')}")
      add_executable(segue::tool IMPORTED)
      set_target_properties(segue::tool PROPERTIES IMPORTED_LOCATION "${tool}")
      add_library(game OBJECT game.cpp)
      target_include_directories(game PRIVATE "${INCLUDE}")
      segue_generate_ids(game BANK audio.json)
    `,
  });
  run('cmake', ['-S', '.', '-B', 'out', '-G', 'Ninja', ...options], { cwd: project.folder });
  return { project, build: () => spawnSync('cmake', ['--build', 'out'], { cwd: project.folder, encoding: 'utf8' }) };
}

test('with segue_generate_ids, a misspelt, misused or removed name fails to compile', () => {
  const { project, build } = gameUsing(NATIVE[0]);
  assert.equal(build().status, 0);
  const source = project.read('game.cpp');

  project.write(smallGame({ musicLevel: 0.1 }));
  assert.doesNotMatch(build().stdout, /game\.cpp/, 'an edit that keeps the names compiles nothing');

  for (const [files, message] of [
    [{ 'game.cpp': source.replace('click', 'clik') }, /error: .*clik/],
    [{ 'game.cpp': source.replace('playMusic', 'playSound') }, /error: .*(convert|conversion)/],
    [{ 'game.cpp': source, ...smallGame({ sounds: {} }) }, /error: .*click/],
  ]) {
    project.write(files);
    const { status, stdout } = build();
    assert.notEqual(status, 0);
    assert.match(stdout, message);
  }
});

test("a cross-build runs the command through its emulator, or runs the machine's own", () => {
  for (const option of [`-DCMAKE_CROSSCOMPILING_EMULATOR=${NODE[0]}`, `-DSEGUE_HOST_TOOL=${NATIVE[0]}`]) {
    const { project, build } = gameUsing(NODE[1], '-DCMAKE_SYSTEM_NAME=Linux', option);
    const { status, stdout } = build();
    assert.equal(status, 0, stdout);
    assert.ok(fs.existsSync(project.path('out/game-ids/audio_ids.hpp')));
  }
});
