if(NOT TARGET segue_tool_script)
  return()
endif()

set(sources script_test.cpp)
# Emscripten's C library has no decimal comma, and other systems cannot be relied on to have the locale.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CROSSCOMPILING)
  list(APPEND sources locale_test.cpp)
endif()
segue_add_tests(tool SOURCES ${sources} LIBRARIES segue_tool_script)
