#pragma once

#include <cstdint>
#include <optional>

#include "segue/base/frames.hpp"
#include "segue/engine/plan.hpp"

namespace segue {

/// A beat or a marker.
struct TimelinePoint {
  double place = 0;
  std::int64_t number = 0;  ///< In the file: from the grid's first beat, or from the first marker.
};

/// Where a track is, in terms that carry over to another arrangement of the same piece.
struct MusicalPosition {
  double seconds = 0;
  double beat = 0;
  double beatsPerSecond = 0;  ///< 0 if the track has no grid.

  [[nodiscard]] MusicalPosition after(double moreSeconds) const {
    return {seconds + moreSeconds, beat + moreSeconds * beatsPerSecond, beatsPerSecond};
  }
};

/// A track laid out in a straight line, with its loop written out again and again:
///
///     | intro | loop | loop | ... | loop | outro |
///     '- first pass -'                '- last pass -'
///
/// A *place* counts frames along that line, and passes count from 0. Stems, beats and triggers all look their places up
/// here, which is what locks them together. Where passes overlap, all of this describes them from entry to exit, and
/// their pickups and tails sound on top.
class Timeline {
 public:
  /// Playing begins at `start`, which is also its place.
  Timeline(const TrackLayout& layout, FileFrames start);

  /// `kForever` lets it loop. It cannot be made longer once `place` is in its outro. True if anything changed.
  bool setLastPass(std::int64_t pass, TimelineFrames place);
  /// The first pass that can still be made the last, seen from `place`, and whose exit is not before `earliest`.
  [[nodiscard]] std::int64_t firstPassToLeave(TimelineFrames place, TimelineFrames earliest) const;

  /// More of the track has arrived. The places that have been played stay as they are.
  void extend(const TrackLayout& layout) { layout_ = layout; }

  [[nodiscard]] const TrackLayout& layout() const { return layout_; }
  [[nodiscard]] std::int64_t lastPass() const { return lastPass_; }
  [[nodiscard]] TimelineFrames placeOf(FileFrames frame, std::int64_t pass) const;
  [[nodiscard]] FileFrames fileFrameAt(TimelineFrames place) const;
  [[nodiscard]] std::int64_t passAt(TimelineFrames place) const;
  /// Where the first frame of a later pass is heard, be that of its pickup.
  [[nodiscard]] TimelineFrames startOfPass(std::int64_t pass) const {
    return placeOf(layout_.passesOverlap ? layout_.introLength : layout_.loop.start, pass);
  }
  /// Where the pass that holds `place` ends, by going back to the loop's start or for good.
  [[nodiscard]] TimelineFrames endOfPass(TimelineFrames place) const;
  // These two are for ever while it loops.
  [[nodiscard]] TimelineFrames end() const { return placeInLastPass(layout_.length); }
  [[nodiscard]] TimelineFrames finish() const { return placeInLastPass(layout_.exitOrEnd()); }
  /// The first place whose frame has not arrived, or for ever.
  [[nodiscard]] TimelineFrames endOfData() const;
  /// For a pass that was called off, and brought back in the middle of its pickup: the place at which that happened.
  [[nodiscard]] std::optional<TimelineFrames> lateStartOf(std::int64_t pass) const;

  // Where passes overlap, these two also hold for the next pass's pickup and the last one's tail.
  [[nodiscard]] bool isInPickup(TimelineFrames place) const;
  [[nodiscard]] bool isInTail(TimelineFrames place) const;

  /// The first multiple of `beats` beats at or after `place`, if the track has one before its finish.
  [[nodiscard]] std::optional<TimelinePoint> nextGridPoint(double place, int beats) const;
  [[nodiscard]] std::optional<TimelinePoint> nextMarker(double place) const;

  [[nodiscard]] MusicalPosition positionAt(double place) const;
  /// The frame of the file with the same beat if both have a grid, or else the same time, wrapped into the loop.
  [[nodiscard]] double frameOf(const MusicalPosition& position) const;

 private:
  [[nodiscard]] TimelineFrames placeInLastPass(FileFrames frame) const;

  TrackLayout layout_;
  std::int64_t lastPass_;
  std::int64_t latePass_ = -1;
  TimelineFrames lateStart_;
};

}  // namespace segue
