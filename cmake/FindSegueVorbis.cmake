# Finds libvorbisfile, libvorbis and libogg, which most systems ship without CMake files. Defines SegueVorbis::vorbis.
# Its names are Segue's own, since many games have a FindVorbis.cmake.
# Vorbis_USE_STATIC_LIBS finds only static libraries.

if(NOT Vorbis_USE_STATIC_LIBS AND NOT TARGET Vorbis::vorbisfile)
  find_package(Vorbis CONFIG QUIET)
endif()
set(has_whole_target FALSE)
if(TARGET Vorbis::vorbisfile)
  # The one that SDL2_mixer's package defines is libvorbisfile alone, and Segue calls the other two.
  get_target_property(type Vorbis::vorbisfile TYPE)
  get_target_property(links Vorbis::vorbisfile INTERFACE_LINK_LIBRARIES)
  if(TARGET Vorbis::vorbis OR links MATCHES "[Vv]orbis" OR NOT type STREQUAL "UNKNOWN_LIBRARY")
    set(has_whole_target TRUE)
  endif()
endif()

if(has_whole_target)
  set(SegueVorbis_FOUND TRUE)
  set(SegueVorbis_LIBRARIES
    Vorbis::vorbisfile $<TARGET_NAME_IF_EXISTS:Vorbis::vorbis> $<TARGET_NAME_IF_EXISTS:Ogg::ogg>)
else()
  block()
    list(PREPEND CMAKE_PREFIX_PATH ${Vorbis_ROOT})
    if(Vorbis_USE_STATIC_LIBS)
      set(CMAKE_FIND_LIBRARY_SUFFIXES ${CMAKE_STATIC_LIBRARY_SUFFIX})
    endif()
    find_path(SegueVorbis_INCLUDE_DIR vorbis/vorbisfile.h)
    find_path(SegueVorbis_OGG_INCLUDE_DIR ogg/ogg.h)
    find_library(SegueVorbis_FILE_LIBRARY vorbisfile)
    find_library(SegueVorbis_LIBRARY vorbis)
    find_library(SegueVorbis_OGG_LIBRARY ogg)
  endblock()
  include(FindPackageHandleStandardArgs)
  find_package_handle_standard_args(SegueVorbis REQUIRED_VARS SegueVorbis_FILE_LIBRARY SegueVorbis_LIBRARY
    SegueVorbis_OGG_LIBRARY SegueVorbis_INCLUDE_DIR SegueVorbis_OGG_INCLUDE_DIR)
  set(SegueVorbis_LIBRARIES "${SegueVorbis_FILE_LIBRARY}" "${SegueVorbis_LIBRARY}" "${SegueVorbis_OGG_LIBRARY}")
  set(SegueVorbis_INCLUDE_DIRS "${SegueVorbis_INCLUDE_DIR}" "${SegueVorbis_OGG_INCLUDE_DIR}")
endif()

if(SegueVorbis_FOUND AND NOT TARGET SegueVorbis::vorbis)
  add_library(SegueVorbis::vorbis INTERFACE IMPORTED)
  target_include_directories(SegueVorbis::vorbis INTERFACE ${SegueVorbis_INCLUDE_DIRS})
  target_link_libraries(SegueVorbis::vorbis INTERFACE ${SegueVorbis_LIBRARIES})
endif()
