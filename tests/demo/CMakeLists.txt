if(NOT TARGET segue_demo_logic)
  return()
endif()
set(sources arrival_test.cpp battle_test.cpp commentary_test.cpp dropped_files_test.cpp dungeon_test.cpp
  event_log_test.cpp layout_test.cpp place_test.cpp readout_test.cpp run_test.cpp save_test.cpp tour_test.cpp)
if(NOT EMSCRIPTEN)
  list(APPEND sources slot_file_test.cpp)
endif()
segue_add_tests(demo SOURCES ${sources} LIBRARIES segue_demo_logic)
