# Built only on request: see scripts/bench. The peers are linked here, and never into the library.
add_executable(segue_bench EXCLUDE_FROM_ALL
  effects.cpp inputs.cpp main.cpp measure.cpp mix.cpp music.cpp scaling.cpp soak.cpp voice_mixer.cpp)
target_link_libraries(segue_bench PRIVATE segue_core segue_deps::vorbis)
segue_warnings(segue_bench)
segue_node_program(segue_bench)
segue_copy_dlls(segue_bench)

if(EMSCRIPTEN)
  target_sources(segue_bench PRIVATE peers/none.cpp web_rows.cpp)
else()
  find_package(OpenAL REQUIRED)
  cmake_path(GET OPENAL_INCLUDE_DIR PARENT_PATH openal_headers)
  target_sources(segue_bench PRIVATE
    native_loading.cpp native_rows.cpp peers/all.cpp peers/miniaudio.cpp peers/openal.cpp)
  target_link_libraries(segue_bench PRIVATE segue segue_deps::sdl2_mixer segue_deps::miniaudio OpenAL::OpenAL)
  target_include_directories(segue_bench SYSTEM PRIVATE "${openal_headers}")
  # conda-forge's OpenAL Soft needs the newer libstdc++ that lies beside it, where the loader will look first.
  target_link_options(segue_bench PRIVATE LINKER:--allow-shlib-undefined)
endif()
