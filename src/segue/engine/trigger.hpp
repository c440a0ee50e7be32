// Finds the moment that a trigger names on a player's timeline. Changes of music, layers and stingers all wait so.
#pragma once

#include <cstdint>

#include "segue/engine/playhead.hpp"
#include "segue/engine/timeline.hpp"

namespace segue {

/// A moment that has been found. It is kept as a place, so it stays true through a pause or a change of speed.
struct Deadline {
  double place = 0;
  /// It is the end of something, and comes when all of that has been played. Any other comes on its nearest frame.
  bool isAnEnd = false;
  std::int64_t lastPass = kForever;  ///< For an exit: the pass that has to be made the last, to get there.

  [[nodiscard]] static Deadline endingAt(TimelineFrames place) { return {place.asDouble(), true}; }
  [[nodiscard]] OutputFrames framesFrom(const Playhead& playhead) const {
    return isAnEnd ? playhead.framesToReach(TimelineFrames(static_cast<Frames>(place)))
                   : playhead.framesToNearest(place);
  }
};

/// The first such moment that is at least `notBefore` away. A track with no grid has a beat and a bar on every frame,
/// and likewise with no markers. One that finishes before the moment has it at its finish, however soon that is.
[[nodiscard]] Deadline findMoment(Moment moment, OutputFrames notBefore, const Timeline& timeline,
                                  const Playhead& playhead);

/// The end of the pass that holds the last of the next `frames` frames. With none, that is the last frame played.
[[nodiscard]] TimelineFrames endOfPassAfter(OutputFrames frames, const Timeline& timeline, const Playhead& playhead);

}  // namespace segue
