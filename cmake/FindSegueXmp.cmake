# Finds libxmp, of at least the version that is asked for. Defines SegueXmp::xmp.

find_path(SegueXmp_INCLUDE_DIR xmp.h)
find_library(SegueXmp_LIBRARY xmp)
set(SegueXmp_VERSION "")
if(EXISTS "${SegueXmp_INCLUDE_DIR}/xmp.h")
  file(STRINGS "${SegueXmp_INCLUDE_DIR}/xmp.h" SegueXmp_VERSION REGEX "^#define XMP_VERSION ")
  string(REGEX MATCH "[0-9.]+" SegueXmp_VERSION "${SegueXmp_VERSION}")
endif()
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(SegueXmp
  REQUIRED_VARS SegueXmp_LIBRARY SegueXmp_INCLUDE_DIR VERSION_VAR SegueXmp_VERSION)

if(SegueXmp_FOUND AND NOT TARGET SegueXmp::xmp)
  add_library(SegueXmp::xmp INTERFACE IMPORTED)
  target_include_directories(SegueXmp::xmp INTERFACE "${SegueXmp_INCLUDE_DIR}")
  target_link_libraries(SegueXmp::xmp INTERFACE "${SegueXmp_LIBRARY}")
endif()
