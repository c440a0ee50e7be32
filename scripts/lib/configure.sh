# shellcheck shell=bash
# Gets a preset's dependencies and configures it. Sourcing this file brings in all of scripts/lib.

# shellcheck source-path=SCRIPTDIR
source "${BASH_SOURCE[0]%/*}/common.sh"
source "${BASH_SOURCE[0]%/*}/packages.sh"
source "${BASH_SOURCE[0]%/*}/sources.sh"
source "${BASH_SOURCE[0]%/*}/emscripten.sh"
source "${BASH_SOURCE[0]%/*}/static_sdl.sh"

# What a build for another system cannot take from this one's packages.
PORTABLE_SOURCES=(imgui nanosvg miniaudio ogg vorbis ebur128 nlohmann_json readerwriterqueue cli11 doctest)

# ccache_launcher BASE [SETTING...] prints a CMake list. Paths under BASE count as relative, so checkouts share hits.
ccache_launcher() {
  local IFS=';'
  local words=(env "CCACHE_BASEDIR=$1" CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1 "${@:2}" ccache)
  if have ccache; then echo "${words[*]}"; fi
}

# configure PRESET [CMAKE_OPTION...]: configures build/PRESET, unless it already has these options.
configure() {
  local preset=$1 command launcher
  shift
  need_packages "${BUILD_PACKAGES[@]}"
  command=(cmake)
  launcher=$(ccache_launcher "$ROOT")
  case $preset in
    web)
      need_packages "${WEB_PACKAGES[@]}"
      need_node
      need_emscripten
      need_sources "${PORTABLE_SOURCES[@]}"
      command=(emcmake cmake)
      launcher=$(ccache_launcher "$ROOT" CCACHE_COMPILERTYPE=clang)
      ;;
    linux)
      need_packages "${NATIVE_PACKAGES[@]}"
      need_static_sdl "$CACHE/sdl-linux"
      need_sources imgui nanosvg miniaudio ebur128
      command+=("-DCMAKE_PREFIX_PATH=$CACHE/sdl-linux")
      ;;
    windows)
      need_packages "${WINDOWS_PACKAGES[@]}"
      need_static_sdl "$CACHE/sdl-windows" --toolchain "$ROOT/cmake/toolchains/mingw.cmake"
      need_sources "${PORTABLE_SOURCES[@]}"
      # The demo's header of names is written by this machine's own command, so that building needs no Wine.
      "$ROOT/scripts/build" native segue_tool
      command+=("-DCMAKE_PREFIX_PATH=$CACHE/sdl-windows" "-DSEGUE_HOST_TOOL=$ROOT/build/native/segue")
      ;;
    fuzz)
      need_packages "${FUZZ_PACKAGES[@]}"
      need_sources "${PORTABLE_SOURCES[@]}"
      command+=("-DCMAKE_C_COMPILER=$(command -v clang-19 || echo clang)")
      command+=("-DCMAKE_CXX_COMPILER=$(command -v clang++-19 || echo clang++)")
      ;;
    arm64)
      need_packages "${ARM_PACKAGES[@]}"
      need_sources "${PORTABLE_SOURCES[@]}"
      ;;
    *)
      need_packages "${NATIVE_PACKAGES[@]}"
      need_sources imgui nanosvg miniaudio
      ;;
  esac
  command+=(--preset "$preset" "${SOURCE_OPTIONS[@]}" -DSEGUE_WARNINGS_AS_ERRORS=ON
    "-DCMAKE_C_COMPILER_LAUNCHER=$launcher" "-DCMAKE_CXX_COMPILER_LAUNCHER=$launcher" "$@")

  local stamp=$ROOT/build/$preset/configured-with wanted
  wanted=$(echo "${command[*]}" | cat - "$ROOT/CMakePresets.json")
  [[ -e $stamp && $(<"$stamp") == "$wanted" ]] && return
  say "Configuring build/$preset"
  (cd "$ROOT" && quietly "${command[@]}")
  echo "$wanted" >"$stamp"
}
