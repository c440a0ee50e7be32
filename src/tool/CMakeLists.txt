# The script parser is a library of its own for the tests and the fuzzer.
add_library(segue_tool_script STATIC script/line_reader.cpp script/script.cpp script/verbs.cpp)
target_link_libraries(segue_tool_script PUBLIC segue_logic)
segue_warnings(segue_tool_script)
segue_no_exceptions(segue_tool_script)
segue_compile_by_folder(segue_tool_script)

add_executable(segue_tool
  main.cpp
  build/build.cpp build/build_plan.cpp build/built_bank.cpp build/masters.cpp build/output_folder.cpp
  build/product_maker.cpp build/product_names.cpp
  check/audio_check.cpp check/bank_logic.cpp check/check.cpp check/fact_names.cpp check/finding_place.cpp
  check/footprint.cpp check/json_report.cpp check/letter_case.cpp check/measures.cpp check/mix_check.cpp
  check/moment_check.cpp check/music_use.cpp check/playlist_check.cpp check/track_table.cpp
  encode/prediction.cpp encode/rate_converter.cpp encode/surrounded_audio.cpp
  ids/identifiers.cpp ids/ids.cpp ids/ids_header.cpp
  init/file_name.cpp init/first_bank.cpp init/folder_survey.cpp init/guess.cpp init/init.cpp init/stem_groups.cpp
  init/vocabulary.cpp
  io/audio_files.cpp io/console.cpp io/inputs.cpp io/json_tree.cpp io/output_file.cpp io/printable.cpp io/wording.cpp
  render/lanes.cpp render/plot.cpp render/render.cpp render/settings_file.cpp render/svg.cpp
  render/timeline.cpp render/wav.cpp)
add_executable(segue::tool ALIAS segue_tool)
set_target_properties(segue_tool PROPERTIES OUTPUT_NAME segue EXPORT_NAME tool)
target_link_libraries(segue_tool PRIVATE segue_tool_script segue_core segue_deps::cli11 segue_deps::ebur128)
set_source_files_properties(main.cpp build/product_maker.cpp PROPERTIES
  COMPILE_DEFINITIONS SEGUE_VERSION="${PROJECT_VERSION}")
segue_warnings(segue_tool)
segue_node_program(segue_tool)
segue_copy_dlls(segue_tool)
if(MSVC)
  # The linker's side files would have the same names as those of segue.dll.
  set_target_properties(segue_tool PROPERTIES PDB_NAME segue-command)
  target_link_options(segue_tool PRIVATE /INCREMENTAL:NO)
endif()

set(sources_of_vorbis encode/vorbis_encoder.cpp encode/vorbis_seams.cpp)
set(sources_of_opus encode/opus_encoder.cpp)
foreach(codec IN ITEMS vorbis opus)
  if(TARGET segue_deps::${codec}_encoder)
    # libogg comes with libvorbis.
    target_sources(segue_tool PRIVATE ${sources_of_${codec}} encode/ogg_writer.cpp)
    target_link_libraries(segue_tool PRIVATE segue_deps::${codec}_encoder segue_deps::vorbis)
  else()
    target_sources(segue_tool PRIVATE encode/${codec}_unavailable.cpp)
  endif()
endforeach()

if(WIN32)
  target_sources(segue_tool PRIVATE io/terminal_windows.cpp)
  target_link_libraries(segue_tool PRIVATE shell32)
elseif(EMSCRIPTEN)
  target_sources(segue_tool PRIVATE io/terminal_node.cpp)
  # All the masters of a long track are checked together.
  target_link_options(segue_tool PRIVATE -sMAXIMUM_MEMORY=4GB)
else()
  target_sources(segue_tool PRIVATE io/terminal_posix.cpp)
endif()

if(SEGUE_SDL AND NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_sources(segue_tool PRIVATE play/play.cpp play/typed_lines.cpp)
  target_link_libraries(segue_tool PRIVATE segue Threads::Threads)
else()
  target_sources(segue_tool PRIVATE play/play_unavailable.cpp)
endif()

segue_compile_by_folder(segue_tool)
