# shellcheck shell=bash
# System packages, by their Debian names.

# shellcheck disable=SC2034 # The scripts that source this file choose among the lists.
{
  BUILD_PACKAGES=(cmake ninja-build ccache git xz-utils)
  NATIVE_PACKAGES=(g++ libsdl2-dev libsdl2-mixer-dev libvorbis-dev nlohmann-json3-dev libreaderwriterqueue-dev
    libcli11-dev libebur128-dev doctest-dev libphysfs-dev)
  WEB_PACKAGES=(python3)
  WINDOWS_PACKAGES=(g++-mingw-w64-x86-64-posix)
  ARM_PACKAGES=(g++-aarch64-linux-gnu)
  FUZZ_PACKAGES=(clang-19 libclang-rt-19-dev)
  LINT_PACKAGES=(clang-format-14 clang-tidy-19 shellcheck libopenal-dev)
  TEST_PACKAGES=(chromium firefox-esr pulseaudio xvfb xauth xdotool ffmpeg vorbis-tools locales-all pkg-config)
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# need_packages NAME...: installs those that are missing. Without apt it names them, and leaves it to the user.
need_packages() {
  local name installed missing=()
  if ! have apt-get; then
    say "No apt here. If the next step fails, install your system's equivalents of: $*"
    return
  fi
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for name; do
    grep -qxF "installed $name" <<<"$installed" || missing+=("$name")
  done
  ((${#missing[@]})) || return 0
  say "Installing with apt: ${missing[*]}"
  ((EUID == 0)) || have sudo || fail "there is no sudo: install those packages as root, and run this again"
  quietly as_root apt-get -o DPkg::Lock::Timeout=600 update || say "Could not update apt's lists; using the old ones"
  quietly as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get -o DPkg::Lock::Timeout=600 install -y --no-install-recommends "${missing[@]}"
}

need_node() {
  have node || need_packages nodejs npm
  node -e 'process.exit(parseInt(process.versions.node) >= 18 ? 0 : 1)' || fail "install Node.js 18 or newer"
}

# Installs package.json's tools, unless node_modules is up to date.
need_node_modules() {
  need_node
  cmp -s "$ROOT/package-lock.json" "$ROOT/node_modules/.installed-from" && return
  say "Installing npm packages"
  (cd "$ROOT" && quietly npm ci --no-audit --no-fund && cp package-lock.json node_modules/.installed-from)
}
