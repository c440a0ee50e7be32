#pragma once

#include <utility>

#include "segue/engine/block.hpp"
#include "segue/engine/source.hpp"
#include "segue/engine/timeline.hpp"

namespace segue {

/// One file of a track, read along the track's timeline. Nothing is decoded until it is asked for.
class Stem {
 public:
  Stem(Source source, TimelineFrames longestRead);

  /// Valid until the next call. What it shares with the last read is not decoded again. Places before the start and
  /// past the end repeat the first and the last frame, so that a resampled track neither swells in nor dips out.
  StereoView read(const Timeline& timeline, TimelineRange places);
  /// After the timeline has changed.
  void forgetLastRead() { bufferedPlaces_ = {}; }
  /// The other's source must be of the same file.
  void swapSources(Stem& other) {
    other.source_.takeOver(source_);
    std::swap(source_, other.source_);
  }

  [[nodiscard]] const Source& source() const { return source_; }

 private:
  void repeatFrame(TimelineFrames offset, TimelineRange overOffsets);

  Source source_;
  StereoSamples buffer_;
  TimelineRange bufferedPlaces_;
};

}  // namespace segue
