# shellcheck shell=bash
# SDL2 and SDL2_mixer from their sources, for desktop builds that must run where nothing is installed.

# install_with_cmake NAME PREFIX [CMAKE_OPTION...]
install_with_cmake() {
  local folder=$2/build-$1
  quietly cmake -G Ninja -S "$SOURCES/$1" -B "$folder" -DCMAKE_BUILD_TYPE=MinSizeRel \
    -DCMAKE_INSTALL_PREFIX="$2" -DCMAKE_PREFIX_PATH="$2" "${@:3}" || return
  quietly cmake --build "$folder" --parallel "$JOBS" --target install || return
  rm -r "$folder"
}

# need_sdl static|shared PREFIX [CMAKE_OPTION...]
need_sdl() {
  local kind=$1 shared=OFF static=ON
  shift
  [[ -e $1/ready ]] && return
  on_debian || fail "this build takes SDL2's sources from Debian; docs/building.md says what to do elsewhere"
  need_sources sdl2 sdl2_mixer
  say "Building $kind SDL2 and SDL2_mixer in $1"
  if [[ $kind == shared ]]; then shared=ON static=OFF; fi
  set -- "$@" -DBUILD_SHARED_LIBS=$shared
  install_with_cmake sdl2 "$@" -DSDL_SHARED=$shared -DSDL_STATIC=$static -DSDL_TEST=OFF -DSDL_SNDIO=OFF || return
  # Segue decodes for itself, so the mixer needs none of its codecs.
  install_with_cmake sdl2_mixer "$@" -DSDL2MIXER_{SAMPLES,CMD,FLAC,MOD,MP3,MIDI,OPUS,WAVPACK,VORBIS}=OFF || return
  touch "$1/ready"
}
