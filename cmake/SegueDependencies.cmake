# Every dependency, as a target segue_deps::NAME that is the same on each platform.

include(SegueObtain)
include(SegueCodecs)

# Before SDL2_mixer, whose package may define targets for its own codecs that would be taken for the game's.
segue_choose_codecs(segue_codecs segue_linked_libraries)

if(SEGUE_SDL)
  include(SegueSdl)
  segue_find_sdl(segue_sdl_fault)
  if(segue_sdl_fault)
    message(FATAL_ERROR "${segue_sdl_fault} A game with an output of its own can set SEGUE_SDL=OFF.")
  endif()
endif()

segue_obtain(nlohmann_json nlohmann/json v3.11.3
  TARGET nlohmann_json::nlohmann_json PACKAGE nlohmann_json 3.11 CONFIG INCLUDE include)
segue_require(nlohmann_json "the library")

segue_obtain(readerwriterqueue cameron314/readerwriterqueue v1.0.6 HEADER atomicops.h INCLUDE .)
segue_require(readerwriterqueue "the library")

if(SEGUE_BUILD_TOOL OR SEGUE_BUILD_DEMO)
  segue_obtain(cli11 CLIUtils/CLI11 v2.4.1 TARGET CLI11::CLI11 PACKAGE CLI11 2.1 CONFIG INCLUDE include)
  segue_require(cli11 "SEGUE_BUILD_TOOL and SEGUE_BUILD_DEMO")
endif()

if(SEGUE_BUILD_TOOL)
  segue_obtain(ebur128 jiixyj/libebur128 v1.2.6 TARGET SegueEbur128::ebur128 PACKAGE SegueEbur128)
  if(SEGUE_SOURCES_ebur128)
    set(folder "${SEGUE_SOURCES_ebur128}/ebur128")
    segue_source_dependency(ebur128 SOURCES "${folder}/ebur128.c" INCLUDE "${folder}")
    target_include_directories(segue_ebur128 PRIVATE "${folder}/queue")
    target_compile_definitions(segue_ebur128 PRIVATE _USE_MATH_DEFINES)
  endif()
  segue_require(ebur128 SEGUE_BUILD_TOOL)
  include(SegueEncoders)
endif()

if(SEGUE_BUILD_DEMO AND SEGUE_SDL)
  segue_obtain(imgui ocornut/imgui v1.90.1 TARGET SegueImgui::imgui PACKAGE SegueImgui)
  if(SEGUE_SOURCES_imgui)
    set(folder "${SEGUE_SOURCES_imgui}")
    set(imgui_files imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp misc/cpp/imgui_stdlib.cpp
                    backends/imgui_impl_sdl2.cpp backends/imgui_impl_sdlrenderer2.cpp)
    list(TRANSFORM imgui_files PREPEND "${folder}/")
    segue_source_dependency(imgui SOURCES ${imgui_files} INCLUDE "${folder}" "${folder}/backends" "${folder}/misc/cpp")
    target_compile_options(segue_imgui PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-Os>)
    target_link_libraries(segue_imgui PUBLIC segue_deps::sdl2)
  endif()
  segue_require(imgui SEGUE_BUILD_DEMO)

  segue_obtain(nanosvg memononen/nanosvg 93ce879dc4c04a3ef1758428ec80083c38610b1f HEADER nanosvg.h INCLUDE src)
  segue_require(nanosvg SEGUE_BUILD_DEMO)
endif()

if(SEGUE_BUILD_TESTS)
  segue_obtain(doctest doctest/doctest v2.4.11 TARGET doctest::doctest PACKAGE doctest 2.4.9 CONFIG INCLUDE .)
  segue_require(doctest SEGUE_BUILD_TESTS)
  if(NOT vorbis IN_LIST segue_codecs)
    set_property(GLOBAL APPEND_STRING PROPERTY SEGUE_MISSING "\nFor SEGUE_BUILD_TESTS: the codec vorbis is left out.")
  endif()
endif()

segue_stop_if_any_is_missing()
