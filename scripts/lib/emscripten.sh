# shellcheck shell=bash
# Finds or installs Emscripten.

EMSCRIPTEN_VERSION=4.0.9
CONDA_EMSCRIPTEN=$CACHE/emscripten/lib/emscripten-$EMSCRIPTEN_VERSION

emcc_is_new_enough() {
  local version
  have emcc && version=$(emcc -dumpversion) && ((${version%%.*} >= 4))
}

install_conda_emscripten() {
  [[ -e $CACHE/emscripten/ready ]] && return
  say "Installing Emscripten $EMSCRIPTEN_VERSION from conda-forge into $CACHE"
  quietly micromamba create -y -p "$CACHE/emscripten" -c conda-forge "emscripten=$EMSCRIPTEN_VERSION"
  # The package's own Binaryen rejects the flags that emcc passes at -O2.
  quietly micromamba create -y -p "$CACHE/binaryen" -c conda-forge binaryen=121
  echo "BINARYEN_ROOT = '$CACHE/binaryen'" >>"$CONDA_EMSCRIPTEN/.emscripten"
  touch "$CACHE/emscripten/ready"
}

install_emsdk() {
  [[ -e $CACHE/emsdk/ready ]] && return
  say "Installing Emscripten $EMSCRIPTEN_VERSION with emsdk into $CACHE"
  [[ -d $CACHE/emsdk ]] || git clone --depth 1 https://github.com/emscripten-core/emsdk.git "$CACHE/emsdk"
  "$CACHE/emsdk/emsdk" install "$EMSCRIPTEN_VERSION"
  quietly "$CACHE/emsdk/emsdk" activate "$EMSCRIPTEN_VERSION"
  touch "$CACHE/emsdk/ready"
}

# fill_port NAME REPOSITORY TAG: lays a source tree where the port would have downloaded it.
fill_port() {
  local port=$CONDA_EMSCRIPTEN/cache/ports/$1
  [[ -e $port/.emscripten_url ]] && return
  mkdir -p "$port/$2-$3"
  cp -R "$SOURCES/$1/." "$port/$2-$3"
  echo "https://github.com/libsdl-org/$2/archive/$3.zip" >"$port/.emscripten_url"
}

# Puts emcc on PATH: the user's if it is new enough, or else one of our own.
need_emscripten() {
  emcc_is_new_enough && return
  if [[ -e $CACHE/emscripten/ready ]] || have micromamba; then
    with_cache_lock install_conda_emscripten
    if on_debian; then
      need_sources sdl2 sdl2_mixer
      with_cache_lock fill_port sdl2 SDL release-2.32.0
      with_cache_lock fill_port sdl2_mixer SDL_mixer release-2.8.0
    fi
    # Not the prefix's bin, whose clang, node and python would hide the system's.
    PATH=$CONDA_EMSCRIPTEN:$PATH
  else
    with_cache_lock install_emsdk
    PATH=$CACHE/emsdk/upstream/emscripten:$PATH
  fi
}
