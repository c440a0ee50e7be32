target_sources(segue_logic PRIVATE
  doubling_filter.cpp gliding_filter.cpp halving_filter.cpp reverb.cpp scalar_kernels.cpp sinc_table.cpp)

# The compiler is asked, since CMAKE_SYSTEM_PROCESSOR is wrong for universal and many cross builds.
include(CheckCXXSourceCompiles)
function(segue_check_processor result condition)
  check_cxx_source_compiles("#if !(${condition})\n#error\n#endif\nint main() {}" ${result})
endfunction()

if(EMSCRIPTEN)
  target_sources(segue_logic PRIVATE isa/wasm_simd.cpp)
  # WebKit stops at the first call of each function that has SIMD until it is compiled, which can make the audio late.
  # So only code that platform-web/worklet/warm_up.cpp runs may have any.
  set_property(SOURCE isa/wasm_simd.cpp gliding_filter.cpp reverb.cpp ../decode/stream_decoder.cpp
    TARGET_DIRECTORY segue_logic APPEND PROPERTY COMPILE_OPTIONS -msimd128)
  return()
endif()

segue_check_processor(SEGUE_FOR_X86_64 "defined(__x86_64__) || defined(_M_X64)")
segue_check_processor(SEGUE_FOR_ARM64 "defined(__aarch64__) || defined(_M_ARM64)")
if(SEGUE_FOR_X86_64)
  if(MSVC)
    set(detection isa/x86_detect_msvc.cpp)
    set(avx2_options /arch:AVX2)
  else()
    set(detection isa/x86_detect_gnu.cpp)
    set(avx2_options -mavx2 -mfma)
    if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
      # GCC does not align the stack for 32-byte vectors on Windows (GCC bug 54412).
      list(APPEND avx2_options -Wa,-muse-unaligned-vector-move)
    endif()
  endif()
  target_sources(segue_logic PRIVATE isa/x86_sse2.cpp isa/x86_avx2.cpp ${detection})
  set_source_files_properties(isa/x86_avx2.cpp TARGET_DIRECTORY segue_logic PROPERTIES COMPILE_OPTIONS "${avx2_options}")
elseif(SEGUE_FOR_ARM64)
  target_sources(segue_logic PRIVATE isa/neon.cpp)
else()
  target_sources(segue_logic PRIVATE isa/generic.cpp)
endif()
