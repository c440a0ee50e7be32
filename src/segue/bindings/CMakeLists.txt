# The C functions that open a service need a platform, so each platform's libraries build those.
target_sources(segue_logic PRIVATE
  game.cpp inspection.cpp loading.cpp music.cpp options.cpp service.cpp settings.cpp sounds.cpp)
