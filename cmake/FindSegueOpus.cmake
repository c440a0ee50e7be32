# Finds libopus, which most systems ship without CMake files. Defines SegueOpus::opus.
# Opus_USE_STATIC_LIBS finds only a static library.

if(NOT Opus_USE_STATIC_LIBS AND NOT TARGET Opus::opus)
  find_package(Opus CONFIG QUIET)
endif()

if(TARGET Opus::opus)
  set(SegueOpus_FOUND TRUE)
  set(SegueOpus_LIBRARIES Opus::opus)
else()
  block()
    if(Opus_USE_STATIC_LIBS)
      set(CMAKE_FIND_LIBRARY_SUFFIXES ${CMAKE_STATIC_LIBRARY_SUFFIX})
    endif()
    find_path(SegueOpus_INCLUDE_DIR opus_multistream.h PATH_SUFFIXES opus)
    find_library(SegueOpus_LIBRARY opus)
  endblock()
  include(FindPackageHandleStandardArgs)
  find_package_handle_standard_args(SegueOpus REQUIRED_VARS SegueOpus_LIBRARY SegueOpus_INCLUDE_DIR)
  set(SegueOpus_LIBRARIES "${SegueOpus_LIBRARY}")
  set(SegueOpus_INCLUDE_DIRS "${SegueOpus_INCLUDE_DIR}")
endif()

if(SegueOpus_FOUND AND NOT TARGET SegueOpus::opus)
  add_library(SegueOpus::opus INTERFACE IMPORTED)
  target_include_directories(SegueOpus::opus INTERFACE ${SegueOpus_INCLUDE_DIRS})
  target_link_libraries(SegueOpus::opus INTERFACE ${SegueOpus_LIBRARIES})
endif()
