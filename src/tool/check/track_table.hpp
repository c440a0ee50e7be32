#pragma once

#include <string>
#include <vector>

#include "tool/check/audio_check.hpp"

namespace segue::tool {

/// Lines of text: each track's length, loop and levels, and the `gainDb` that would make it as loud as the others.
[[nodiscard]] std::vector<std::string> tabulate(const std::vector<TrackFigures>& tracks);

}  // namespace segue::tool
