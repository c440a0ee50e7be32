#include "segue/engine/stem.hpp"

#include <algorithm>
#include <utility>

namespace segue {
namespace {

/// A pickup that comes in midway fades in over this long.
constexpr double kLateStartFadeMs = 20;

}  // namespace

void JoinedSources::read(FileRange frames, FileFrames introLength, StereoSamples& into, std::size_t offset) {
  const auto readPart = [&](Source* source, FileRange part, FileFrames origin) {
    const std::size_t first = offset + (part.start - frames.start).asSize();
    const std::size_t count = part.length().asSize();
    if (count == 0) return;
    if (source != nullptr) {
      source->read({part.start - origin, part.end - origin}, into, first);
    } else {
      std::fill_n(into[0].data() + first, count, 0.0F);
    }
    const bool isMono = source == nullptr || source->format().channels == 1;
    if (isMono && isStereo()) std::copy_n(into[0].data() + first, count, into[1].data() + first);
  };
  const FileFrames seam = std::clamp(introLength, frames.start, frames.end);
  readPart(intro ? &*intro : nullptr, {frames.start, seam}, FileFrames());
  readPart(&file, {seam, frames.end}, introLength);
}

Stem::Stem(StemSources sources, const TrackLayout& layout, TimelineFrames longestRead) : sources_(std::move(sources)) {
  for (auto& side : buffer_) side.resize(longestRead.asSize());
  if (layout.hasExit()) onePass_ = buffer_;
}

Stem::Stem(Source source, TimelineFrames longestRead) : Stem({}, {}, longestRead) {
  sources_.push_back({std::move(source)});
}

void Stem::swapSources(Stem& other) {
  for (std::size_t pass = 0; pass < std::min(sources_.size(), other.sources_.size()); ++pass) {
    JoinedSources& longer = other.sources_[pass];
    longer.file.takeOver(sources_[pass].file);
    if (longer.intro && sources_[pass].intro) longer.intro->takeOver(*sources_[pass].intro);
  }
  std::swap(sources_, other.sources_);
  // An exit can be placed only once the intro's length is known, so this one may have begun with no room for it.
  std::swap(onePass_, other.onePass_);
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
  const TimelineRange unread{next, std::min(places.end, timeline.end())};
  if (unread.start < unread.end) {
    if (timeline.layout().passesOverlap) {
      addOverlappingPasses(timeline, unread, offsetOf(next).asSize());
    } else {
      readPassesInTurn(timeline, unread, offsetOf(next).asSize());
    }
    next = unread.end;
  }
  if (places.start < kStart) repeatFrame(offsetOf(kStart), {{}, offsetOf(kStart)});
  if (next < places.end) repeatFrame(offsetOf(next) - TimelineFrames(1), {offsetOf(next), offsetOf(places.end)});
  bufferedPlaces_ = {places.start, std::max(places.end, next)};
  return {buffer_[0].data(), buffer_[sources_.front().isStereo() ? 1 : 0].data()};
}

void Stem::readPassesInTurn(const Timeline& timeline, TimelineRange places, std::size_t offset) {
  for (TimelineFrames next = places.start; next < places.end;) {
    const TimelineFrames run = std::min(places.end, timeline.endOfPass(next)) - next;
    const FileFrames first = timeline.fileFrameAt(next);
    sources_.front().read({first, first + FileFrames(run.count())}, timeline.layout().introLength, buffer_,
                          offset + (next - places.start).asSize());
    next += run;
  }
}

// The passes take the sources in rotation, so each source reads straight through the file.
void Stem::addOverlappingPasses(const Timeline& timeline, TimelineRange places, std::size_t offset) {
  const TrackLayout& layout = timeline.layout();
  for (auto& side : buffer_) std::fill_n(side.data() + offset, places.length().count(), 0.0F);
  const Frames period = layout.loop.length().count();
  const std::int64_t oldest = std::max<Frames>(places.start.count() - layout.length.count() + period, 0) / period;
  const std::int64_t newest =
      std::min(std::max<Frames>(places.end.count() - 1 - layout.introLength.count(), 0) / period, timeline.lastPass());
  const auto fadeFrames = static_cast<float>(framesIn(kLateStartFadeMs, layout.sampleRate));

  for (std::int64_t pass = oldest; pass <= newest; ++pass) {
    const TimelineFrames origin = timeline.placeOf(FileFrames(), pass);
    const TimelineRange part{std::max(places.start, pass > 0 ? timeline.startOfPass(pass) : origin),
                             std::min(places.end, timeline.placeOf(layout.length, pass))};
    sources_[static_cast<std::size_t>(pass) % sources_.size()].read(
        {FileFrames((part.start - origin).count()), FileFrames((part.end - origin).count())}, layout.introLength,
        onePass_, 0);
    const std::optional<TimelineFrames> lateStart = timeline.lateStartOf(pass);
    const float framesSinceStart = lateStart ? static_cast<float>((part.start - *lateStart).count()) : fadeFrames;
    for (std::size_t side = 0; side < buffer_.size(); ++side) {
      float* sum = buffer_[side].data() + offset + (part.start - places.start).count();
      for (std::size_t frame = 0; frame < part.length().asSize(); ++frame) {
        const float gain = std::clamp((framesSinceStart + static_cast<float>(frame)) / fadeFrames, 0.0F, 1.0F);
        sum[frame] += onePass_[side][frame] * gain;
      }
    }
  }
}

void Stem::repeatFrame(TimelineFrames offset, TimelineRange overOffsets) {
  for (auto& side : buffer_) {
    std::fill(side.data() + overOffsets.start.count(), side.data() + overOffsets.end.count(), side[offset.asSize()]);
  }
}

}  // namespace segue
