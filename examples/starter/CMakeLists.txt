cmake_minimum_required(VERSION 3.25)
project(my_game LANGUAGES CXX)

# Uses an installed Segue if there is one, and otherwise fetches it.
set(SEGUE_REPOSITORY "" CACHE STRING "The URL or the path of Segue's git repository")
set(SEGUE_REVISION main CACHE STRING "The tag, branch or commit to fetch")
include(FetchContent)
FetchContent_Declare(segue GIT_REPOSITORY "${SEGUE_REPOSITORY}" GIT_TAG "${SEGUE_REVISION}" FIND_PACKAGE_ARGS 0.1)
FetchContent_MakeAvailable(segue)

add_executable(my_game main.cpp)
target_link_libraries(my_game PRIVATE segue::segue)
segue_copy_dlls(my_game)  # On Windows.

if(EMSCRIPTEN)
  set_target_properties(my_game PROPERTIES SUFFIX .html)
  # This game plays nothing through SDL2_mixer itself, and so needs none of its codecs.
  target_link_options(my_game PRIVATE -sSDL2_MIXER_FORMATS=[])
  segue_add_to_page(my_game BANK assets/audio.json)
endif()
