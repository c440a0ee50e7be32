# Installs the library for find_package and pkg-config.

include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/segue")

foreach(name logic core vorbis tool)
  if(TARGET segue_${name} AND NOT (name STREQUAL tool AND EMSCRIPTEN))
    set_target_properties(segue_${name} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS segue_${name} EXPORT segue-core INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  endif()
endforeach()
install(EXPORT segue-core NAMESPACE segue:: DESTINATION "${package_folder}")
if(SEGUE_SDL)
  install(TARGETS segue EXPORT segue-sdl)
  install(EXPORT segue-sdl NAMESPACE segue:: DESTINATION "${package_folder}")
endif()

file(GLOB public_headers CONFIGURE_DEPENDS src/segue/*.hpp src/segue/*.h)
install(FILES ${public_headers} DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/segue")
install(FILES schema/bank.schema.json DESTINATION "${CMAKE_INSTALL_DATADIR}/segue")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY licenses DESTINATION "${CMAKE_INSTALL_DOCDIR}")

if(EMSCRIPTEN)
  install(DIRECTORY "${PROJECT_BINARY_DIR}/platform-web/runtime/" DESTINATION "${CMAKE_INSTALL_DATADIR}/segue/web")
endif()

configure_package_config_file(cmake/segue-config.cmake.in segue-config.cmake
  INSTALL_DESTINATION "${package_folder}" PATH_VARS CMAKE_INSTALL_DATADIR)
write_basic_package_version_file(segue-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES "${PROJECT_BINARY_DIR}/segue-config.cmake" "${PROJECT_BINARY_DIR}/segue-config-version.cmake"
              cmake/FindVorbis.cmake cmake/SegueIds.cmake cmake/SegueSdl.cmake
        DESTINATION "${package_folder}")

# The libraries are static, so what they need goes in Requires and Libs, not in their private twins.
function(segue_install_pkg_config name requires libraries)
  # Relative to the file itself, so that the prefix can be chosen at install time, or moved.
  file(RELATIVE_PATH to_prefix "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
  file(RELATIVE_PATH to_headers "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
  configure_file(cmake/segue.pc.in ${name}.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/${name}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endfunction()

if(NOT EMSCRIPTEN AND NOT MSVC)
  # A C compiler does not link the C++ runtime by itself.
  set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
  list(REMOVE_ITEM runtime ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})
  list(TRANSFORM runtime PREPEND -l)
  list(JOIN runtime " " runtime)
  if(TARGET segue_vorbis)
    segue_install_pkg_config(segue-core "" "-lsegue_core -lsegue_logic -lsegue_vorbis ${runtime} -pthread")
  else()
    segue_install_pkg_config(segue-core "vorbisfile vorbis ogg" "-lsegue_core -lsegue_logic ${runtime} -pthread")
  endif()
  if(SEGUE_SDL)
    segue_install_pkg_config(segue "segue-core SDL2_mixer" -lsegue)
  endif()
endif()
