set(assets "${PROJECT_SOURCE_DIR}/assets")

# The rules, and what they tell Segue. No SDL, so that they are tested headless.
add_library(segue_demo_logic STATIC
  audio/audio_link.cpp audio/commentary.cpp audio/dropped_files.cpp audio/effects.cpp audio/event_log.cpp
  audio/next_fights.cpp audio/readout.cpp audio/settings_edit.cpp
  game/battle.cpp game/cards.cpp game/dungeon.cpp game/encounter.cpp game/game.cpp game/save_file.cpp game/tour.cpp)
target_link_libraries(segue_demo_logic PUBLIC segue_core PRIVATE segue_deps::nlohmann_json)
segue_generate_ids(segue_demo_logic BANK "${assets}/audio.json")
segue_warnings(segue_demo_logic)
segue_compile_by_folder(segue_demo_logic)
if(NOT EMSCRIPTEN)
  target_sources(segue_demo_logic PRIVATE platform/slot_file.cpp)
endif()

if(NOT SEGUE_SDL)
  return()
endif()

add_executable(segue_demo
  app.cpp shell.cpp audio/soundtrack.cpp
  paint/backdrop.cpp paint/brushwork.cpp paint/figure.cpp paint/interiors.cpp paint/landscape.cpp paint/ornaments.cpp
  panels/dialogs.cpp panels/facts_editor.cpp panels/inspector.cpp panels/notice_board.cpp panels/settings_panel.cpp
  panels/strip.cpp panels/timeline.cpp
  screens/battle.cpp screens/dungeon.cpp screens/encounter.cpp screens/library.cpp screens/map.cpp screens/menus.cpp
  screens/stage.cpp
  ui/atlas.cpp ui/canvas.cpp ui/canvas_text.cpp ui/click_guard.cpp ui/description.cpp ui/sprites.cpp
  ui/ui.cpp ui/widgets.cpp)
set_target_properties(segue_demo PROPERTIES OUTPUT_NAME segue-demo)
target_link_libraries(segue_demo PRIVATE
  segue_demo_logic segue segue_deps::imgui segue_deps::nlohmann_json segue_deps::nanosvg)
segue_warnings(segue_demo)
segue_compile_by_folder(segue_demo)
segue_copy_dlls(segue_demo)

if(EMSCRIPTEN)
  set(site "${PROJECT_BINARY_DIR}/site")
  file(GLOB drawings CONFIGURE_DEPENDS "${assets}/art/*" "${assets}/fonts/*")
  set_target_properties(segue_demo PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${site}" LINK_DEPENDS "${drawings}")
  target_sources(segue_demo PRIVATE platform/web_main.cpp)
  # All of it is downloaded before the first sound.
  foreach(target IN ITEMS segue_demo segue_demo_logic segue_imgui)
    target_compile_options(${target} PRIVATE -Oz)
    segue_no_exceptions(${target})
  endforeach()
  target_compile_definitions(segue_imgui PUBLIC IMGUI_DISABLE_DEBUG_TOOLS)
  segue_use_stand_ins(segue_demo platform/trimmed_sdl.cpp)
  segue_use_stand_ins(segue_demo "${PROJECT_SOURCE_DIR}/platform-web/worklet/trimmed_libraries.cpp")
  target_link_options(segue_demo PRIVATE -Oz -lembind -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6
    "--embed-file=${assets}/art@/assets/art" "--embed-file=${assets}/fonts@/assets/fonts")
  segue_add_to_page(segue_demo BANK "${assets}/audio.json" AS assets/audio.json FILES ATTRIBUTION.md)
  add_custom_target(segue_demo_page COMMAND "${CMAKE_COMMAND}" -E copy_directory "${PROJECT_SOURCE_DIR}/web" "${site}" VERBATIM)
  add_dependencies(segue_demo segue_demo_page)
else()
  target_sources(segue_demo PRIVATE platform/native_main.cpp)
  target_link_libraries(segue_demo PRIVATE segue_deps::cli11 $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main>)
  # A link where there can be one, so that an edit to the checkout's bank reaches the running game.
  set(place_assets create_symlink)
  if(CMAKE_HOST_WIN32)
    set(place_assets copy_directory)
  endif()
  add_custom_command(TARGET segue_demo POST_BUILD
    COMMAND "${CMAKE_COMMAND}" -E ${place_assets} "${assets}" "$<TARGET_FILE_DIR:segue_demo>/assets" VERBATIM)
endif()
