target_sources(segue_logic PRIVATE json.cpp json_parser.cpp json_writer.cpp source_text.cpp syntax_error.cpp)
target_link_libraries(segue_logic PRIVATE $<BUILD_INTERFACE:segue_deps::nlohmann_json>)
