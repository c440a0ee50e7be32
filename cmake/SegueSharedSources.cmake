# The sources that both platforms build into their segue_core and segue targets.

# An output for the game's own mixer, and the C functions that open. Each of those has a file to itself, so that a
# program links only the platform code that it uses.
function(segue_add_shared_core_sources target)
  set(sources platform/metered_engine.cpp bindings/open_for_mixer.cpp bindings/open_offline.cpp)
  list(TRANSFORM sources PREPEND "${PROJECT_SOURCE_DIR}/src/segue/")
  target_sources(${target} PRIVATE ${sources})
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
endfunction()

# The SDL2_mixer output, focus tracking and segue_open.
function(segue_add_shared_sdl_sources target)
  set(sources
    sdl/focus_tracker.cpp sdl/mixer_device.cpp sdl/mixer_output.cpp sdl/sample_format.cpp sdl/subsystem.cpp
    segue/bindings/open.cpp)
  list(TRANSFORM sources PREPEND "${PROJECT_SOURCE_DIR}/src/")
  target_sources(${target} PRIVATE ${sources})
  target_link_libraries(${target} PRIVATE segue_deps::sdl2_mixer)
endfunction()
