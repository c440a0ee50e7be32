# shellcheck shell=bash
# Gets a preset's dependencies and configures it. Sourcing this file brings in all that builds need of scripts/lib.

# shellcheck source-path=SCRIPTDIR
source "${BASH_SOURCE[0]%/*}/common.sh"
source "${BASH_SOURCE[0]%/*}/versions.sh"
source "${BASH_SOURCE[0]%/*}/packages.sh"
source "${BASH_SOURCE[0]%/*}/node.sh"
source "${BASH_SOURCE[0]%/*}/sources.sh"
source "${BASH_SOURCE[0]%/*}/emscripten.sh"
source "${BASH_SOURCE[0]%/*}/sdl.sh"

# What a build for another system cannot take from this one's packages.
PORTABLE_SOURCES=(imgui nanosvg miniaudio ogg vorbis opus libxmp ebur128 nlohmann_json readerwriterqueue cli11 doctest)

# need_tools [sdl2_mixer] [node]: installs them and the build tools, and checks all their versions at once.
need_tools() {
  local packages=("${BUILD_PACKAGES[@]}")
  if [[ $* == *sdl2_mixer* ]]; then packages+=("${NATIVE_PACKAGES[@]}"); fi
  need_packages "${packages[@]}"
  if [[ $* == *node* ]]; then need_node; fi
  check_versions cmake ninja "$@"
}

# compiler_launcher PRESET prints a CMake list. ccache takes paths as relative, so that checkouts share some hits.
compiler_launcher() {
  printf '%s;%s' "$ROOT/scripts/lib/compile" "$ROOT/build/$1/warned"
  have ccache || return 0
  printf ';%s' env "CCACHE_BASEDIR=$ROOT" CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1
  if [[ $1 == web ]]; then printf ';CCACHE_COMPILERTYPE=clang'; fi
  printf ';ccache'
}

# configure PRESET [CMAKE_OPTION...]: configures build/PRESET, unless it already has these options.
configure() {
  local preset=$1 command=(cmake) launcher
  shift
  case $preset in
    web)
      need_tools node
      need_packages "${WEB_PACKAGES[@]}"
      need_emscripten
      need_sources "${PORTABLE_SOURCES[@]}"
      command=(emcmake cmake)
      ;;
    linux)
      need_tools sdl2_mixer
      need_sdl static "$CACHE/sdl-linux"
      need_sources imgui nanosvg miniaudio libxmp ebur128
      command+=("-DCMAKE_PREFIX_PATH=$CACHE/sdl-linux")
      ;;
    windows)
      need_tools
      need_packages "${WINDOWS_PACKAGES[@]}"
      need_sdl static "$CACHE/sdl-windows" --toolchain "$ROOT/cmake/toolchains/mingw.cmake"
      need_sources "${PORTABLE_SOURCES[@]}"
      # The demo's header of names is written by this machine's own command, so that building needs no Wine.
      "$ROOT/scripts/build" native segue_tool
      command+=("-DCMAKE_PREFIX_PATH=$CACHE/sdl-windows" "-DSEGUE_HOST_TOOL=$ROOT/build/native/segue")
      ;;
    fuzz)
      need_tools
      need_packages "${FUZZ_PACKAGES[@]}"
      need_sources "${PORTABLE_SOURCES[@]}"
      ;;
    arm64)
      need_tools
      need_packages "${ARM_PACKAGES[@]}"
      need_sources "${PORTABLE_SOURCES[@]}"
      ;;
    *)
      need_tools sdl2_mixer
      if [[ $preset == libcxx ]]; then need_packages "${LIBCXX_PACKAGES[@]}"; fi
      need_sources imgui nanosvg miniaudio libxmp
      ;;
  esac
  if [[ $preset == fuzz || $preset == libcxx ]]; then
    command+=("-DCMAKE_C_COMPILER=$(command -v clang-19 || echo clang)")
    command+=("-DCMAKE_CXX_COMPILER=$(command -v clang++-19 || echo clang++)")
  fi
  launcher=$(compiler_launcher "$preset")
  command+=(--preset "$preset" "${SOURCE_OPTIONS[@]}" -DSEGUE_WARNINGS_AS_ERRORS=ON -DSEGUE_CODECS=all
    "-DCMAKE_C_COMPILER_LAUNCHER=$launcher" "-DCMAKE_CXX_COMPILER_LAUNCHER=$launcher" "$@")

  local stamp=$ROOT/build/$preset/configured-with wanted
  wanted=$(echo "${command[*]}" | cat - "$ROOT/CMakePresets.json")
  [[ -e $stamp && $(<"$stamp") == "$wanted" ]] && return
  say "Configuring build/$preset"
  (cd "$ROOT" && quietly "${command[@]}")
  echo "$wanted" >"$stamp"
}

# forget_warned_objects FOLDER: deletes what scripts/lib/compile let through, so that it is compiled again.
forget_warned_objects() {
  [[ -e $1/warned ]] || return 0
  (cd "$1" && tr '\n' '\0' <warned | xargs -0 rm -f && rm warned)
}
