# Assembles the npm package in build/web/npm, ready for `npm pack`.
set(package "${PROJECT_BINARY_DIR}/npm")

# The browser tests drive a C++ game through these too.
add_library(segue_js_calls OBJECT js_call.cpp)
target_link_libraries(segue_js_calls PUBLIC segue_logic)
target_compile_options(segue_js_calls PRIVATE $<$<NOT:$<CONFIG:Debug>>:-Oz>)
segue_web_target(segue_js_calls)

# A glob, so that CMake runs again once the bundler has been installed.
file(GLOB esbuild CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/node_modules/esbuild/package.json")
if(NOT esbuild)
  message(STATUS "The npm package is left out. To have it, run npm ci in ${PROJECT_SOURCE_DIR}")
  return()
endif()

# One module serves the page and its worklet, so that Vorbis is downloaded once.
add_executable(segue_npm_module module.cpp)
target_link_libraries(segue_npm_module PRIVATE segue_core segue_js_calls segue_worklet)
# Every player downloads it. -Oz would also swap in a slower C library.
target_link_options(segue_npm_module PRIVATE $<$<NOT:$<CONFIG:Debug>>:-Os>)
segue_standalone_module(segue_npm_module segue "${package}/npm" 2MB)

foreach(file npm/command.js npm/index.d.ts package.json README.md)
  configure_file(../${file} "${package}/${file}" COPYONLY)
endforeach()
configure_file("${PROJECT_SOURCE_DIR}/LICENSE" "${package}/" COPYONLY)
configure_file("${PROJECT_SOURCE_DIR}/schema/bank.schema.json" "${package}/" COPYONLY)
foreach(name CLI11 emscripten libebur128 libebur128-queue libogg libopus libvorbis libxmp miniaudio musl
             nlohmann-json readerwriterqueue)
  configure_file("${PROJECT_SOURCE_DIR}/licenses/${name}.txt" "${package}/licenses/${name}.txt" COPYONLY)
endforeach()

set(copy_codecs "")
foreach(module IN LISTS codec_modules)
  list(APPEND copy_codecs COMMAND "${CMAKE_COMMAND}" -E copy_if_different "$<TARGET_FILE:${module}>" "${package}/npm")
endforeach()

# Emscripten's emulator is node.
set(bundler "${PROJECT_SOURCE_DIR}/platform-web/tools/bundle-package.js")
file(GLOB scripts CONFIGURE_DEPENDS *.js ../js/*.js)
add_custom_command(OUTPUT "${package}/npm/browser.js"
  ${copy_codecs}
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} "${bundler}" "${package}"
  DEPENDS "${bundler}" ${scripts} segue_npm_module ${codec_modules}
  COMMENT "Bundling the npm package's scripts" VERBATIM)

set(studio_bundler "${PROJECT_SOURCE_DIR}/platform-web/tools/bundle-studio.js")
file(GLOB_RECURSE studio_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/studio/*")
add_custom_command(OUTPUT "${package}/studio/NOTICES.txt"
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} "${studio_bundler}" "${package}"
  DEPENDS "${studio_bundler}" ${studio_sources} "${PROJECT_SOURCE_DIR}/schema/bank.schema.json"
          "${PROJECT_SOURCE_DIR}/package-lock.json"
  COMMENT "Bundling the studio" VERBATIM)
add_custom_target(segue_studio DEPENDS "${package}/studio/NOTICES.txt")

add_custom_target(segue_npm ALL
  DEPENDS "${package}/npm/browser.js"
  COMMAND "${CMAKE_COMMAND}" -E make_directory "${package}/command"
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different "$<TARGET_FILE:segue_tool>" "${package}/command/segue.cjs"
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different "$<TARGET_FILE_DIR:segue_tool>/segue.wasm" "${package}/command"
  COMMENT "Putting the segue command in the npm package" VERBATIM)
add_dependencies(segue_npm segue_npm_module segue_studio)
