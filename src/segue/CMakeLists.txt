# The pure core: no SDL, Emscripten, files, threads or wall clock.
add_library(segue_logic STATIC
  base/enum_names.cpp base/facts.cpp base/problem_log.cpp base/suggestions.cpp base/text.cpp
  director/asset_cache.cpp director/bank_files.cpp director/bank_keeper.cpp director/bus_table.cpp
  director/channel_director.cpp director/channel_planner.cpp director/channel_planner_saving.cpp director/director.cpp
  director/lineup.cpp director/load_queue.cpp director/mix_director.cpp director/player_registry.cpp
  director/playlist_order.cpp director/preloader.cpp director/saved_state.cpp director/sound_director.cpp
  director/sound_options.cpp director/sound_placing.cpp director/track_layout.cpp director/track_loader.cpp
  director/track_picker.cpp director/transitions.cpp director/voice_specs.cpp
  engine/bus.cpp engine/channel.cpp engine/clip.cpp engine/clip_decoder.cpp engine/clip_resampler.cpp
  engine/effect_voices.cpp engine/engine.cpp engine/fade.cpp engine/limiter.cpp engine/player.cpp
  engine/player_opener.cpp engine/renderer.cpp engine/reporter.cpp engine/reverb_bus.cpp engine/source.cpp
  engine/speed_filter.cpp engine/stem.cpp engine/stem_mix.cpp engine/stinger_queue.cpp engine/timeline.cpp
  engine/trigger.cpp
  platform/offline.cpp
  service/audio_service.cpp service/outbox.cpp service/session.cpp service/settings_keeper.cpp
  service/sound_handle.cpp service/views.cpp)
target_include_directories(segue_logic PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_compile_features(segue_logic PUBLIC cxx_std_20)
target_link_libraries(segue_logic PRIVATE $<BUILD_INTERFACE:segue_deps::readerwriterqueue>)
segue_warnings(segue_logic)
segue_no_exceptions(segue_logic)
# At -O2, GCC does not vectorise a loop of unknown length, which every loop over samples is.
target_compile_options(segue_logic PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>)

foreach(part IN ITEMS bank bindings decode dsp json settings)
  add_subdirectory(${part})
endforeach()

get_target_property(fast segue_logic SOURCES)
list(FILTER fast INCLUDE REGEX "(^|/)(dsp|dsp/isa|engine)/[^/]*$")
list(REMOVE_ITEM fast engine/engine.cpp engine/player_opener.cpp)

# Voices mix about a tenth slower if GCC compiles the code that handles samples in larger units.
set_property(SOURCE ${fast} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
segue_compile_by_folder(segue_logic)

if(EMSCRIPTEN)
  # Every player downloads this code, and only what handles samples has to be fast.
  target_compile_options(segue_logic PRIVATE $<$<NOT:$<CONFIG:Debug>>:-Oz>)
  set_property(SOURCE ${fast} decode/stream_decoder.cpp APPEND PROPERTY COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O2>)
endif()
