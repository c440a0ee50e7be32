# shellcheck shell=bash
# System packages, by their Debian names.

# shellcheck disable=SC2034 # The scripts that source this file choose among the lists.
{
  BUILD_PACKAGES=(cmake ninja-build ccache git xz-utils)
  NATIVE_PACKAGES=(g++ pkg-config libsdl2-dev libsdl2-mixer-dev libvorbis-dev libopus-dev nlohmann-json3-dev
    libreaderwriterqueue-dev libcli11-dev libebur128-dev doctest-dev libphysfs-dev)
  WEB_PACKAGES=(python3)
  WINDOWS_PACKAGES=(g++-mingw-w64-x86-64-posix)
  ARM_PACKAGES=(g++-aarch64-linux-gnu)
  LIBCXX_PACKAGES=(clang-19 libc++-19-dev libc++abi-19-dev)
  FUZZ_PACKAGES=(clang-19 libclang-rt-19-dev)
  SUITE_PACKAGES=(locales-all)
  LISTENING_PACKAGES=(chromium ffmpeg)
  E2E_PACKAGES=("${LISTENING_PACKAGES[@]}" firefox-esr pulseaudio pulseaudio-utils xvfb xauth xdotool vorbis-tools
    locales-all make curl webkit2gtk-driver gstreamer1.0-plugins-{base,good,bad} gstreamer1.0-pulseaudio
    libxml2-utils)
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# The version that apt would install, or nothing if it has no such package.
apt_candidate() {
  have apt-get || return 0
  LC_ALL=C apt-cache -o APT::Cmd::Pattern-Only=true policy "$1" | sed -n 's/^ *Candidate: \([0-9]\)/\1/p'
}

# Whether apt has one of these, or has no lists to tell by.
apt_may_have() {
  local name
  [[ $(apt-get indextargets) ]] || return 0
  for name; do
    [[ -z $(apt_candidate "$name") ]] || return 0
  done
  return 1
}

update_apt() {
  ((EUID == 0)) || have sudo || fail "there is no sudo: install these packages as root, and run this again: $*"
  quietly as_root apt-get -o DPkg::Lock::Timeout=600 update || say "Could not update apt's lists; using the old ones"
}

# need_packages NAME...: installs those that are missing. What it cannot install it names, and leaves to the user.
need_packages() {
  local name installed missing=() known=() unknown=()
  if ! have apt-get; then
    say "No apt here. If the next step fails, install your system's equivalents of: $*"
    return
  fi
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for name; do
    grep -qxF "installed $name" <<<"$installed" || missing+=("$name")
  done
  ((${#missing[@]})) || return 0

  if apt_may_have "${missing[@]}"; then update_apt "${missing[@]}"; fi
  for name in "${missing[@]}"; do
    if [[ $(apt_candidate "$name") ]]; then known+=("$name"); else unknown+=("$name"); fi
  done
  if ((${#unknown[@]})); then say "Going on without these, which this system's apt does not have: ${unknown[*]}"; fi
  ((${#known[@]})) || return 0
  say "Installing with apt: ${known[*]}"
  quietly as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get -o DPkg::Lock::Timeout=600 install -y --no-install-recommends "${known[@]}"
}
