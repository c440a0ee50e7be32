# A browser game that has used SDL2_mixer's default codecs since before it had Segue.
cmake_minimum_required(VERSION 3.25)
project(own_mixer LANGUAGES CXX)

find_package(segue 0.1 REQUIRED)

add_executable(my_game main.cpp)
target_compile_options(my_game PRIVATE -sUSE_SDL=2 -sUSE_SDL_MIXER=2)
target_link_options(my_game PRIVATE -sUSE_SDL=2 -sUSE_SDL_MIXER=2)
target_link_libraries(my_game PRIVATE segue::segue)
