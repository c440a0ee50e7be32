# shellcheck shell=bash
# The oldest tools that will do.

# Prints the first version number in its input.
version_in() { grep -Eo '[0-9]+(\.[0-9]+)+' | sed -n 1p; }

# at_least VERSION OLDEST: false also for an empty VERSION.
at_least() {
  [[ $1 && $(printf '%s\n' "$1" "$2" | sort -t. -k1,1n -k2,2n -k3,3n | sed -n 1p) == "$2" ]]
}

# The npm packages run on 20.19, and on 22.13 or newer, but not on what lies between.
node_version_will_do() { at_least "$1" 22.13 || { at_least "$1" 20.19 && ! at_least "$1" 21.0; }; }

node_will_do() { have node && node_version_will_do "$(node --version | version_in)"; }

# check_versions TOOL...: stops with one message for all of cmake, ninja, sdl2_mixer and node that will not do.
check_versions() {
  local tool found faults=
  for tool; do
    found=
    case $tool in
      cmake)
        if have cmake; then found=$(cmake --version | version_in); fi
        at_least "$found" 3.25 || faults+=$'\n'"  CMake 3.25 or newer (found: ${found:-none})"
        ;;
      ninja) have ninja || faults+=$'\n'"  Ninja (found: none)" ;;
      sdl2_mixer)
        # A copy that pkg-config does not know may still be one that CMake finds, and checks.
        found=$(pkg-config --modversion SDL2_mixer 2>/dev/null) || continue
        at_least "$found" 2.6 || faults+=$'\n'"  SDL2_mixer 2.6 or newer (found: $found)"
        ;;
      node)
        if have node; then found=$(node --version | version_in); fi
        node_will_do || faults+=$'\n'"  Node.js 20.19, or 22.13 or newer (found: ${found:-none})"
        ;;
    esac
  done
  [[ -z $faults ]] || fail "Segue needs these, which this system lacks; see docs/building.md:$faults"
}
