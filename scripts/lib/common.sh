# shellcheck shell=bash
# What every script needs: the checkout, the cache that checkouts share, messages and locks.
# The scripts keep to bash 3.2, which is macOS's.

# Before 4.4, bash takes an empty array for an unbound variable.
# shellcheck disable=SC2030,SC2031
(empty=() && : "${empty[@]}") 2>/dev/null || set +u

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/segue
JOBS=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
export ROOT CACHE JOBS
mkdir -p "$CACHE"

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# Says that a check cannot run here. scripts/test counts these lines.
skip() { printf 'skipped: %s\n' "$*" >&2; }

have() { command -v "$1" >/dev/null; }

# Runs a command and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || {
    printf '%s\n' "$output" >&2
    return 1
  }
}

# Runs a command or function while no other checkout is filling the cache.
with_cache_lock() (
  if have flock; then
    exec 9>"$CACHE/lock"
    flock 9
  fi
  "$@"
)

# need_from_conda FOLDER PACKAGE: has conda-forge's package in $CACHE/FOLDER. False if that cannot be done.
need_from_conda() {
  [[ -e $CACHE/$1/ready ]] && return
  have micromamba || return
  say "Installing $2 from conda-forge into $CACHE/$1"
  quietly micromamba create -y -p "$CACHE/$1" -c conda-forge "$2" && touch "$CACHE/$1/ready"
}
