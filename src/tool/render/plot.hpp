#pragma once

#include <string>

#include "tool/render/timeline.hpp"
#include "tool/script/script.hpp"

namespace segue::tool {

/// An SVG picture of a render: the script's lines, the waveform, each track's fades, the mix, and the sounds.
[[nodiscard]] std::string drawPlot(const Timeline& timeline, const Script& script, const std::string& title);

}  // namespace segue::tool
