include(SegueSharedSources)

# Everything that a game's build needs besides the libraries. It is installed as it is.
set(runtime "${CMAKE_CURRENT_BINARY_DIR}/runtime")
configure_file(js/worklet.js "${runtime}/segue-worklet.js" COPYONLY)
configure_file(SeguePage.cmake "${runtime}/" COPYONLY)
configure_file(SegueCopyBank.cmake "${runtime}/" COPYONLY)
include("${runtime}/SeguePage.cmake")

# The modules that both a C++ game and the npm package run, each after those that it imports.
set(page_modules
  heap files settings-journal settings-store page-events audio-session heard-clock engine-connection speakers host
  imports)

# Emscripten takes a script, not modules, so they are joined without their imports and exports.
function(segue_join_modules result)
  set(script "")
  foreach(module IN LISTS ARGN)
    file(READ js/${module}.js text)
    string(APPEND script "\n${text}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS js/${module}.js)
  endforeach()
  string(REGEX REPLACE "\nimport [^;]+;|(\n)export " "\n" script "${script}")
  # Its preprocessor would take a private member at the start of a line for a directive.
  string(REGEX REPLACE "\n *#" "\n/**/ #" script "${script}")
  set(${result} "${script}" PARENT_SCOPE)
endfunction()

# An older Emscripten's optimiser cannot read class fields. There the modules that have them go in front of the script
# that it has optimised.
file(STRINGS "${EMSCRIPTEN_ROOT_PATH}/tools/acorn-optimizer.mjs" lacks_class_fields REGEX "^ *ecmaVersion: 2021,")

function(segue_write_js_library)
  segue_join_modules(shared ${page_modules})
  segue_join_modules(game emscripten)
  string(REGEX MATCHALL "segue_host_[a-z_]+" library_functions "${shared}${game}")
  if(lacks_class_fields)
    file(READ js/emscripten.js text)
    string(REGEX MATCHALL "\nimport {[^}]+" imported "${text}")
    list(TRANSFORM imported REPLACE "\nimport {|,[ \n]*$" "")
    list(JOIN imported , imported)
    file(CONFIGURE OUTPUT "${runtime}/segue-modules.js" @ONLY
         CONTENT "function createSegueModules() {@shared@\nreturn {@imported@};\n}\n")
    set(shared "const {${imported}} = createSegueModules();")
  endif()
  set(library_modules "${shared}${game}")
  configure_file(segue-library.js.in "${runtime}/segue-library.js" @ONLY)
endfunction()
segue_write_js_library()

# Has whatever links segue_core give one of the runtime's files to this option of Emscripten's.
function(segue_link_script option file)
  target_link_options(segue_core INTERFACE "$<BUILD_INTERFACE:${option}=${runtime}/${file}>"
    "$<INSTALL_INTERFACE:${option}=$<INSTALL_PREFIX>/${CMAKE_INSTALL_DATADIR}/segue/web/${file}>")
  set_property(TARGET segue_core APPEND PROPERTY INTERFACE_LINK_DEPENDS "$<BUILD_INTERFACE:${runtime}/${file}>")
endfunction()

function(segue_web_target target)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
  segue_warnings(${target})
  segue_no_exceptions(${target})
endfunction()

# A module with no JavaScript of Emscripten's, which a worklet can instantiate.
function(segue_standalone_module target name folder)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "$<1:${folder}>")
  target_link_options(${target} PRIVATE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=2MB
                      -sSTACK_SIZE=256KB)
  segue_web_target(${target})
endfunction()

add_library(segue_worklet OBJECT worklet/exports.cpp worklet/paced_engine.cpp worklet/warm_up.cpp)
target_link_libraries(segue_worklet PUBLIC segue_logic)
target_compile_options(segue_worklet PRIVATE -Wno-c23-extensions) # For #embed.
segue_web_target(segue_worklet)

add_executable(segue_engine)
target_link_libraries(segue_engine PRIVATE segue_worklet)
segue_standalone_module(segue_engine segue-engine "${runtime}")

add_library(segue_core STATIC
  page/fetched_assets.cpp page/open_for_mixer.cpp page/remote_engine.cpp page/speakers_platform.cpp
  page/stored_settings.cpp page/web_platform.cpp)
segue_add_shared_core_sources(segue_core)
target_link_libraries(segue_core PUBLIC segue_logic)
target_link_options(segue_core INTERFACE -sALLOW_MEMORY_GROWTH)
segue_link_script(--js-library segue-library.js)
if(lacks_class_fields)
  segue_link_script(--extern-pre-js segue-modules.js)
endif()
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
