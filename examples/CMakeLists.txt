# The desktop examples. Run them from the top of the checkout, as in build/native/examples/first_song.
# The starter folder is a project of its own, which tests/package builds.

if(EMSCRIPTEN OR NOT SEGUE_SDL)
  return()
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

function(segue_example source)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ${ARGN})
  segue_warnings(${name})
  segue_copy_dlls(${name})
endfunction()

segue_example(first_song.cpp segue::segue)
segue_example(from_c.c segue::segue segue_deps::sdl2)
segue_example(join_sdl_mixer.cpp segue::segue segue_deps::sdl2_mixer)
segue_example(own_output.cpp segue::core segue_deps::sdl2)

find_package(PhysFS QUIET)
if(PHYSFS_LIBRARY)
  segue_example(assets_from_archive.cpp segue::segue "${PHYSFS_LIBRARY}")
  target_include_directories(assets_from_archive SYSTEM PRIVATE "${PHYSFS_INCLUDE_DIR}")
endif()
