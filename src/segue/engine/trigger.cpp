#include "segue/engine/trigger.hpp"

#include <cmath>

namespace segue {
namespace {

TimelineFrames lastPlaceOf(OutputFrames frames, const Playhead& playhead) {
  return TimelineFrames(static_cast<Frames>(std::floor(playhead.placeAfter(frames.asDouble() - 1))));
}

Deadline findEnd(OutputFrames notBefore, const Timeline& timeline, const Playhead& playhead) {
  if (!timeline.layout().hasExit()) return Deadline::endingAt(endOfPassAfter(notBefore, timeline, playhead));
  const std::int64_t pass = timeline.firstPassToLeave(lastPlaceOf({}, playhead) + TimelineFrames(1),
                                                      lastPlaceOf(notBefore, playhead) + TimelineFrames(1));
  return {timeline.placeOf(timeline.layout().exit, pass).asDouble(), /*isAnEnd=*/true, pass};
}

}  // namespace

Deadline findMoment(Moment moment, OutputFrames notBefore, const Timeline& timeline, const Playhead& playhead) {
  const Deadline soonest{playhead.placeAfter(notBefore.asDouble())};
  const Deadline finish = Deadline::endingAt(timeline.finish());
  if (moment == Moment::now) return soonest;
  if (moment == Moment::finish) return finish;
  if (moment == Moment::end) return findEnd(notBefore, timeline, playhead);

  // A point is played on its nearest frame, so one that lies up to half a frame back is still to come.
  const TrackLayout& layout = timeline.layout();
  const double earliest = playhead.placeAfter(notBefore.asDouble() - 0.5);
  const auto point = moment == Moment::marker
                         ? timeline.nextMarker(earliest)
                         : timeline.nextGridPoint(earliest, moment == Moment::bar ? layout.grid.beatsPerBar : 1);
  if (point && point->place < finish.place) return {point->place};
  const bool hasAny = moment == Moment::marker ? layout.markerCount > 0 : layout.grid.framesPerBeat > 0;
  return hasAny && timeline.lastPass() != kForever ? finish : soonest;
}

// It looks from the frame before, so that an end which is due on that very frame is found, and not the one after.
TimelineFrames endOfPassAfter(OutputFrames frames, const Timeline& timeline, const Playhead& playhead) {
  return timeline.endOfPass(lastPlaceOf(frames, playhead));
}

}  // namespace segue
