#pragma once

#include <string>
#include <vector>

#include "tool/check/audio_check.hpp"

namespace segue::tool {

/// Lines of text: each track's length, loop and levels, and the `gainDb` that would make it as loud as the others.
[[nodiscard]] std::vector<std::string> tabulate(const std::vector<TrackFigures>& tracks);

/// The same for a lone file, with its tempo and markers.
[[nodiscard]] std::vector<std::string> describeFile(const TrackFigures& file);

}  // namespace segue::tool
