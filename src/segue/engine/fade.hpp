#pragma once

#include <algorithm>
#include <cstddef>

#include "segue/base/frames.hpp"
#include "segue/music.hpp"

namespace segue {

/// A gain that moves between silence and full level, and can turn round at any level. At equal power the squares of two
/// that cross add up to a constant. In a linear fade the gains themselves do.
class Fade {
 public:
  explicit Fade(bool open = true) : open_(open) {}

  /// Starts from the present level.
  void start(bool open, OutputFrames frames, FadeCurve curve = FadeCurve::equalPower);
  void advance(OutputFrames frames) { framesLeft_ -= std::min(frames, framesLeft_); }
  /// Scales the coming frames.
  void applyTo(float* samples, std::size_t frames) const;

  [[nodiscard]] float level() const { return levelAfter({}); }
  [[nodiscard]] OutputFrames framesLeft() const { return framesLeft_; }
  [[nodiscard]] bool isMoving() const { return !framesLeft_.isZero(); }
  /// Whether it is at full level or heading there.
  [[nodiscard]] bool isOpen() const { return open_; }
  [[nodiscard]] bool isSilent() const { return !open_ && !isMoving(); }

 private:
  [[nodiscard]] float levelAfter(OutputFrames frames) const;

  bool open_;
  FadeCurve curve_ = FadeCurve::equalPower;
  float startLevel_ = 0;
  double sharePerFrame_ = 0;
  OutputFrames framesLeft_;
};

}  // namespace segue
