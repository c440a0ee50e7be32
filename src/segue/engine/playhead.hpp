#pragma once

#include <algorithm>
#include <cmath>

#include "segue/base/frames.hpp"
#include "segue/dsp/sinc_table.hpp"

namespace segue {

/// A place on a timeline that moves on by `step` for each output frame. It converts between the two kinds of frame.
/// All its sums are in whole numbers, so the frame on which it reaches a place does not depend on the size of blocks.
class Playhead {
 public:
  Playhead() = default;
  Playhead(TimelineFrames place, FixedFrames step) : whole_(place), step_(step) {}

  [[nodiscard]] TimelineFrames whole() const { return whole_; }
  [[nodiscard]] FixedFrames fraction() const { return fraction_; }
  [[nodiscard]] FixedFrames step() const { return step_; }
  void setStep(FixedFrames step) { step_ = step; }
  void moveBack(TimelineFrames frames) { whole_ -= frames; }

  /// The frames of the timeline that go by in one of the output.
  [[nodiscard]] double pace() const { return static_cast<double>(step_) / static_cast<double>(kOneFrame); }
  void moveTo(double place) {
    const double whole = std::floor(place);
    whole_ = TimelineFrames(static_cast<Frames>(whole));
    fraction_ = static_cast<FixedFrames>((place - whole) * static_cast<double>(kOneFrame));
  }

  void roundDownTo(FixedFrames unit) { fraction_ -= fraction_ % unit; }

  /// By at most a span.
  void advance(OutputFrames frames) {
    const FixedFrames moved = fraction_ + static_cast<FixedFrames>(frames.count()) * step_;
    whole_ += TimelineFrames(static_cast<Frames>(moved >> kFractionBits));
    fraction_ = moved % kOneFrame;
  }

  /// Where it will be after that many output frames, or was before them if they are negative.
  [[nodiscard]] double placeAfter(double outputFrames) const {
    const double ahead = static_cast<double>(fraction_) + outputFrames * static_cast<double>(step_);
    return whole_.asDouble() + ahead / static_cast<double>(kOneFrame);
  }

  /// The output frames that come before it is at or past `place`.
  [[nodiscard]] OutputFrames framesToReach(TimelineFrames place) const { return framesToCover(place, step_ - 1); }

  /// The output frames that come before the one nearest to `place`.
  [[nodiscard]] OutputFrames framesToNearest(double place) const {
    const double whole = std::floor(place);
    const auto fraction = static_cast<FixedFrames>((place - whole) * static_cast<double>(kOneFrame));
    return framesToCover(TimelineFrames(static_cast<Frames>(whole)), fraction + step_ / 2);
  }

 private:
  /// The whole steps that fit between here and `extra` past `place`.
  [[nodiscard]] OutputFrames framesToCover(TimelineFrames place, FixedFrames extra) const {
    constexpr Frames kFarthest = Frames{1} << 30;  // Any further would overflow.
    const Frames wholeFrames = (place - whole_).count();
    if (wholeFrames > kFarthest) return OutputFrames::forever();
    const Frames distance = std::max(wholeFrames, -kFarthest) * static_cast<Frames>(kOneFrame) +
                            static_cast<Frames>(extra) - static_cast<Frames>(fraction_);
    return OutputFrames(std::max<Frames>(distance, 0) / static_cast<Frames>(step_));
  }

  TimelineFrames whole_;
  FixedFrames fraction_ = 0;
  FixedFrames step_ = kOneFrame;
};

}  // namespace segue
