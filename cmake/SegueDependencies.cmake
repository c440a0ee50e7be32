# Every dependency, as a target segue_deps::NAME that is the same on each platform.
#
# An installed copy is used if there is one, and otherwise the upstream tag is fetched.
# -DFETCHCONTENT_SOURCE_DIR_<NAME>=FOLDER overrides both.

include(FetchContent)

# segue_fetch(NAME REPOSITORY TAG [FetchContent options]) sets NAME_SOURCES, unless an installed package was found.
# The dependency's own CMake files are not run: several predate what CMake 4 accepts, and most would add tests and
# install rules to the game's build.
macro(segue_fetch name repository tag)
  FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SHALLOW ON
                       SOURCE_SUBDIR no-cmake-files ${ARGN})
  FetchContent_MakeAvailable(${name})
  FetchContent_GetProperties(${name} SOURCE_DIR ${name}_SOURCES)
endmacro()

# segue_dependency(NAME [LINK target...] [INCLUDE folder...]) defines segue_deps::NAME.
function(segue_dependency name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINK;INCLUDE")
  add_library(segue_deps::${name} INTERFACE IMPORTED GLOBAL)
  target_link_libraries(segue_deps::${name} INTERFACE ${arg_LINK})
  target_include_directories(segue_deps::${name} INTERFACE ${arg_INCLUDE})
endfunction()

# A header-only package: its own target if it is installed, or else a folder of the fetched sources.
function(segue_header_dependency name target folder)
  if(NOT TARGET ${target})
    # Under its usual name, since FetchContent will tell a game that asks for it later that it is already there.
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE "${folder}")
  endif()
  segue_dependency(${name} LINK ${target})
endfunction()

