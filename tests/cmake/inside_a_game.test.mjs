// Segue and a game's own CMake code leave each other alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { newFolder, writeFiles } from '../examples/programs.mjs';
import { configureGame } from './game.mjs';
import { commit, copyOf, gitHubWith, sourceOptions } from './upstream.mjs';

const miniaudio = sourceOptions(['miniaudio']);

function fillVorbis(folder) {
  copyOf('vorbis', 'include', 'lib')(folder);
  writeFiles(folder, { 'lib/misc.c': '#error Only git has this file, and it needs pthreads.\n' });
}

const upstream = gitHubWith({
  'mackron/miniaudio': { tag: '0.11.22', fill: copyOf('miniaudio', 'miniaudio.h') },
  'nlohmann/json': { tag: 'v3.11.3', fill: copyOf('nlohmann_json', 'include') },
  'cameron314/readerwriterqueue': { tag: 'v1.0.6', fill: copyOf('readerwriterqueue', 'atomicops.h') },
  'libxmp/libxmp': { tag: 'libxmp-4.6.2', fill: copyOf('libxmp', 'include', 'src') },
  'xiph/opus': { tag: 'v1.5.2', fill: copyOf('opus', 'include', 'src', 'celt', 'silk') },
  'xiph/ogg': { tag: 'v1.3.5', fill: copyOf('ogg', 'include', 'src') },
  'xiph/vorbis': { tag: 'v1.3.7', fill: fillVorbis },
});
const allFetched = { env: upstream, options: ['-DFETCHCONTENT_TRY_FIND_PACKAGE_MODE=NEVER'] };

test("a game's own find modules are not taken for Segue's, nor their variables", () => {
  const packages = ['Vorbis', 'Ogg', 'SDL2', 'SDL2_mixer', 'nlohmann_json', 'Readerwriterqueue'];
  const modules = packages.map((name) => [`cmake/Find${name}.cmake`, `set(${name}_FOUND TRUE)\n`]);
  const game = configureGame({
    files: Object.fromEntries(modules),
    before: 'set(Vorbis_LIBRARY the-games-own CACHE STRING "")',
    options: miniaudio,
  });
  const link = game.commands().at(-1);
  assert.match(link, /libvorbis\./);
  assert.match(link, /libSDL2_mixer/);
  assert.doesNotMatch(link, /the-games-own/);
});

test("Segue uses the game's targets, if they come before it", () => {
  const targets = ['Vorbis::vorbisfile', 'nlohmann_json::nlohmann_json', 'SDL2::SDL2', 'SDL2_mixer::SDL2_mixer'];
  const define = (target, index) => `add_library(${target} INTERFACE IMPORTED)
    target_compile_definitions(${target} INTERFACE GAMES_OWN_${index})`;
  const commands = configureGame({ before: targets.map(define).join('\n'), options: miniaudio }).commands().join('\n');
  targets.forEach((target, index) => assert.ok(commands.includes(`-DGAMES_OWN_${index}`), target));
});

test("a Vorbis::vorbisfile that is that library alone, as SDL2_mixer's package defines it, is not relied on", () => {
  const before = `add_library(Vorbis::vorbisfile UNKNOWN IMPORTED)
    find_library(vorbisfile vorbisfile REQUIRED)
    set_target_properties(Vorbis::vorbisfile PROPERTIES IMPORTED_LOCATION "\${vorbisfile}")`;
  assert.match(configureGame({ before, options: miniaudio }).commands().at(-1), /libvorbis\..*libogg\./);
});

for (const place of ['before', 'after']) {
  test(`a game that fetches its own copies ${place} Segue gets them, and Segue gets its own`, () => {
    const own = { miniaudio: 'miniaudio::miniaudio', ogg: 'Ogg::ogg', readerwriterqueue: 'queue::queue' };
    // Before Segue, these two would rightly be used.
    const shared = { vorbis: 'Vorbis::vorbisfile', nlohmann_json: 'nlohmann_json::nlohmann_json' };
    if (place === 'after') Object.assign(own, shared);
    const repository = newFolder();
    for (const [name, alias] of Object.entries(own)) {
      const lists = `add_library(${name} INTERFACE)\nadd_library(${alias} ALIAS ${name})\n`;
      writeFiles(repository, { [`${name}/CMakeLists.txt`]: lists });
    }
    commit(repository, 'own');
    const fetch = (name) => `
      FetchContent_Declare(${name} GIT_REPOSITORY "${repository}" GIT_TAG own SOURCE_SUBDIR ${name})
      FetchContent_MakeAvailable(${name})
      if(NOT TARGET ${name})
        message(FATAL_ERROR "The game did not get its own ${name}")
      endif()`;

    const game = configureGame({ ...allFetched, [place]: Object.keys(own).map(fetch).join('\n') });
    assert.match(game.commandFor('miniaudio_codecs.cpp'), /segue_miniaudio-src/);
  });
}

test("Vorbis's git tag builds, without its misc.c", () => {
  assert.match(configureGame(allFetched).ninja('segue_vorbis'), /Linking C static library/);
});

for (const setting of ['CMAKE_C_EXTENSIONS OFF', 'CMAKE_UNITY_BUILD ON']) {
  test(`Vorbis builds in a game that has ${setting}`, () => {
    const game = configureGame({
      before: `set(CMAKE_C_STANDARD 99)\nset(${setting})`,
      after: `add_library(everything SHARED empty.c)
        target_link_libraries(everything PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,segue_vorbis>)
        target_link_options(everything PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--no-undefined>)`,
      files: { 'empty.c': 'int unused;\n' },
      options: sourceOptions(),
    });
    assert.match(game.ninja('everything'), /Linking C shared library/);
  });
}

test("a game's own warnings as errors do not stop at Segue's sources", () => {
  const before = 'add_compile_options(-Werror -Wpadded -Werror=conversion)';
  const game = configureGame({ before, options: miniaudio });
  const object = 'segue/src/segue/CMakeFiles/segue_logic.dir/Unity/unity_decode_cxx.cxx.o';
  assert.doesNotMatch(game.ninja(object), /warning/);
});

test("a web game's own SDL2_mixer formats are the last word", () => {
  const after = 'target_link_options(my_game PRIVATE -sSDL2_MIXER_FORMATS=mp3)';
  const link = configureGame({ isForWeb: true, after, options: sourceOptions() }).commands().at(-1);
  assert.deepEqual(link.match(/SDL2_MIXER_FORMATS=\S*/g), ['SDL2_MIXER_FORMATS=mp3']);
});

test('BUILD_SHARED_LIBS links the game to a shared Segue, unless SEGUE_SHARED is off', () => {
  const game = configureGame({ options: [...miniaudio, '-DBUILD_SHARED_LIBS=ON'] });
  assert.match(game.commands().at(-1), /libsegue\.(so|[\d.]+dylib)/);
  assert.doesNotMatch(game.commands().at(-1), /libsegue\w*\.a/);
  assert.match(configureGame({ cwd: game.cwd, options: ['-DSEGUE_SHARED=OFF'] }).commands().at(-1), /libsegue\.a/);
});
