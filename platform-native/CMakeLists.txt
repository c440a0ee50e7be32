include(SegueSharedSources)
find_package(Threads REQUIRED)

add_library(segue_core STATIC
  disk_settings.cpp file_watcher.cpp loader.cpp native_platform.cpp open_for_mixer.cpp worker.cpp)
segue_add_shared_core_sources(segue_core)
target_link_libraries(segue_core PUBLIC segue_logic PRIVATE Threads::Threads)
segue_warnings(segue_core)
segue_no_exceptions(segue_core)

if(WIN32)
  target_compile_definitions(segue_core PRIVATE NOMINMAX)
  target_link_libraries(segue_core PRIVATE shell32)
endif()

if(SEGUE_SDL)
  add_library(segue STATIC open.cpp)
  segue_add_shared_sdl_sources(segue)
  target_include_directories(segue PRIVATE "${PROJECT_SOURCE_DIR}")
  target_link_libraries(segue PUBLIC segue_core)
  segue_warnings(segue)
  segue_no_exceptions(segue)
endif()
