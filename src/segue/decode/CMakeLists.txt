set(sources
  chain_decoder.cpp codec.cpp decoder.cpp downmix.cpp file_tags.cpp flac.cpp flac_frames.cpp loop_tags.cpp
  miniaudio_codecs.cpp mp3.cpp mp3_frames.cpp ogg_pages.cpp probe.cpp sniff.cpp stream_decoder.cpp upsampler.cpp
  vorbis.cpp vorbis_books.cpp vorbis_timeline.cpp wav.cpp)
target_sources(segue_logic PRIVATE ${sources})
target_link_libraries(segue_logic PRIVATE segue_deps::vorbis segue_deps::miniaudio)

if(NOT MSVC)
  # Damaged FLAC and ADPCM overflow miniaudio's predictors, and most of miniaudio is unused.
  set_source_files_properties(miniaudio_codecs.cpp TARGET_DIRECTORY segue_logic PROPERTIES
    COMPILE_OPTIONS "-fwrapv;-Wno-unused-function")
endif()

if(EMSCRIPTEN)
  # Every player downloads this code.
  list(REMOVE_ITEM sources stream_decoder.cpp)
  set_property(SOURCE ${sources} TARGET_DIRECTORY segue_logic APPEND PROPERTY COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-Os>)
endif()
