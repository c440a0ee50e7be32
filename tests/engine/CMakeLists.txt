segue_add_tests(engine SOURCES kernels_test.cpp resampling_test.cpp)
