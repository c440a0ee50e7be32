target_sources(segue_test_support PRIVATE fake_platform.cpp measure.cpp rig.cpp signals.cpp)
