# The smallest C++ game, for the tests in this folder. It draws nothing, and the page makes its calls.
if(NOT EMSCRIPTEN OR NOT TARGET segue OR NOT TARGET segue_js_calls)
  return()
endif()

add_executable(segue_browser_game page/game.cpp)
target_include_directories(segue_browser_game PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(segue_browser_game PRIVATE segue::segue segue_js_calls)
target_link_options(segue_browser_game PRIVATE -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=loadGame
  -sEXPORTED_RUNTIME_METHODS=HEAPU8 "--js-library=${CMAKE_CURRENT_SOURCE_DIR}/page/bridge-library.js")
set_target_properties(segue_browser_game PROPERTIES
  OUTPUT_NAME game RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/game")
segue_warnings(segue_browser_game)
segue_add_to_page(segue_browser_game)
