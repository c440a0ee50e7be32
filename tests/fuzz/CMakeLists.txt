# Every desktop build compiles the targets, so that they keep up with the parsers. scripts/fuzz links and runs them.
if(EMSCRIPTEN OR NOT TARGET segue_tool_script)
  return()
endif()

add_library(segue_fuzz_targets OBJECT audio_targets.cpp entry.cpp text_targets.cpp)
target_link_libraries(segue_fuzz_targets PUBLIC segue_tool_script segue_deps::vorbis)
segue_warnings(segue_fuzz_targets)

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(segue_fuzz)
  target_link_libraries(segue_fuzz PRIVATE segue_fuzz_targets)
  target_link_options(segue_fuzz PRIVATE -fsanitize=fuzzer)
endif()
