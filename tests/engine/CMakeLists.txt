segue_add_tests(engine SOURCES
  clips_test.cpp gliding_filter_test.cpp kernels_test.cpp resampling_test.cpp reverb_test.cpp)
