segue_add_tests(play SOURCES
  arrival_test.cpp calls_test.cpp changes_test.cpp channels_test.cpp failures_test.cpp grid_test.cpp joins_test.cpp
  late_reports_test.cpp layers_test.cpp loading_test.cpp loops_test.cpp mix_test.cpp moments_test.cpp pause_test.cpp
  playlists_test.cpp
  random_play_test.cpp random_score_test.cpp
  reload_test.cpp rules_test.cpp saving_test.cpp scripting_test.cpp
  segments_test.cpp sequencing_test.cpp settings_test.cpp sounds_test.cpp
  streamed_sounds_test.cpp voices_test.cpp volume_test.cpp)
