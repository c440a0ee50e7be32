# shellcheck shell=bash
# Finds or installs Emscripten.

EMSCRIPTEN_VERSION=4.0.9
OLDEST_EMSCRIPTEN=3.1.69

emcc_is_at_least() { have emcc && at_least "$(emcc -dumpversion | version_in)" "$1"; }

# fill_port EMSCRIPTEN EM_CACHE NAME REPOSITORY FOLDER: lays Debian's sources where the port would have downloaded its
# own, in FOLDER-TAG.
fill_port() {
  local tag port=$2/ports/$3
  [[ -e $port/.emscripten_url ]] && return
  tag=$(sed -n "s/^TAG = '\(.*\)'/\1/p" "$1/tools/ports/$3.py")
  mkdir -p "$port/$5-$tag"
  cp -R "$SOURCES/$3/." "$port/$5-$tag"
  echo "https://github.com/$4/archive/$tag.zip" >"$port/.emscripten_url"
}

# add_ogg_type EM_CACHE: the port writes a list of types for an older libogg than Debian's, which needs one more.
add_ogg_type() {
  local header line='typedef __UINT64_TYPE__ ogg_uint64_t;'
  for header in "$1"/ports/ogg/*/include/ogg/os_types.h; do
    grep -qxF "$line" "$header" || echo "$line" >>"$header"
  done
}

# fill_ports EMSCRIPTEN EM_CACHE: SDL2_mixer, with all that it needs by default.
fill_ports() {
  on_debian || return 0
  need_sources sdl2 sdl2_mixer ogg vorbis
  with_cache_lock fill_port "$@" sdl2 libsdl-org/SDL SDL
  with_cache_lock fill_port "$@" sdl2_mixer libsdl-org/SDL_mixer SDL_mixer
  with_cache_lock fill_port "$@" ogg emscripten-ports/ogg Ogg
  with_cache_lock add_ogg_type "$2"
  with_cache_lock fill_port "$@" vorbis emscripten-ports/vorbis Vorbis
}

install_conda_emscripten() {
  need_from_conda emscripten "emscripten=$EMSCRIPTEN_VERSION" || return
  grep -qF "$CACHE/binaryen" "$1/.emscripten" && return
  # The package's own Binaryen rejects the flags that emcc passes at -O2.
  need_from_conda binaryen binaryen=121 && echo "BINARYEN_ROOT = '$CACHE/binaryen'" >>"$1/.emscripten"
}

use_conda_emscripten() {
  local folder=$CACHE/emscripten/lib/emscripten-$EMSCRIPTEN_VERSION
  with_cache_lock install_conda_emscripten "$folder" || return
  fill_ports "$folder" "$folder/cache"
  # Not the prefix's bin, whose clang, node and python would hide the system's.
  PATH=$folder:$PATH
}

install_emsdk() {
  local emsdk=$CACHE/emsdk
  [[ -e $emsdk/ready ]] && return
  say "Installing Emscripten $EMSCRIPTEN_VERSION with emsdk into $CACHE"
  rm -rf "$emsdk"
  quietly git clone --depth 1 --branch "$EMSCRIPTEN_VERSION" https://github.com/emscripten-core/emsdk.git "$emsdk" &&
    "$emsdk/emsdk" install "$EMSCRIPTEN_VERSION" && quietly "$emsdk/emsdk" activate "$EMSCRIPTEN_VERSION" &&
    touch "$emsdk/ready"
}

use_emsdk() { with_cache_lock install_emsdk && PATH=$CACHE/emsdk/upstream/emscripten:$PATH; }

# copy_emscripten_cache FROM TO: its libraries, of more than a gigabyte, are only linked to.
copy_emscripten_cache() {
  [[ -e $2/ready ]] && return
  mkdir -p "$2/sysroot"
  cp -R "$1/sysroot_install.stamp" "$2"
  cp -R "$1"/sysroot/{bin,include} "$2/sysroot"
  cp -Rsf "$1/sysroot/lib" "$2/sysroot"
  touch "$2/ready"
}

# A distribution's Emscripten may not write to its cache, and so could build no port. It gets a cache of the user's.
thaw_emscripten() {
  local frozen
  [[ $(em-config FROZEN_CACHE) == True ]] || return 0
  frozen=$(em-config CACHE)
  EM_CACHE=$CACHE/emscripten-cache-$(emcc -dumpversion | version_in)
  export EM_CACHE EM_FROZEN_CACHE=0
  with_cache_lock copy_emscripten_cache "$frozen" "$EM_CACHE"
  fill_ports "$(em-config EMSCRIPTEN_ROOT)" "$EM_CACHE"
}

use_packaged_emscripten() {
  at_least "$(apt_candidate emscripten | version_in)" "$OLDEST_EMSCRIPTEN" || return
  say "emsdk is out of reach, so this system's own Emscripten is used"
  need_packages emscripten && emcc_is_at_least "$OLDEST_EMSCRIPTEN"
}

# Puts emcc on PATH: the user's if it is new enough, or else the first that can be had.
need_emscripten() {
  emcc_is_at_least "$OLDEST_EMSCRIPTEN" || use_conda_emscripten || use_emsdk || use_packaged_emscripten ||
    fail "Segue needs Emscripten $OLDEST_EMSCRIPTEN or newer for the browser, and could not install it from" \
      "conda-forge, emsdk or apt. Put an emcc on PATH, or build for the desktop: scripts/run native"
  thaw_emscripten
}
