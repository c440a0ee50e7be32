# What both platforms and the segue command take from the operating system, or from Emscripten's stand-in for one. A
# page keeps its settings in IndexedDB, but under node the command's --settings is a file, saved as on the desktop.
target_sources(segue_core PRIVATE files.cpp open_offline.cpp settings_file.cpp)

if(WIN32)
  target_sources(segue_core PRIVATE os/paths_windows.cpp os/saving_windows.cpp os/preferences_windows.cpp)
elseif(APPLE)
  target_sources(segue_core PRIVATE os/paths_posix.cpp os/saving_posix.cpp os/preferences_apple.cpp)
else()
  target_sources(segue_core PRIVATE os/paths_posix.cpp os/saving_posix.cpp os/preferences_xdg.cpp)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_sources(segue_core PRIVATE os/scheduling_linux.cpp)
else()
  target_sources(segue_core PRIVATE os/scheduling_plain.cpp)
endif()
