set(sources
  chain_decoder.cpp codec.cpp decoder.cpp downmix.cpp file_tags.cpp flac_frames.cpp id3.cpp linked_libraries.cpp
  loop_tags.cpp mp3_frames.cpp probe.cpp riff.cpp sniff.cpp stream_decoder.cpp upsampler.cpp wav.cpp wav_header.cpp
  wav_tags.cpp)
set(sources_of_vorbis ogg_pages.cpp vorbis.cpp vorbis_books.cpp vorbis_timeline.cpp)
set(sources_of_wav libraries/miniaudio_codecs.cpp)
set(sources_of_flac libraries/miniaudio_codecs.cpp flac.cpp)
set(sources_of_mp3 libraries/miniaudio_codecs.cpp mp3.cpp)
foreach(codec IN LISTS segue_codecs)
  list(APPEND sources ${sources_of_${codec}})
endforeach()
list(REMOVE_DUPLICATES sources)
target_sources(segue_logic PRIVATE ${sources})
# miniaudio is a header, and so no concern of an installed Segue.
target_link_libraries(segue_logic PRIVATE $<BUILD_INTERFACE:$<TARGET_NAME_IF_EXISTS:segue_deps::miniaudio>>)
if(TARGET segue_deps::vorbis)
  target_link_libraries(segue_logic PRIVATE segue_deps::vorbis)
endif()

set(asking decoder.cpp file_tags.cpp linked_libraries.cpp wav.cpp)
list(TRANSFORM asking PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
set_target_properties(segue_logic PROPERTIES SEGUE_SOURCES_THAT_ASK_FOR_CODECS "${asking}")
list(JOIN segue_codecs , names)
set_source_files_properties(${asking} TARGET_DIRECTORY segue_logic PROPERTIES
  COMPILE_DEFINITIONS SEGUE_CODECS="${names}")

if(NOT MSVC)
  # Damaged FLAC and ADPCM overflow miniaudio's predictors, and most of miniaudio is unused.
  set_source_files_properties(libraries/miniaudio_codecs.cpp TARGET_DIRECTORY segue_logic PROPERTIES
    COMPILE_OPTIONS "-fwrapv;-Wno-unused-function")
endif()

if(EMSCRIPTEN)
  # Every player downloads this code.
  list(REMOVE_ITEM sources stream_decoder.cpp)
  set_property(SOURCE ${sources} TARGET_DIRECTORY segue_logic APPEND PROPERTY COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-Os>)
endif()
