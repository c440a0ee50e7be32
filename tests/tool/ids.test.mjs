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

/** Compiles `source`, which may include the ids of these sounds and call `CHECK(CONSTANT, "name")`. */
function assertConstantsWork(names, source) {
  const project = new Project({
    'audio.json': bankOf(...names),
    'main.cpp': `#define CHECK(constant, name) static_assert(audio_ids::sound::constant.text == name);\n${source}`,
  });
  assert.equal(project.segue('ids', 'audio.json', '-o', 'ids.hpp').status, 0);
  const options = ['-Wall', '-Wextra', '-Wpedantic', '-Werror', '-Wfatal-errors', '-fsyntax-only', `-I${INCLUDE}`];
  run('c++', ['-std=gnu++20', ...options, 'main.cpp'], { cwd: project.folder });
}

test('a channel becomes a constant that every music call takes', () => {
  const project = new Project({
    'audio.json': { version: 1, tracks: { rain: 'a.wav' }, channels: { air: {} } },
    'main.cpp': `#include <segue/segue.hpp>
      #include "ids.hpp"
      void rain(segue::AudioService& audio) {
        audio.playMusic(audio_ids::music::rain, {.channel = audio_ids::channel::air});
        audio.stopMusic({}, audio_ids::channel::air);
      }`,
  });
  assert.equal(project.segue('ids', 'audio.json', '-o', 'ids.hpp').status, 0);
  run('c++', ['-std=c++20', '-fsyntax-only', `-I${INCLUDE}`, 'main.cpp'], { cwd: project.folder });
});

test("a name may be any macro of the system's headers, and the macro is left as it was", () => {
  const headers = `cassert cerrno cfenv cfloat cinttypes climits clocale cmath csetjmp csignal cstdarg cstddef cstdio
    cstdlib ctime cwchar dirent.h fcntl.h netdb.h pthread.h sys/stat.h termios.h unistd.h`.split(/\s+/);
  const includes = [...headers, 'segue/names.hpp'].map((header) => `#include <${header}>\n`).join('');
  const macrosAfter = (source, ...options) =>
    run('c++', ['-std=gnu++20', `-I${INCLUDE}`, ...options, '-dM', '-E', '-xc++', '-'], { input: source })
      .stdout.split('\n')
      .sort();
  const macros = macrosAfter(includes);
  const names = macros.flatMap((line) => /^#define (\w+)/.exec(line)?.[1] ?? []);
  for (const name of ['EXIT_SUCCESS', 'EOF', 'NULL', 'errno', 'stdin', 'assert']) assert.ok(names.includes(name), name);

  const checks = names.filter((name) => /^[^_].*[^_]$/.test(name)).map((name) => `CHECK(${name}_, "${name}")\n`);
  assertConstantsWork(names, `${includes}#include "ids.hpp"\n${checks.join('')}`);

  const project = new Project({ 'audio.json': bankOf(...names) });
  project.segue('ids', 'audio.json', '-o', 'ids.hpp');
  assert.deepEqual(macrosAfter(`${includes}#include "ids.hpp"`, `-I${project.folder}`), macros);
});

test("a name may be a keyword, a word of the preprocessor's or the header's, or a macro of the game's", () => {
  const keywords = `alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t
    char32_t class compl concept const consteval constexpr constinit const_cast continue co_await co_return co_yield
    decltype default delete do double dynamic_cast else enum explicit export extern false float for friend goto if
    inline int long mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public
    register reinterpret_cast requires return short signed sizeof static static_assert static_cast struct switch
    template this thread_local throw true try typedef typeid typename typeof union unsigned using virtual void
    volatile wchar_t while xor xor_eq`.split(/\s+/);
  const plain = 'defined final override import module likely main std segue audio_ids sound SoundId text'.split(' ');
  const reserved = ['__LINE__', '__VA_ARGS__', '__has_include', '_Pragma', '__attribute__', '__int128'];
  assertConstantsWork(
    [...keywords, ...plain, ...reserved, 'None', 'near', 'IN', 'hit', 'hit_', 'odd'],
    `#define None 0L
    #define near
    #define IN
    #define hit 1
    #define odd_ 2
    #include "ids.hpp"
    ${keywords.map((name) => `CHECK(${name}_, "${name}")`).join('\n')}
    ${plain.map((name) => `CHECK(${name}, "${name}")`).join('\n')}
    ${reserved.map((name) => `CHECK(n${name}, "${name}")`).join('\n')}
    CHECK(None_, "None") CHECK(near_, "near") CHECK(IN_, "IN")
    CHECK(hit_, "hit_") CHECK(hit_2, "hit") CHECK(odd, "odd")`,
  );
});

test('a constant keeps its plain spelling under a macro that takes arguments, or that only renames', () => {
  const names = ['assert', 'min', 'SOCK_RAW', 'main', 'MessageBox', 'PlaySound', 'PlaySoundW'];
  assertConstantsWork(
    names,
    `#include <cassert>
    #include <string>
    #define min(a, b) a
    #define SOCK_RAW SOCK_RAW
    #define main SDL_main
    #define MessageBox MessageBoxW
    #define PlaySound PlaySoundA
    #include "ids.hpp"
    ${names.map((name) => `CHECK(${name}, "${name}")`).join('\n')}`,
  );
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
