segue_add_tests(loading SOURCES compressed_sounds_test.cpp order_test.cpp problem_codes_test.cpp)
