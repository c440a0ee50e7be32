target_sources(segue_logic PRIVATE
  merged_bank.cpp bank_names.cpp bank_parser.cpp bank_paths.cpp condition.cpp entry_readers.cpp field.cpp
  rule_readers.cpp shadowing.cpp)
