// Finds the moment that a trigger names on a player's timeline.
#pragma once

#include "segue/engine/playhead.hpp"
#include "segue/engine/timeline.hpp"

namespace segue {

/// The frames to be played before the first such moment that is at least `notBefore` away. A track with no grid has a
/// beat and a bar on every frame, and one that ends before its next beat or bar has it at its end.
[[nodiscard]] OutputFrames framesUntil(Moment moment, OutputFrames notBefore, const Timeline& timeline,
                                       const Playhead& playhead);

/// The end of the pass that holds the last of the next `frames` frames. With none, that is the last frame played.
[[nodiscard]] TimelineFrames endOfPassAfter(OutputFrames frames, const Timeline& timeline, const Playhead& playhead);

}  // namespace segue
