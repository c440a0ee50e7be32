# Which codecs are built, and their libraries. A new codec needs a line below, and a function that obtains its library.

set(segue_known_codecs vorbis opus wav flac mp3 tracker)
set(segue_libraries_of_vorbis vorbis)
# libogg comes with libvorbis.
set(segue_libraries_of_opus vorbis opus)
set(segue_libraries_of_wav miniaudio)
set(segue_libraries_of_flac miniaudio)
set(segue_libraries_of_mp3 miniaudio)
set(segue_libraries_of_tracker libxmp)

function(segue_obtain_vorbis)
  if(TARGET Vorbis::vorbisfile)
    segue_find_package(SegueVorbis)
  endif()
  segue_obtain(vorbis xiph/vorbis v1.3.7 TARGET SegueVorbis::vorbis PACKAGE SegueVorbis)
  if(NOT SEGUE_SOURCES_vorbis)
    return()
  endif()
  segue_obtain(ogg xiph/ogg v1.3.5)
  if(NOT SEGUE_SOURCES_ogg)
    get_property(lack GLOBAL PROPERTY SEGUE_LACK_OF_ogg)
    set_property(GLOBAL PROPERTY SEGUE_LACK_OF_vorbis "${lack}")
    return()
  endif()

  set(INCLUDE_STDINT_H 1)
  foreach(bits 16 32 64)
    set(SIZE${bits} int${bits}_t)
    set(USIZE${bits} uint${bits}_t)
  endforeach()
  set(INCLUDE_INTTYPES_H 0)
  set(INCLUDE_SYS_TYPES_H 0)
  configure_file("${SEGUE_SOURCES_ogg}/include/ogg/config_types.h.in" ogg-include/ogg/config_types.h @ONLY)

  # By name, since the folder also holds programs and, in git, a debugging aid that needs pthreads.
  set(sources analysis bitrate block codebook envelope floor0 floor1 info lookup lpc lsp mapping0 mdct psy registry res0
              sharedbook smallft synthesis vorbisfile window)
  list(TRANSFORM sources REPLACE ".+" "${SEGUE_SOURCES_vorbis}/lib/\\0.c")
  segue_source_dependency(vorbis
    SOURCES "${SEGUE_SOURCES_ogg}/src/bitwise.c" "${SEGUE_SOURCES_ogg}/src/framing.c" ${sources}
    INCLUDE "${SEGUE_SOURCES_vorbis}/include" "${SEGUE_SOURCES_ogg}/include" "${CMAKE_CURRENT_BINARY_DIR}/ogg-include")
  # The other codecs go without, for the reason given in src/segue/dsp/CMakeLists.txt.
  target_compile_options(segue_vorbis PRIVATE $<$<BOOL:${EMSCRIPTEN}>:-msimd128>)
endfunction()

function(segue_obtain_opus)
  if(TARGET Opus::opus)
    segue_find_package(SegueOpus)
  endif()
  segue_obtain(opus xiph/opus v1.5.2 TARGET SegueOpus::opus PACKAGE SegueOpus)
  set(folder "${SEGUE_SOURCES_opus}")
  if(NOT folder)
    return()
  endif()

  # The decoder alone.
  set(sources opus opus_decoder opus_multistream opus_multistream_decoder)
  set(celt bands celt celt_decoder celt_lpc cwrs entcode entdec entenc kiss_fft laplace mathops mdct modes pitch
           quant_bands rate vq)
  set(silk CNG LPC_analysis_filter LPC_fit LPC_inv_pred_gain NLSF2A NLSF_decode NLSF_stabilize NLSF_unpack PLC
           bwexpander bwexpander_32 code_signs dec_API decode_core decode_frame decode_indices decode_parameters
           decode_pitch decode_pulses decoder_set_fs gain_quant init_decoder lin2log log2lin pitch_est_tables resampler
           resampler_private_AR2 resampler_private_IIR_FIR resampler_private_down_FIR resampler_private_up2_HQ
           resampler_rom shell_coder sort stereo_MS_to_LR stereo_decode_pred sum_sqr_shift table_LSF_cos tables_LTP
           tables_NLSF_CB_NB_MB tables_NLSF_CB_WB tables_gain tables_other tables_pitch_lag tables_pulses_per_block)
  list(TRANSFORM sources REPLACE ".+" "${folder}/src/\\0.c")
  list(TRANSFORM celt REPLACE ".+" "${folder}/celt/\\0.c")
  list(TRANSFORM silk REPLACE ".+" "${folder}/silk/\\0.c")
  segue_source_dependency(opus SOURCES ${sources} ${celt} ${silk} INCLUDE "${folder}/include")
  target_include_directories(segue_opus PRIVATE "${folder}/celt" "${folder}/silk" "${folder}/silk/float")
  target_compile_definitions(segue_opus PRIVATE OPUS_BUILD OPUS_EXPORT= HAVE_LRINT HAVE_LRINTF
    $<IF:$<BOOL:${MSVC}>,USE_ALLOCA,VAR_ARRAYS>)
endfunction()

