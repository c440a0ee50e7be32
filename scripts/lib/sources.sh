# shellcheck shell=bash
# Dependencies' sources. On Debian they come from its source packages, so that a machine which reaches only its
# package mirror can build everything. Elsewhere CMake fetches them from upstream.

SOURCES=$CACHE/sources

on_debian() { grep -qsx 'ID=debian' /etc/os-release; }

# The Debian source package for a FetchContent name.
debian_source_package() {
  case $1 in
    ogg | vorbis | ebur128 | sdl2) echo "lib$1" ;;
    sdl2_mixer) echo libsdl2-mixer ;;
    nlohmann_json) echo nlohmann-json3 ;;
    *) echo "$1" ;;
  esac
}

# apt-get on a private list that holds Debian 13's sources; the system's apt stays as it is.
source_apt() {
  apt-get -o Dir::Etc::SourceList="$CACHE/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
    -o Dir::State::Lists="$CACHE/apt/lists" -o Dir::Cache="$CACHE/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

debian_mirror() {
  # shellcheck disable=SC2016 # $(REPO_URI) is apt's placeholder.
  apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sort -u | sed -n 1p | grep . ||
    fail "apt knows no Debian mirror: run apt-get update"
}

update_source_index() {
  local mirror
  mirror=$(debian_mirror) || return
  mkdir -p "$CACHE/apt/lists/partial"
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" \
    >"$CACHE/apt/sources.list"
  quietly source_apt update
}

download_sources() {
  local name download
  say "Fetching sources: $*"
  update_source_index || return
  mkdir -p "$SOURCES"
  for name; do
    [[ -d $SOURCES/$name ]] && continue
    download=$(mktemp -d "$CACHE/download.XXXXXX")
    (cd "$download" && quietly source_apt source --download-only "$(debian_source_package "$name")") || return
    mkdir "$download/tree"
    tar -xf "$download"/*.orig.tar.?z -C "$download/tree" --strip-components=1 --no-same-owner || return
    mv "$download/tree" "$SOURCES/$name"
    rm -r "$download"
  done
}

# need_sources NAME...: has them in $SOURCES, and sets SOURCE_OPTIONS to the CMake options that point there.
need_sources() {
  local name missing=()
  SOURCE_OPTIONS=()
  on_debian || return 0
  for name; do
    [[ -d $SOURCES/$name ]] || missing+=("$name")
    SOURCE_OPTIONS+=("-DFETCHCONTENT_SOURCE_DIR_$(tr '[:lower:]' '[:upper:]' <<<"$name")=$SOURCES/$name")
  done
  ((${#missing[@]})) || return 0
  with_cache_lock download_sources "${missing[@]}" || fail "could not fetch Debian's sources of: ${missing[*]}"
}
