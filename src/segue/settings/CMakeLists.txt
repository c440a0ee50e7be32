target_sources(segue_logic PRIVATE json_edit.cpp settings_json.cpp)
