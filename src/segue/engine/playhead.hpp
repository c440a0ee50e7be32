#pragma once

#include <algorithm>
#include <cmath>

#include "segue/base/frames.hpp"
#include "segue/dsp/sinc_table.hpp"

namespace segue {

/// A place in a source that moves on by `step` for each output frame. All its sums are in whole numbers, so the frame
/// on which it reaches a place does not depend on the steps by which it got there.
class Playhead {
 public:
  Playhead() = default;
  Playhead(Frames place, FixedFrames step) : whole_(place), step_(step) {}

  [[nodiscard]] Frames whole() const { return whole_; }
  [[nodiscard]] FixedFrames fraction() const { return fraction_; }
  [[nodiscard]] FixedFrames step() const { return step_; }
  void setStep(FixedFrames step) { step_ = step; }
  void moveBy(Frames sourceFrames) { whole_ += sourceFrames; }

  /// By at most a span.
  void advance(Frames outputFrames) {
    const FixedFrames moved = fraction_ + static_cast<FixedFrames>(outputFrames) * step_;
    whole_ += static_cast<Frames>(moved >> kFractionBits);
    fraction_ = moved % kOneFrame;
  }

  [[nodiscard]] double placeAfter(double outputFrames) const {
    const double ahead = static_cast<double>(fraction_) + outputFrames * static_cast<double>(step_);
    return static_cast<double>(whole_) + ahead / static_cast<double>(kOneFrame);
  }

  /// The output frames that come before it is at or past `place`.
  [[nodiscard]] Frames framesToReach(Frames place) const { return framesToCover(place, step_ - 1); }

  /// The output frames that come before the one nearest to `place`.
  [[nodiscard]] Frames framesToNearest(double place) const {
    const double whole = std::floor(place);
    const auto fraction = static_cast<FixedFrames>((place - whole) * static_cast<double>(kOneFrame));
    return framesToCover(static_cast<Frames>(whole), fraction + step_ / 2);
  }

 private:
  [[nodiscard]] Frames framesToCover(Frames place, FixedFrames extra) const {
    constexpr Frames kFarthest = Frames{1} << 30;
    if (place - whole_ > kFarthest) return kForever;
    const Frames distance = std::max(place - whole_, -kFarthest) * static_cast<Frames>(kOneFrame) +
                            static_cast<Frames>(extra) - static_cast<Frames>(fraction_);
    return std::max<Frames>(distance, 0) / static_cast<Frames>(step_);
  }

  Frames whole_ = 0;
  FixedFrames fraction_ = 0;
  FixedFrames step_ = kOneFrame;
};

}  // namespace segue
