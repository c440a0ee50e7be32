#include "segue/engine/timeline.hpp"

#include <algorithm>
#include <cmath>

namespace segue {
namespace {

/// Loop points are whole frames and beats are not. A beat this near to the loop's end counts as the one at its start,
/// so that the seam has exactly one.
constexpr double kSeamToleranceSeconds = 0.005;

}  // namespace

Timeline::Timeline(const TrackLayout& layout, FileFrames start)
    : layout_(layout), maxWraps_(start < layout.loop.end ? kForever : 0) {}

bool Timeline::setLooping(bool looping, TimelineFrames place) {
  if (looping == (maxWraps_ == kForever) || (looping && fileFrameAt(place) > layout_.loop.end)) return false;
  maxWraps_ = looping ? kForever : wrapsBefore(place);
  return true;
}

TimelineFrames Timeline::placeOf(FileFrames frame, std::int64_t wraps) const {
  return TimelineFrames(frame.count() + wraps * layout_.loop.length().count());
}

FileFrames Timeline::fileFrameAt(TimelineFrames place) const {
  return FileFrames(place.count() - wrapsBefore(place) * layout_.loop.length().count());
}

std::int64_t Timeline::wrapsBefore(TimelineFrames place) const {
  if (place < placeOf(layout_.loop.end, 0)) return 0;
  return std::min((place - placeOf(layout_.loop.start, 0)).count() / layout_.loop.length().count(), maxWraps_);
}

TimelineFrames Timeline::endOfPass(TimelineFrames place) const {
  const std::int64_t wraps = wrapsBefore(place);
  return placeOf(wraps < maxWraps_ ? layout_.loop.end : layout_.length, wraps);
}

TimelineFrames Timeline::end() const {
  return maxWraps_ == kForever ? TimelineFrames::forever() : placeOf(layout_.length, maxWraps_);
}

TimelineFrames Timeline::endOfData() const {
  if (layout_.arrived >= (maxWraps_ == kForever ? layout_.loop.end : layout_.length)) return TimelineFrames::forever();
  return placeOf(layout_.arrived, layout_.arrived >= layout_.loop.end ? maxWraps_ : 0);
}

std::optional<GridPoint> Timeline::nextGridPoint(double place, int beats) const {
  const Grid& grid = layout_.grid;
  if (grid.framesPerBeat <= 0) return std::nullopt;
  const double period = grid.framesPerBeat * beats;
  const double tolerance = kSeamToleranceSeconds * layout_.sampleRate;
  // If neither this pass nor the next has such a point, no later one has.
  for (int pass = 0; pass < 2; ++pass) {
    const TimelineFrames inPass(static_cast<Frames>(std::floor(place + tolerance)));
    const double origin = placeOf(FileFrames(), wrapsBefore(inPass)).asDouble() + grid.firstBeat;
    const double count = std::max(0.0, std::ceil((place - origin) / period));
    const double passEnd = endOfPass(inPass).asDouble() - tolerance;
    if (origin + count * period < passEnd) {
      return GridPoint{origin + count * period, static_cast<std::int64_t>(count) * beats};
    }
    place = std::max(place, passEnd + 0.5);
  }
  return std::nullopt;
}

}  // namespace segue
