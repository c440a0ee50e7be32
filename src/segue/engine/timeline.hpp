#pragma once

#include <cstdint>
#include <optional>

#include "segue/base/frames.hpp"
#include "segue/engine/plan.hpp"

namespace segue {

struct GridPoint {
  double place = 0;
  std::int64_t beat = 0;  ///< Its number in the file, from the grid's first beat.
};

/// A track laid out in a straight line, with its loop written out again and again:
///
///     | intro | loop | loop | ... | loop | outro |
///     '- first pass -'                '- last pass -'
///
/// A *place* counts frames along that line. Stems, beats and triggers all look their places up here, which is what
/// locks them together.
class Timeline {
 public:
  /// Playing begins at `start`, which is also its place.
  Timeline(const TrackLayout& layout, FileFrames start);

  /// Makes the pass that `place` is in the last, or lets the track loop again unless `place` is in its outro.
  /// True if anything changed.
  bool setLooping(bool looping, TimelineFrames place);

  /// More of the track has arrived. The places that have been played stay as they are.
  void extend(const TrackLayout& layout) { layout_ = layout; }

  [[nodiscard]] const TrackLayout& layout() const { return layout_; }
  [[nodiscard]] FileFrames fileFrameAt(TimelineFrames place) const;
  /// How often the track has gone back to its loop's start before this place.
  [[nodiscard]] std::int64_t wrapsBefore(TimelineFrames place) const;
  /// Where the pass that holds `place` ends, by going back to the loop's start or for good.
  [[nodiscard]] TimelineFrames endOfPass(TimelineFrames place) const;
  /// For ever, while it loops.
  [[nodiscard]] TimelineFrames end() const;
  /// The first place whose frame has not arrived, or for ever.
  [[nodiscard]] TimelineFrames endOfData() const;
  /// The first multiple of `beats` beats at or after `place`, if the track has one.
  [[nodiscard]] std::optional<GridPoint> nextGridPoint(double place, int beats) const;

 private:
  [[nodiscard]] TimelineFrames placeOf(FileFrames frame, std::int64_t wraps) const;

  TrackLayout layout_;
  std::int64_t maxWraps_;
};

}  // namespace segue
