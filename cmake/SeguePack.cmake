# What CPack packs: the demo and the command for a desktop, or the demo's site, each ready to run where it is unpacked.
# These rules are the component "demo", which a plain install leaves out.

set(packed COMPONENT demo EXCLUDE_FROM_ALL)
if(EMSCRIPTEN)
  # The site can be published without packing, so the notices go in at once.
  file(GLOB notices CONFIGURE_DEPENDS licenses/*)
  file(COPY ${notices} DESTINATION "${PROJECT_BINARY_DIR}/site/licenses")
  configure_file(LICENSE site/LICENSE.txt COPYONLY)
  install(DIRECTORY "${PROJECT_BINARY_DIR}/site/" DESTINATION . ${packed})
  set(CPACK_SYSTEM_NAME web)
  # itch.io looks for index.html at the top of the zip.
  set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF)
else()
  install(TARGETS segue_demo segue_tool DESTINATION . ${packed})
  install(DIRECTORY assets/music assets/sounds assets/fonts assets/art DESTINATION assets ${packed})
  install(FILES assets/audio.json assets/ATTRIBUTION.md DESTINATION assets ${packed})
  install(FILES LICENSE DESTINATION . RENAME LICENSE.txt ${packed})
  install(DIRECTORY licenses DESTINATION . ${packed})
  if(SEGUE_RUNTIME_NOTICES)
    install(FILES "${SEGUE_RUNTIME_NOTICES}" DESTINATION licenses RENAME compiler-runtime.txt ${packed})
  endif()
  string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_SYSTEM_NAME)
  set(CPACK_STRIP_FILES ON)
endif()

if(EMSCRIPTEN OR WIN32)
  set(CPACK_GENERATOR ZIP)
else()
  set(CPACK_GENERATOR TGZ)
endif()
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};segue;demo;/")
include(CPack)
