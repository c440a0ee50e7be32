# Finds libebur128. Defines SegueEbur128::ebur128.

find_path(SegueEbur128_INCLUDE_DIR ebur128.h)
find_library(SegueEbur128_LIBRARY ebur128)
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(SegueEbur128 REQUIRED_VARS SegueEbur128_LIBRARY SegueEbur128_INCLUDE_DIR)

if(SegueEbur128_FOUND AND NOT TARGET SegueEbur128::ebur128)
  add_library(SegueEbur128::ebur128 UNKNOWN IMPORTED)
  set_target_properties(SegueEbur128::ebur128 PROPERTIES
    IMPORTED_LOCATION "${SegueEbur128_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${SegueEbur128_INCLUDE_DIR}")
endif()
