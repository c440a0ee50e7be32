# Finds libvorbisfile, which most systems ship without CMake files. Defines Vorbis::vorbisfile.

find_package(Vorbis CONFIG QUIET)
if(TARGET Vorbis::vorbisfile)
  set(Vorbis_FOUND TRUE)
  return()
endif()

find_path(Vorbis_INCLUDE_DIR vorbis/vorbisfile.h)
find_path(Ogg_INCLUDE_DIR ogg/ogg.h)
find_library(Vorbis_FILE_LIBRARY vorbisfile)
find_library(Vorbis_LIBRARY vorbis)
find_library(Ogg_LIBRARY ogg)
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Vorbis
  REQUIRED_VARS Vorbis_FILE_LIBRARY Vorbis_LIBRARY Ogg_LIBRARY Vorbis_INCLUDE_DIR Ogg_INCLUDE_DIR)

if(Vorbis_FOUND)
  add_library(Vorbis::vorbisfile INTERFACE IMPORTED)
  target_include_directories(Vorbis::vorbisfile INTERFACE "${Vorbis_INCLUDE_DIR}" "${Ogg_INCLUDE_DIR}")
  target_link_libraries(Vorbis::vorbisfile INTERFACE "${Vorbis_FILE_LIBRARY}" "${Vorbis_LIBRARY}" "${Ogg_LIBRARY}")
endif()
