# Finds libvorbisfile, which most systems ship without CMake files. Defines Vorbis::vorbisfile.
# Vorbis_USE_STATIC_LIBS finds only static libraries.

if(NOT Vorbis_USE_STATIC_LIBS)
  find_package(Vorbis CONFIG QUIET)
endif()
if(TARGET Vorbis::vorbisfile)
  set(Vorbis_FOUND TRUE)
  return()
endif()

find_path(Vorbis_INCLUDE_DIR vorbis/vorbisfile.h)
find_path(Ogg_INCLUDE_DIR ogg/ogg.h)
block()
  if(Vorbis_USE_STATIC_LIBS)
    set(CMAKE_FIND_LIBRARY_SUFFIXES ${CMAKE_STATIC_LIBRARY_SUFFIX})
  endif()
  find_library(Vorbis_FILE_LIBRARY vorbisfile)
  find_library(Vorbis_LIBRARY vorbis)
  find_library(Ogg_LIBRARY ogg)
endblock()
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Vorbis
  REQUIRED_VARS Vorbis_FILE_LIBRARY Vorbis_LIBRARY Ogg_LIBRARY Vorbis_INCLUDE_DIR Ogg_INCLUDE_DIR)

if(Vorbis_FOUND)
  add_library(Vorbis::vorbisfile INTERFACE IMPORTED)
  target_include_directories(Vorbis::vorbisfile INTERFACE "${Vorbis_INCLUDE_DIR}" "${Ogg_INCLUDE_DIR}")
  target_link_libraries(Vorbis::vorbisfile INTERFACE "${Vorbis_FILE_LIBRARY}" "${Vorbis_LIBRARY}" "${Ogg_LIBRARY}")
endif()
