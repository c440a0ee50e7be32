target_sources(segue_logic PRIVATE
  bank_names.cpp bank_parser.cpp bank_paths.cpp condition.cpp curve.cpp field.cpp file_point.cpp merged_bank.cpp
  mix_readers.cpp music_readers.cpp nesting.cpp rule_readers.cpp shadowing.cpp sound_readers.cpp)
