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
    : layout_(layout), lastPass_(start < layout.loop.end ? kForever : 0) {}

bool Timeline::setLastPass(std::int64_t pass, TimelineFrames place) {
  if (pass == lastPass_ || (pass > lastPass_ && fileFrameAt(place) > layout_.loop.end)) return false;
  if (pass > lastPass_ && layout_.passesOverlap && place > startOfPass(lastPass_ + 1)) {
    latePass_ = lastPass_ + 1;
    lateStart_ = place;
  }
  lastPass_ = pass;
  return true;
}

std::int64_t Timeline::firstPassToLeave(TimelineFrames place, TimelineFrames earliest) const {
  if (!layout_.hasExit()) return passAt(place);
  // A pass has begun once a frame of it has been played, be that only of its pickup.
  const TimelineFrames pickup(layout_.passesOverlap ? (layout_.loop.start - layout_.introLength).count() : 0);
  const std::int64_t newestBegun = passAt(place + pickup - TimelineFrames(1));
  const Frames period = layout_.loop.length().count();
  const std::int64_t firstLateEnough = ((earliest - placeOf(layout_.exit, 0)).count() + period - 1) / period;
  return std::min(std::max(newestBegun, firstLateEnough), lastPass_);
}

TimelineFrames Timeline::placeOf(FileFrames frame, std::int64_t pass) const {
  return TimelineFrames(frame.count() + pass * layout_.loop.length().count());
}

TimelineFrames Timeline::placeInLastPass(FileFrames frame) const {
  return lastPass_ == kForever ? TimelineFrames::forever() : placeOf(frame, lastPass_);
}

FileFrames Timeline::fileFrameAt(TimelineFrames place) const {
  return FileFrames((place - placeOf(FileFrames(), passAt(place))).count());
}

std::int64_t Timeline::passAt(TimelineFrames place) const {
  if (place < placeOf(layout_.loop.end, 0)) return 0;
  return std::min((place - placeOf(layout_.loop.start, 0)).count() / layout_.loop.length().count(), lastPass_);
}

TimelineFrames Timeline::endOfPass(TimelineFrames place) const {
  const std::int64_t pass = passAt(place);
  return placeOf(pass < lastPass_ ? layout_.loop.end : layout_.length, pass);
}

TimelineFrames Timeline::endOfData() const {
  if (layout_.arrived >= layout_.length) return TimelineFrames::forever();
  const bool firstPassIsShort = layout_.passesOverlap || layout_.arrived < layout_.loop.end;
  return firstPassIsShort ? placeOf(layout_.arrived, 0) : placeInLastPass(layout_.arrived);
}

std::optional<TimelineFrames> Timeline::lateStartOf(std::int64_t pass) const {
  return pass == latePass_ ? std::optional(lateStart_) : std::nullopt;
}

bool Timeline::isInPickup(TimelineFrames place) const {
  const std::int64_t pass = passAt(place);
  return place < placeOf(layout_.entry, 0) || (pass < lastPass_ && place >= startOfPass(pass + 1));
}

bool Timeline::isInTail(TimelineFrames place) const {
  const std::int64_t pass = passAt(place);
  return place >= finish() || (layout_.passesOverlap && pass > 0 && place < placeOf(layout_.length, pass - 1));
}

std::optional<TimelinePoint> Timeline::nextGridPoint(double place, int beats) const {
  const Grid& grid = layout_.grid;
  if (grid.framesPerBeat <= 0) return std::nullopt;
  const double period = grid.framesPerBeat * beats;
  const double tolerance = kSeamToleranceSeconds * layout_.sampleRate;
  // If neither this pass nor the next has such a point, no later one has.
  for (int pass = 0; pass < 2; ++pass) {
    const TimelineFrames inPass(static_cast<Frames>(std::floor(place + tolerance)));
    const double origin = placeOf(FileFrames(), passAt(inPass)).asDouble() + grid.firstBeat;
    const double count = std::max(0.0, std::ceil((place - origin) / period));
    const double passEnd = std::min(endOfPass(inPass), finish()).asDouble() - tolerance;
    if (origin + count * period < passEnd) {
      return TimelinePoint{origin + count * period, static_cast<std::int64_t>(count) * beats};
    }
    place = std::max(place, passEnd + 0.5);
  }
  return std::nullopt;
}

// A marker on the very end of a pass belongs to that pass.
std::optional<TimelinePoint> Timeline::nextMarker(double place) const {
  const std::span<const FileFrames> markers = layout_.markers();
  const TimelineFrames earliest(static_cast<Frames>(std::ceil(place)));
  const std::int64_t firstPass = passAt(earliest - TimelineFrames(1));
  for (std::int64_t pass = firstPass; pass <= std::min(firstPass + 1, lastPass_); ++pass) {
    const FileFrames from((earliest - placeOf(FileFrames(), pass)).count());
    const auto marker = std::ranges::lower_bound(markers, pass > 0 ? std::max(from, layout_.loop.start) : from);
    if (marker != markers.end() && (pass == lastPass_ || *marker <= layout_.loop.end)) {
      return TimelinePoint{placeOf(*marker, pass).asDouble(), marker - markers.begin()};
    }
  }
  return std::nullopt;
}

MusicalPosition Timeline::positionAt(double place) const {
  const double frame = place - placeOf(FileFrames(), passAt(TimelineFrames(static_cast<Frames>(place)))).asDouble();
  const Grid& grid = layout_.grid;
  if (grid.framesPerBeat <= 0) return {frame / layout_.sampleRate};
  return {frame / layout_.sampleRate, (frame - grid.firstBeat) / grid.framesPerBeat,
          layout_.sampleRate / grid.framesPerBeat};
}

double Timeline::frameOf(const MusicalPosition& position) const {
  const Grid& grid = layout_.grid;
  const double frame = grid.framesPerBeat > 0 && position.beatsPerSecond > 0
                           ? grid.firstBeat + position.beat * grid.framesPerBeat
                           : position.seconds * layout_.sampleRate;
  const double start = layout_.loop.start.asDouble();
  return frame < start ? std::max(frame, 0.0) : start + std::fmod(frame - start, layout_.loop.length().asDouble());
}

}  // namespace segue
