#include "segue/engine/stem.hpp"

#include <algorithm>
#include <utility>

namespace segue {

Stem::Stem(Source source, TimelineFrames longestRead) : source_(std::move(source)) {
  for (auto& side : buffer_) side.resize(longestRead.asSize());
}

StereoView Stem::read(const Timeline& timeline, TimelineRange places) {
  constexpr TimelineFrames kStart;
  const auto offsetOf = [&](TimelineFrames place) { return place - places.start; };

  TimelineFrames next = std::max(places.start, kStart);
  if (places.start >= bufferedPlaces_.start && places.start < bufferedPlaces_.end) {
    const auto passed = static_cast<std::ptrdiff_t>((places.start - bufferedPlaces_.start).count());
    for (auto& side : buffer_) std::shift_left(side.data(), side.data() + bufferedPlaces_.length().count(), passed);
    next = bufferedPlaces_.end;
  }
  // Each pass of the loop is one run of the file.
  while (next < std::min(places.end, timeline.end())) {
    const TimelineFrames run = std::min(places.end, timeline.endOfPass(next)) - next;
    const FileFrames first = timeline.fileFrameAt(next);
    source_.read({first, first + FileFrames(run.count())}, buffer_, offsetOf(next).asSize());
    next += run;
  }
  if (places.start < kStart) repeatFrame(offsetOf(kStart), {{}, offsetOf(kStart)});
  if (next < places.end) repeatFrame(offsetOf(next) - TimelineFrames(1), {offsetOf(next), offsetOf(places.end)});
  bufferedPlaces_ = {places.start, std::max(places.end, next)};
  return {buffer_[0].data(), buffer_[source_.format().channels == 1 ? 0 : 1].data()};
}

void Stem::repeatFrame(TimelineFrames offset, TimelineRange overOffsets) {
  for (auto& side : buffer_) {
    std::fill(side.data() + overOffsets.start.count(), side.data() + overOffsets.end.count(), side[offset.asSize()]);
  }
}

}  // namespace segue
