segue_add_tests(decode
  SOURCES arrival_test.cpp damage_test.cpp fixtures.cpp formats_test.cpp loop_tags_test.cpp opus_test.cpp
          refusals_test.cpp tracker_test.cpp wav_test.cpp
  LIBRARIES segue_deps::vorbis)

add_executable(segue_decode_dump dump.cpp)
target_link_libraries(segue_decode_dump PRIVATE segue_logic)
segue_warnings(segue_decode_dump)
segue_node_program(segue_decode_dump)

if(NOT EMSCRIPTEN)
  # The same, as in a build with no codec. Its own copies of the sources that ask come before the library's.
  get_target_property(sources segue_logic SEGUE_SOURCES_THAT_ASK_FOR_CODECS)
  add_executable(segue_decode_dump_without_codecs dump.cpp ${sources})
  target_compile_definitions(segue_decode_dump_without_codecs PRIVATE SEGUE_CODECS="")
  target_link_libraries(segue_decode_dump_without_codecs PRIVATE segue_logic)
  segue_warnings(segue_decode_dump_without_codecs)
endif()
