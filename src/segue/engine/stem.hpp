#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "segue/engine/block.hpp"
#include "segue/engine/source.hpp"
#include "segue/engine/timeline.hpp"

namespace segue {

/// The sources of a stem's file and of its intro, which are read as one.
struct JoinedSources {
  Source file;
  std::optional<Source> intro{};

  [[nodiscard]] bool isStereo() const { return file.format().channels > 1 || (intro && intro->format().channels > 1); }
  /// As `Source::read`. The file's frames begin at `introLength`, whatever the length of this intro.
  void read(FileRange frames, FileFrames introLength, StereoSamples& into, std::size_t offset);
};

/// One for each pass that can sound at once.
using StemSources = std::vector<JoinedSources>;

/// One voice of a track's score, read along the track's timeline. Nothing is decoded until it is asked for.
class Stem {
 public:
  Stem(StemSources sources, const TrackLayout& layout, TimelineFrames longestRead);
  /// Of one file, whose passes do not overlap.
  Stem(Source source, TimelineFrames longestRead);

  /// Valid until the next call. What it shares with the last read is not decoded again. Places before the start and
  /// past the end repeat the first and the last frame, so that a resampled track neither swells in nor dips out.
  StereoView read(const Timeline& timeline, TimelineRange places);
  /// After the timeline has changed, from that place on.
  void forgetFrom(TimelineFrames place) {
    bufferedPlaces_.end = std::clamp(place, bufferedPlaces_.start, bufferedPlaces_.end);
  }
  /// The other's sources must be of the same files.
  void swapSources(Stem& other);

  [[nodiscard]] const StemSources& sources() const { return sources_; }

 private:
  // These two fill the buffer from `offset` on.
  void readPassesInTurn(const Timeline& timeline, TimelineRange places, std::size_t offset);
  void addOverlappingPasses(const Timeline& timeline, TimelineRange places, std::size_t offset);
  void repeatFrame(TimelineFrames offset, TimelineRange overOffsets);

  StemSources sources_;
  StereoSamples buffer_;
  TimelineRange bufferedPlaces_;
  StereoSamples onePass_;  ///< Scratch space, where passes overlap.
};

}  // namespace segue
