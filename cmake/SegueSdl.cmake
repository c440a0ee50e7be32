# Defines segue_deps::sdl2 and segue_deps::sdl2_mixer, for Segue's own build and for an installed Segue's users.
# Natively the SDL2 and SDL2_mixer packages must have been found already.

add_library(segue_deps::sdl2 INTERFACE IMPORTED GLOBAL)
add_library(segue_deps::sdl2_mixer INTERFACE IMPORTED GLOBAL)
target_link_libraries(segue_deps::sdl2_mixer INTERFACE segue_deps::sdl2)

if(EMSCRIPTEN)
  target_compile_options(segue_deps::sdl2 INTERFACE -sUSE_SDL=2)
  target_link_options(segue_deps::sdl2 INTERFACE -sUSE_SDL=2)
  target_compile_options(segue_deps::sdl2_mixer INTERFACE -sUSE_SDL_MIXER=2 -sSDL2_MIXER_FORMATS=[])
  target_link_options(segue_deps::sdl2_mixer INTERFACE -sUSE_SDL_MIXER=2 -sSDL2_MIXER_FORMATS=[])
else()
  foreach(segue_package SDL2 SDL2_mixer)
    string(TOLOWER ${segue_package} segue_dependency)
    if(TARGET ${segue_package}::${segue_package})
      target_link_libraries(segue_deps::${segue_dependency} INTERFACE ${segue_package}::${segue_package})
    else()
      target_link_libraries(segue_deps::${segue_dependency} INTERFACE ${segue_package}::${segue_package}-static)
    endif()
  endforeach()
endif()
