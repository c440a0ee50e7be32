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

/// A song laid out in a straight line, with its loop written out again and again. A *place* counts frames along that
/// line. Stems and grid all look their places up here, which is what locks them together.
class Timeline {
 public:
  explicit Timeline(const PlayerSpec& spec);

  /// Ends the song with the pass that `place` is in, or lets it loop again if that is not too late.
  /// True if anything changed.
  bool setLooping(bool looping, Frames place);

  [[nodiscard]] Frames fileFrameAt(Frames place) const { return place - wrapsBefore(place) * loop_.length(); }
  [[nodiscard]] Frames wrapsBefore(Frames place) const;
  /// Where the pass that holds `place` ends, by going back to the loop's start or for good.
  [[nodiscard]] Frames endOfPass(Frames place) const;
  /// `kForever` while it loops.
  [[nodiscard]] Frames end() const;
  /// The first multiple of `beats` beats at or after `place`, if the song has one.
  [[nodiscard]] std::optional<GridPoint> nextGridPoint(double place, int beats) const;

 private:
  Frames length_;
  FrameRange loop_;
  Grid grid_;
  double seamToleranceFrames_;
  Frames maxWraps_ = kForever;
};

}  // namespace segue
