#include "segue/engine/trigger.hpp"

#include <cmath>

namespace segue {

OutputFrames framesUntil(Moment moment, OutputFrames notBefore, const Timeline& timeline, const Playhead& playhead) {
  const OutputFrames untilFinish = playhead.framesToReach(timeline.end());
  if (moment == Moment::now) return notBefore;
  if (moment == Moment::finish) return untilFinish;
  if (moment == Moment::loopEnd) return playhead.framesToReach(endOfPassAfter(notBefore, timeline, playhead));

  // A beat is played on its nearest frame, so one that lies up to half a frame back is still to come.
  const Grid& grid = timeline.layout().grid;
  const double earliest = playhead.placeAfter(notBefore.asDouble() - 0.5);
  const auto point = timeline.nextGridPoint(earliest, moment == Moment::bar ? grid.beatsPerBar : 1);
  if (point) return playhead.framesToNearest(point->place);
  return grid.framesPerBeat > 0 && timeline.end() != TimelineFrames::forever() ? untilFinish : notBefore;
}

// It looks from the frame before, so that an end which is due on that very frame is found, and not the one after.
TimelineFrames endOfPassAfter(OutputFrames frames, const Timeline& timeline, const Playhead& playhead) {
  const double place = std::floor(playhead.placeAfter(frames.asDouble() - 1));
  return timeline.endOfPass(TimelineFrames(static_cast<Frames>(place)));
}

}  // namespace segue
