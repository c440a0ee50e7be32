// Configures a game that adds this checkout as a folder of its own.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

import { newFolder, run, writeFiles } from '../examples/programs.mjs';
import { gitHubWith } from './upstream.mjs';

/** `before` and `after` are the game's CMake code around Segue's. `files` are further files, by their paths. */
export function tryGame({ before = '', after = '', files = {}, options = [], env = gitHubWith(), isForWeb, cwd } = {}) {
  cwd ??= newFolder('my game ');
  const lists = `cmake_minimum_required(VERSION 3.25)
    project(my_game LANGUAGES C CXX)
    list(APPEND CMAKE_MODULE_PATH "\${PROJECT_SOURCE_DIR}/cmake")
    include(FetchContent)
    ${before}
    add_subdirectory("${process.cwd()}" segue)
    add_executable(my_game "${path.resolve('examples/starter/main.cpp')}")
    target_link_libraries(my_game PRIVATE segue::segue)
    ${after}\n`;
  writeFiles(cwd, { 'CMakeLists.txt': lists, ...files });
  const [program, ...words] = [...(isForWeb ? ['emcmake'] : []), 'cmake', '-B', 'build', '-G', 'Ninja', ...options];
  const { status, stdout, stderr } = spawnSync(program, words, { cwd, env: { ...process.env, ...env } });
  const ninja = (...targets) => run('ninja', ['-C', 'build', ...targets], { cwd, maxBuffer: 1 << 26 }).stdout;
  const commands = () => ninja('-t', 'commands', 'my_game').trim().split('\n');
  return {
    cwd,
    status,
    // CMake wraps its messages.
    log: `${stdout}${stderr}`.replace(/\s+/g, ' '),
    ninja,
    commands,
    /** The command that compiles a source of this name, if any does. */
    commandFor: (source) => commands().find((line) => line.includes(`/${source}.o `)),
    has: (file) => fs.existsSync(path.join(cwd, file)),
  };
}

/** The same, for a game that must configure. */
export function configureGame(description) {
  const game = tryGame(description);
  assert.equal(game.status, 0, game.log);
  return game;
}
