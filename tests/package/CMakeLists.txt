# scripts/test-packages builds these against an installed Segue. The everyday build only compiles them.
if(NOT TARGET segue_tool)
  return()
endif()
add_library(segue_package_games OBJECT headless/main.cpp "${PROJECT_SOURCE_DIR}/examples/starter/main.cpp")
target_link_libraries(segue_package_games PRIVATE segue_core)
segue_generate_ids(segue_package_games BANK "${PROJECT_SOURCE_DIR}/examples/starter/assets/audio.json")
segue_warnings(segue_package_games)