# Only from 4.6.1 on is all of libxmp under the MIT licence.
function(segue_obtain_libxmp)
  segue_obtain(libxmp libxmp/libxmp libxmp-4.6.2 TARGET SegueXmp::xmp PACKAGE SegueXmp 4.6.1)
  set(folder "${SEGUE_SOURCES_libxmp}")
  if(NOT folder)
    return()
  endif()

  # Its small build, which has only MOD, XM, S3M and IT.
  set(sources control dataio effects filetype filter flow format hio lfo load load_helpers memio misc mix_all mixer
              period player read_event rng scan smix virtual win32 loaders/common loaders/it_load loaders/itsex
              loaders/mod_load loaders/s3m_load loaders/sample loaders/xm_load)
  list(TRANSFORM sources REPLACE ".+" "${folder}/src/\\0.c")
  segue_source_dependency(libxmp SOURCES ${sources} INCLUDE "${folder}/include")
  target_compile_definitions(segue_libxmp PUBLIC LIBXMP_STATIC PRIVATE LIBXMP_CORE_PLAYER)
  # It shifts into the sign bit, which C defines only with this option.
  target_compile_options(segue_libxmp PRIVATE $<$<C_COMPILER_ID:GNU,Clang,AppleClang>:-fwrapv>)
  # Otherwise every function of it would be exported.
  target_compile_options(segue_libxmp PUBLIC $<BUILD_INTERFACE:$<$<BOOL:${EMSCRIPTEN}>:-UEMSCRIPTEN>>)
endfunction()

set(segue_miniaudio_version 0.11.22)

# miniaudio's decoders of single formats may change in any release. So a newer one is tried first.
function(segue_miniaudio_will_do result folder)
  set(version "")
  if(EXISTS "${folder}/miniaudio.h")
    file(STRINGS "${folder}/miniaudio.h" lines REGEX "^#define MA_VERSION_(MAJOR|MINOR|REVISION) ")
    string(REGEX MATCHALL "[0-9]+" version "${lines}")
    list(JOIN version . version)
  endif()
  set(will_do FALSE)
  if(version VERSION_EQUAL segue_miniaudio_version)
    set(will_do TRUE)
  elseif(version VERSION_GREATER segue_miniaudio_version)
    set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
    try_compile(will_do SOURCES "${PROJECT_SOURCE_DIR}/src/segue/decode/libraries/miniaudio_codecs.cpp" NO_CACHE
      CMAKE_FLAGS "-DINCLUDE_DIRECTORIES=${PROJECT_SOURCE_DIR}/src;${folder}")
  endif()
  set(${result} ${will_do} PARENT_SCOPE)
endfunction()

function(segue_obtain_miniaudio)
  segue_obtain(miniaudio mackron/miniaudio ${segue_miniaudio_version}
    HEADER miniaudio.h INCLUDE . VALIDATOR segue_miniaudio_will_do)
endfunction()

# Sets `codecs_result` to the codecs that are built, and `libraries_result` to those of their libraries that are linked.
function(segue_choose_codecs codecs_result libraries_result)
  string(TOLOWER "${SEGUE_CODECS}" wanted)
  string(REGEX MATCHALL "[^;, ]+" wanted "${wanted}")
  if(NOT wanted OR wanted STREQUAL "all")
    set(wanted ${segue_known_codecs})
  endif()
  list(REMOVE_DUPLICATES wanted)
  set(libraries "")
  foreach(codec IN LISTS wanted)
    if(NOT codec IN_LIST segue_known_codecs)
      list(JOIN segue_known_codecs ", " known)
      message(FATAL_ERROR "SEGUE_CODECS names ${codec}, but the codecs are: ${known}")
    endif()
    foreach(library IN LISTS segue_libraries_of_${codec})
      list(APPEND libraries ${library})
      list(APPEND codecs_of_${library} ${codec})
    endforeach()
  endforeach()
  list(REMOVE_DUPLICATES libraries)

  set(built ${wanted})
  set(linked "")
  foreach(library IN LISTS libraries)
    cmake_language(CALL segue_obtain_${library})
    if(TARGET segue_deps::${library})
      list(APPEND linked ${library})
      continue()
    endif()
    list(REMOVE_ITEM built ${codecs_of_${library}})
    list(JOIN codecs_of_${library} ", " names)
    if(SEGUE_CODECS)
      segue_require(${library} "${names} in SEGUE_CODECS")
    else()
      get_property(lack GLOBAL PROPERTY SEGUE_LACK_OF_${library})
      message(WARNING "Segue leaves out these codecs: ${names}. Uncompressed WAV plays in any case.\n${lack}\n"
                      "To choose the codecs, and to make a missing one an error, list them in SEGUE_CODECS.")
    endif()
  endforeach()
  # It is only a header.
  list(REMOVE_ITEM linked miniaudio)
  message(STATUS "Segue's codecs: ${built}")
  set(${codecs_result} "${built}" PARENT_SCOPE)
  set(${libraries_result} "${linked}" PARENT_SCOPE)
endfunction()