# segue_source_dependency(NAME SOURCES file... INCLUDE folder...) builds fetched sources as the library segue_NAME.
function(segue_source_dependency name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;INCLUDE")
  add_library(segue_${name} STATIC ${arg_SOURCES})
  target_include_directories(segue_${name} SYSTEM PUBLIC "$<BUILD_INTERFACE:${arg_INCLUDE}>")
  target_compile_options(segue_${name} PRIVATE $<IF:$<BOOL:${MSVC}>,/w,-w>)
  if(UNIX AND NOT EMSCRIPTEN)
    target_link_libraries(segue_${name} PRIVATE m)
  endif()
  segue_dependency(${name} LINK segue_${name})
endfunction()

function(segue_build_vorbis)
  segue_fetch(Ogg xiph/ogg v1.3.5)
  set(INCLUDE_STDINT_H 1)
  foreach(bits 16 32 64)
    set(SIZE${bits} int${bits}_t)
    set(USIZE${bits} uint${bits}_t)
  endforeach()
  set(INCLUDE_INTTYPES_H 0)
  set(INCLUDE_SYS_TYPES_H 0)
  configure_file("${Ogg_SOURCES}/include/ogg/config_types.h.in" ogg-include/ogg/config_types.h @ONLY)

  file(GLOB sources "${Ogg_SOURCES}/src/*.c" "${Vorbis_SOURCES}/lib/*.c")
  list(FILTER sources EXCLUDE REGEX "/(barkmel|psytune|tone|vorbisenc)\\.c$")
  segue_source_dependency(vorbis SOURCES ${sources}
    INCLUDE "${Vorbis_SOURCES}/include" "${Ogg_SOURCES}/include" "${CMAKE_CURRENT_BINARY_DIR}/ogg-include")
  add_library(Vorbis::vorbisfile ALIAS segue_vorbis)
endfunction()

segue_fetch(Vorbis xiph/vorbis v1.3.7 FIND_PACKAGE_ARGS)
if(TARGET Vorbis::vorbisfile)
  segue_dependency(vorbis LINK Vorbis::vorbisfile)
else()
  segue_build_vorbis()
endif()

segue_fetch(miniaudio mackron/miniaudio 0.11.22)
segue_dependency(miniaudio INCLUDE "${miniaudio_SOURCES}")

segue_fetch(nlohmann_json nlohmann/json v3.11.3 FIND_PACKAGE_ARGS 3.11)
segue_header_dependency(json nlohmann_json::nlohmann_json "${nlohmann_json_SOURCES}/include")

segue_fetch(Readerwriterqueue cameron314/readerwriterqueue v1.0.6 FIND_PACKAGE_ARGS)
if(Readerwriterqueue_SOURCES)
  segue_dependency(readerwriterqueue INCLUDE "${Readerwriterqueue_SOURCES}")
else()
  segue_dependency(readerwriterqueue INCLUDE "${Readerwriterqueue_INCLUDE_DIR}")
endif()

if(SEGUE_SDL)
  # SDL is the game's as much as Segue's, so it is never fetched.
  if(NOT EMSCRIPTEN AND NOT TARGET SDL2::SDL2)
    find_package(SDL2 REQUIRED)
  endif()
  if(NOT EMSCRIPTEN AND NOT TARGET SDL2_mixer::SDL2_mixer AND NOT TARGET SDL2_mixer::SDL2_mixer-static)
    find_package(SDL2_mixer REQUIRED)
  endif()
  include(SegueSdl)
endif()

if(SEGUE_BUILD_TOOL OR SEGUE_BUILD_DEMO)
  segue_fetch(CLI11 CLIUtils/CLI11 v2.4.1 FIND_PACKAGE_ARGS 2.1)
  segue_header_dependency(cli11 CLI11::CLI11 "${CLI11_SOURCES}/include")
endif()

if(SEGUE_BUILD_TOOL)
  segue_fetch(Ebur128 jiixyj/libebur128 v1.2.6 FIND_PACKAGE_ARGS)
  if(TARGET Ebur128::ebur128)
    segue_dependency(ebur128 LINK Ebur128::ebur128)
  else()
    segue_source_dependency(ebur128 SOURCES "${Ebur128_SOURCES}/ebur128/ebur128.c" INCLUDE "${Ebur128_SOURCES}/ebur128")
    target_include_directories(segue_ebur128 PRIVATE "${Ebur128_SOURCES}/ebur128/queue")
    target_compile_definitions(segue_ebur128 PRIVATE _USE_MATH_DEFINES)
  endif()
endif()

if(SEGUE_BUILD_DEMO AND SEGUE_SDL)
  segue_fetch(imgui ocornut/imgui v1.90.1)
  set(imgui_files imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp misc/cpp/imgui_stdlib.cpp
                  backends/imgui_impl_sdl2.cpp backends/imgui_impl_sdlrenderer2.cpp)
  list(TRANSFORM imgui_files PREPEND "${imgui_SOURCES}/")
  segue_source_dependency(imgui SOURCES ${imgui_files}
    INCLUDE "${imgui_SOURCES}" "${imgui_SOURCES}/backends" "${imgui_SOURCES}/misc/cpp")
  target_compile_options(segue_imgui PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-Os>)
  target_link_libraries(segue_imgui PUBLIC segue_deps::sdl2)

  # It has no tags, and a shallow clone cannot name a commit.
  FetchContent_Declare(nanosvg GIT_REPOSITORY https://github.com/memononen/nanosvg.git
                       GIT_TAG 93ce879dc4c04a3ef1758428ec80083c38610b1f SOURCE_SUBDIR no-cmake-files)
  FetchContent_MakeAvailable(nanosvg)
  segue_dependency(nanosvg INCLUDE "${nanosvg_SOURCE_DIR}/src")
endif()

if(SEGUE_BUILD_TESTS)
  segue_fetch(doctest doctest/doctest v2.4.11 FIND_PACKAGE_ARGS 2.4.9)
  segue_header_dependency(doctest doctest::doctest "${doctest_SOURCES}")
endif()
