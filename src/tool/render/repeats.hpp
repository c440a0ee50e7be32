#pragma once

#include "segue/bank/bank.hpp"
#include "tool/render/timeline.hpp"

namespace segue::tool {

/// Marks the pickups and tails of tracks that follow themselves. Such a track's position stays between its entry and
/// its exit, so they are worked out from where it went back.
void markOverlappingRepeats(const Bank& bank, Timeline& timeline);

}  // namespace segue::tool
