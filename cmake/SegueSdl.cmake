# Defines segue_deps::sdl2 and segue_deps::sdl2_mixer, for Segue's own build and for an installed Segue's users.
# Natively the SDL2 and SDL2_mixer packages must have been found already.

add_library(segue_deps::sdl2 INTERFACE IMPORTED GLOBAL)
add_library(segue_deps::sdl2_mixer INTERFACE IMPORTED GLOBAL)
target_link_libraries(segue_deps::sdl2_mixer INTERFACE segue_deps::sdl2)

if(EMSCRIPTEN)
  target_compile_options(segue_deps::sdl2 INTERFACE -sUSE_SDL=2)
  target_link_options(segue_deps::sdl2 INTERFACE -sUSE_SDL=2)
  target_compile_options(segue_deps::sdl2_mixer INTERFACE -sUSE_SDL_MIXER=2)
  target_link_options(segue_deps::sdl2_mixer INTERFACE -sUSE_SDL_MIXER=2)
else()
  target_link_libraries(segue_deps::sdl2 INTERFACE $<IF:$<TARGET_EXISTS:SDL2::SDL2>,SDL2::SDL2,SDL2::SDL2-static>)
  target_link_libraries(segue_deps::sdl2_mixer INTERFACE
    $<IF:$<TARGET_EXISTS:SDL2_mixer::SDL2_mixer>,SDL2_mixer::SDL2_mixer,SDL2_mixer::SDL2_mixer-static>)
endif()
