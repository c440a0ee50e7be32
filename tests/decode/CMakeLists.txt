segue_add_tests(decode SOURCES damage_test.cpp fixtures.cpp formats_test.cpp loop_tags_test.cpp refusals_test.cpp
                LIBRARIES segue_deps::vorbis)

if(NOT EMSCRIPTEN)
  add_executable(segue_decode_dump dump.cpp)
  target_link_libraries(segue_decode_dump PRIVATE segue_logic)
  segue_warnings(segue_decode_dump)
endif()
