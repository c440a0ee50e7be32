#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tool/check/audio_check.hpp"
#include "tool/check/findings.hpp"

namespace segue::tool {

/// What `segue check --json` prints: one line.
[[nodiscard]] std::string reportAsJson(std::string_view bankText, const Findings& findings,
                                       const std::vector<std::string>& soundsLeftToCode,
                                       const std::vector<TrackFigures>& tracks);

}  // namespace segue::tool
