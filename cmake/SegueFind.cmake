include_guard(GLOBAL)

# A quiet find_package that sees only Segue's find modules and CMake's. A game's may have the same name as the package,
# and define other targets, or none.
function(segue_find_package)
  set(CMAKE_MODULE_PATH "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  find_package(${ARGV} QUIET)
endfunction()
