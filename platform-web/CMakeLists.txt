include(SegueSharedSources)

# Everything that a game's build needs besides the libraries. It is installed as it is.
set(runtime "${CMAKE_CURRENT_BINARY_DIR}/runtime")
configure_file(js/worklet.js "${runtime}/segue-worklet.js" COPYONLY)
configure_file(segue-library.js "${runtime}/" COPYONLY)
configure_file(SeguePage.cmake "${runtime}/" COPYONLY)
configure_file(SegueCopyBank.cmake "${runtime}/" COPYONLY)
include("${runtime}/SeguePage.cmake")

function(segue_web_target target)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
  segue_warnings(${target})
  segue_no_exceptions(${target})
endfunction()

# A module with no JavaScript of Emscripten's, which a worklet can instantiate.
function(segue_standalone_module target name folder heap)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "$<1:${folder}>")
  target_link_options(${target} PRIVATE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=${heap}
                      -sSTACK_SIZE=256KB)
  segue_web_target(${target})
endfunction()

add_library(segue_worklet OBJECT
  codecs/fetched_libraries.cpp worklet/exports.cpp worklet/paced_engine.cpp worklet/warm_up.cpp)
segue_use_stand_ins(segue_worklet worklet/trimmed_libraries.cpp)
target_link_libraries(segue_worklet PUBLIC segue_logic)
target_compile_options(segue_worklet PRIVATE -Wno-c23-extensions) # For #embed.
target_compile_options(segue_worklet PRIVATE $<$<NOT:$<CONFIG:Debug>>:-Oz>)
segue_web_target(segue_worklet)

add_executable(segue_engine)
target_link_libraries(segue_engine PRIVATE segue_worklet)
segue_standalone_module(segue_engine segue-engine "${runtime}" 2MB)

# Every codec but Vorbis is a module of its own, which a page fetches when it meets a file that needs it.
set(fetched_codecs ${segue_codecs})
list(REMOVE_ITEM fetched_codecs vorbis)
file(CONFIGURE OUTPUT "${runtime}/SegueModules.cmake" CONTENT "set(modules engine ${fetched_codecs})\n")
set(codec_modules "")
foreach(codec IN LISTS fetched_codecs)
  add_executable(segue_codec_${codec} codecs/exports.cpp)
  target_compile_definitions(segue_codec_${codec} PRIVATE SEGUE_LIBRARY=${codec})
  target_link_libraries(segue_codec_${codec} PRIVATE segue_logic)
  target_link_options(segue_codec_${codec} PRIVATE -sMALLOC=emmalloc)
  segue_standalone_module(segue_codec_${codec} segue-${codec} "${runtime}" 512KB)
  add_dependencies(segue_engine segue_codec_${codec})
  list(APPEND codec_modules segue_codec_${codec})
endforeach()

add_library(segue_core STATIC
  codecs/fetched_libraries.cpp page/fetched_assets.cpp page/open_for_mixer.cpp page/remote_engine.cpp
  page/speakers_platform.cpp page/stored_settings.cpp page/web_platform.cpp)
segue_add_shared_core_sources(segue_core)
target_link_libraries(segue_core PUBLIC segue_logic)
target_link_options(segue_core INTERFACE -sALLOW_MEMORY_GROWTH
  "$<BUILD_INTERFACE:--js-library=${runtime}/segue-library.js>"
  "$<INSTALL_INTERFACE:--js-library=$<INSTALL_PREFIX>/${CMAKE_INSTALL_DATADIR}/segue/web/segue-library.js>")
set_target_properties(segue_core PROPERTIES INTERFACE_LINK_DEPENDS "$<BUILD_INTERFACE:${runtime}/segue-library.js>")
target_compile_options(segue_core PRIVATE $<$<NOT:$<CONFIG:Debug>>:-Oz>)
segue_web_target(segue_core)

if(SEGUE_SDL)
  add_library(segue STATIC page/open.cpp)
  segue_add_shared_sdl_sources(segue)
  target_link_libraries(segue PUBLIC segue_core)
  # Private, since which codecs SDL2_mixer has is for the game to say.
  target_compile_options(segue PRIVATE -sSDL2_MIXER_FORMATS=[])
  segue_web_target(segue)
endif()

if(SEGUE_BUILD_TOOL)
  add_subdirectory(npm)
endif()
