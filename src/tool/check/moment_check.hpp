#pragma once

#include <vector>

#include "segue/bank/bank.hpp"
#include "tool/check/audio_check.hpp"
#include "tool/check/findings.hpp"

namespace segue::tool {

/// Warns of transitions and stingers that wait for, or enter at, a place that the music does not have. `tracks` are
/// those whose files could be read, in the order of their names.
void checkMoments(const Bank& bank, const std::vector<TrackFigures>& tracks, Findings& findings);

}  // namespace segue::tool
