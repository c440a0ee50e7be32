set(sources
  block_decoder.cpp chain_decoder.cpp codec.cpp decoder.cpp downmix.cpp file_tags.cpp flac.cpp flac_frames.cpp id3.cpp
  linked_libraries.cpp loop_tags.cpp mp3.cpp mp3_frames.cpp probe.cpp riff.cpp sniff.cpp stream_decoder.cpp tracker.cpp
  upsampler.cpp wav.cpp wav_header.cpp wav_tags.cpp)
set(ogg_sources ogg.cpp ogg_audio_reader.cpp ogg_pages.cpp ogg_timeline.cpp opus.cpp)
set(sources_of_vorbis ${ogg_sources} vorbis.cpp vorbis_books.cpp)
set(sources_of_opus ${ogg_sources} libraries/opus_decoder.cpp)
set(sources_of_wav libraries/miniaudio_codecs.cpp)
set(sources_of_flac libraries/miniaudio_codecs.cpp)
set(sources_of_mp3 libraries/miniaudio_codecs.cpp)
set(sources_of_tracker libraries/tracker_player.cpp)
foreach(codec IN LISTS segue_codecs)
  list(APPEND sources ${sources_of_${codec}})
endforeach()
list(REMOVE_DUPLICATES sources)
target_sources(segue_logic PRIVATE ${sources})
# miniaudio is a header, and so no concern of an installed Segue.
target_link_libraries(segue_logic PRIVATE $<BUILD_INTERFACE:$<TARGET_NAME_IF_EXISTS:segue_deps::miniaudio>>)
foreach(library IN LISTS segue_linked_libraries)
  target_link_libraries(segue_logic PRIVATE segue_deps::${library})
endforeach()

set(asking block_decoder.cpp decoder.cpp file_tags.cpp linked_libraries.cpp)
list(TRANSFORM asking PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
set_target_properties(segue_logic PROPERTIES SEGUE_SOURCES_THAT_ASK_FOR_CODECS "${asking}")
list(JOIN segue_codecs , names)
set_source_files_properties(${asking} ogg.cpp TARGET_DIRECTORY segue_logic PROPERTIES
  COMPILE_DEFINITIONS SEGUE_CODECS="${names}")

if(NOT MSVC)
  # Damaged FLAC and ADPCM overflow miniaudio's predictors, and most of miniaudio is unused.
  set_source_files_properties(libraries/miniaudio_codecs.cpp TARGET_DIRECTORY segue_logic PROPERTIES
    COMPILE_OPTIONS "-fwrapv;-Wno-unused-function")
endif()

if(EMSCRIPTEN)
  # What runs once for a file is made as small as can be, like most of the library. The rest keeps some speed.
  set(run_once block_decoder.cpp decoder.cpp file_tags.cpp id3.cpp loop_tags.cpp ogg.cpp probe.cpp sniff.cpp
               wav_header.cpp wav_tags.cpp)
  list(REMOVE_ITEM sources stream_decoder.cpp ${run_once})
  set_property(SOURCE ${sources} TARGET_DIRECTORY segue_logic APPEND PROPERTY COMPILE_OPTIONS
    $<$<NOT:$<CONFIG:Debug>>:-Os>)
endif()
