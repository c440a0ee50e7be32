# shellcheck shell=bash
# What every script needs: the checkout, the cache that checkouts share, messages and locks.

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
