if(EMSCRIPTEN)
  return()
endif()
include_directories("${PROJECT_SOURCE_DIR}")
if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread" AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_compile_options(segue_logic PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:-include${CMAKE_CURRENT_SOURCE_DIR}/tsan_queue.hpp>")
endif()

add_library(segue_native_harness STATIC harness.cpp)
target_link_libraries(segue_native_harness PUBLIC segue_test_support)
segue_warnings(segue_native_harness)

segue_add_tests(native LIBRARIES segue_native_harness SOURCES
  files_test.cpp hot_reload_test.cpp load_order_test.cpp loader_test.cpp metered_engine_test.cpp
  random_calls_test.cpp settings_file_test.cpp)
# These read the disk driver's recording while it grows, and on Windows SDL lets nobody else open it.
if(SEGUE_SDL AND NOT WIN32)
  target_sources(segue_native_cases PRIVATE sdl_game.cpp sdl_mixer_game_test.cpp sdl_output_test.cpp)
  target_compile_definitions(segue_native_cases PRIVATE SDL_MAIN_HANDLED)
  target_link_libraries(segue_native_cases PUBLIC segue segue_deps::sdl2_mixer)
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_sources(segue_native_cases PRIVATE posix_device_test.cpp posix_files_test.cpp)
    segue_test_program(segue_test_device_count device_count_test.cpp sdl_game.cpp)
    target_link_libraries(segue_test_device_count PRIVATE segue_native_harness segue segue_deps::sdl2_mixer)
    segue_warnings(segue_test_device_count)
  endif()
endif()

add_executable(segue_test_saver saver.cpp)
target_link_libraries(segue_test_saver PRIVATE segue_core)
segue_warnings(segue_test_saver)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  segue_test_program(segue_test_render_purity call_counter.cpp render_purity_test.cpp)
  target_link_libraries(segue_test_render_purity PRIVATE segue_native_harness ${CMAKE_DL_LIBS})
  segue_warnings(segue_test_render_purity)
endif()
