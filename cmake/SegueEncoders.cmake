# The encoders of the codecs that are built, as segue_deps::CODEC_encoder. Only the command links them. Each comes from
# the same place as its decoder.

function(segue_obtain_vorbis_encoder)
  if(SEGUE_SOURCES_vorbis)
    segue_source_dependency(vorbis_encoder SOURCES "${SEGUE_SOURCES_vorbis}/lib/vorbisenc.c")
    target_include_directories(segue_vorbis_encoder PRIVATE "${SEGUE_SOURCES_vorbis}/lib")
    target_link_libraries(segue_vorbis_encoder PUBLIC segue_deps::vorbis)
    return()
  endif()
  segue_find_package(SegueVorbisEncoder)
  if(TARGET SegueVorbisEncoder::encoder)
    segue_dependency(vorbis_encoder LINK SegueVorbisEncoder::encoder segue_deps::vorbis)
  else()
    message(WARNING "libvorbis is installed without libvorbisenc, so segue build will not encode Vorbis.")
  endif()
endfunction()

function(segue_obtain_opus_encoder)
  set(folder "${SEGUE_SOURCES_opus}")
  if(NOT folder)
    segue_dependency(opus_encoder LINK segue_deps::opus)
    return()
  endif()

  # What the decoder's library leaves out.
  set(sources analysis extensions mlp mlp_data opus_encoder repacketizer)
  set(silk A2NLSF HP_variable_cutoff LP_variable_cutoff NLSF_VQ NLSF_VQ_weights_laroia NLSF_del_dec_quant NLSF_encode
           NSQ NSQ_del_dec VAD VQ_WMat_EC ana_filt_bank_1 biquad_alt check_control_input control_SNR
           control_audio_bandwidth control_codec enc_API encode_indices encode_pulses init_encoder inner_prod_aligned
           interpolate process_NLSFs quant_LTP_gains resampler_down2 resampler_down2_3 sigm_Q15 stereo_LR_to_MS
           stereo_encode_pred stereo_find_predictor stereo_quant_pred)
  list(TRANSFORM sources REPLACE ".+" "${folder}/src/\\0.c")
  list(TRANSFORM silk REPLACE ".+" "${folder}/silk/\\0.c")
  file(GLOB silk_in_floats "${folder}/silk/float/*_FLP.c")
  segue_source_dependency(opus_encoder SOURCES ${sources} ${silk} ${silk_in_floats} "${folder}/celt/celt_encoder.c")
  target_include_directories(segue_opus_encoder PRIVATE $<TARGET_PROPERTY:segue_opus,INCLUDE_DIRECTORIES>)
  target_compile_definitions(segue_opus_encoder PRIVATE $<TARGET_PROPERTY:segue_opus,COMPILE_DEFINITIONS>)
  target_link_libraries(segue_opus_encoder PUBLIC segue_deps::opus)
endfunction()

foreach(codec IN ITEMS vorbis opus)
  if(codec IN_LIST segue_codecs)
    cmake_language(CALL segue_obtain_${codec}_encoder)
  endif()
endforeach()
