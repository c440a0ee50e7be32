segue_add_tests(bank SOURCES
  bank_merge_test.cpp bank_names_test.cpp bank_parser_test.cpp bank_problems_test.cpp condition_test.cpp json_test.cpp
  shadowing_test.cpp)
