segue_add_tests(settings SOURCES settings_json_test.cpp)
