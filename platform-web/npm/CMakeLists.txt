# Assembles the npm package in build/web/npm, ready for `npm pack`.
set(package "${PROJECT_BINARY_DIR}/npm")

# The browser tests drive a C++ game through these too.
add_library(segue_js_calls OBJECT js_call.cpp)
target_link_libraries(segue_js_calls PUBLIC segue_logic)
segue_web_target(segue_js_calls)

# One module serves the page and its worklet, so that the codecs are downloaded once.
add_executable(segue_npm_module module.cpp)
target_link_libraries(segue_npm_module PRIVATE segue_core segue_js_calls segue_worklet)
segue_standalone_module(segue_npm_module segue "${package}/npm")

file(GLOB scripts CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/platform-web" *.js)
list(TRANSFORM page_modules REPLACE ".+" "js/\\0.js" OUTPUT_VARIABLE shared_scripts)
foreach(file IN LISTS scripts shared_scripts ITEMS js/worklet.js npm/index.d.ts package.json README.md)
  configure_file(../${file} "${package}/${file}" COPYONLY)
endforeach()
configure_file("${PROJECT_SOURCE_DIR}/LICENSE" "${package}/" COPYONLY)
configure_file("${PROJECT_SOURCE_DIR}/schema/bank.schema.json" "${package}/" COPYONLY)
foreach(name CLI11 emscripten libebur128 libebur128-queue libogg libvorbis miniaudio musl nlohmann-json
             readerwriterqueue)
  configure_file("${PROJECT_SOURCE_DIR}/licenses/${name}.txt" "${package}/licenses/${name}.txt" COPYONLY)
endforeach()

# The copies that npm/browser.js falls back on. Emscripten's emulator is node.
function(segue_embed script file encoding)
  add_custom_command(OUTPUT "${package}/npm/${script}"
    COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} "${CMAKE_CURRENT_SOURCE_DIR}/tools/embed.js" "${file}" ${encoding}
            "${package}/npm/${script}"
    DEPENDS tools/embed.js "${file}" VERBATIM)
endfunction()
segue_embed(embedded-module.js "$<TARGET_FILE:segue_npm_module>" base64)
segue_embed(embedded-worklet.js "${package}/js/worklet.js" utf8)

add_custom_target(segue_npm ALL
  DEPENDS "${package}/npm/embedded-module.js" "${package}/npm/embedded-worklet.js"
  COMMAND "${CMAKE_COMMAND}" -E make_directory "${package}/command"
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different "$<TARGET_FILE:segue_tool>" "${package}/command/segue.cjs"
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different "$<TARGET_FILE_DIR:segue_tool>/segue.wasm" "${package}/command"
  COMMENT "Putting the segue command in the npm package" VERBATIM)
add_dependencies(segue_npm segue_npm_module)
