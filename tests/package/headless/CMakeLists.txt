# A game that has no SDL and no exceptions, and names its music through a generated header.
cmake_minimum_required(VERSION 3.25)
project(headless LANGUAGES CXX)
set(CMAKE_DISABLE_FIND_PACKAGE_SDL2 ON)

find_package(segue 0.1 REQUIRED COMPONENTS core)

add_executable(my_game main.cpp)
target_link_libraries(my_game PRIVATE segue::core)
segue_generate_ids(my_game BANK assets/audio.json)

target_compile_options(my_game PRIVATE -fno-exceptions -fno-rtti -Wall -Wextra -Wpedantic -Werror)
