#pragma once

#include <algorithm>
#include <cstddef>

#include "segue/engine/block.hpp"

namespace segue {

/// How long a change of volume takes: too short to lag, too long to click.
inline constexpr float kVolumeRampMs = 20;
/// How long a pause takes to fade what it holds, and a resume to bring it back.
inline constexpr float kHoldFadeMs = 100;

/// A gain that moves in straight lines.
class Ramp {
 public:
  explicit Ramp(float value = 0) : target_(value) {}

  /// Goes on undisturbed if it is heading there already, unless `frames` is 0.
  void aimAt(float target, OutputFrames frames) {
    if (target != target_ || frames.isZero()) restart(target, frames);
  }

  void restart(float target, OutputFrames frames) {
    slope_ = frames.isZero() ? 0 : (value() - target) / static_cast<float>(frames.count());
    target_ = target;
    framesLeft_ = frames;
  }

  void advance(OutputFrames frames) { framesLeft_ -= std::min(frames, framesLeft_); }

  /// Scales the coming frames.
  void applyTo(float* samples, std::size_t frames) const {
    const GainLine gain = line();
    if (isMoving()) {
      for (std::size_t i = 0; i < frames; ++i) samples[i] *= gain.at(i);
    } else if (gain.target != 1) {
      for (std::size_t i = 0; i < frames; ++i) samples[i] *= gain.target;
    }
  }

  void applyTo(Block& block, std::size_t frames) const {
    applyTo(block.left.data(), frames);
    applyTo(block.right.data(), frames);
  }

  [[nodiscard]] GainLine line() const { return {target_, slope_, static_cast<float>(framesLeft_.count())}; }
  [[nodiscard]] float value() const { return line().at(0); }
  [[nodiscard]] float target() const { return target_; }
  [[nodiscard]] OutputFrames framesLeft() const { return framesLeft_; }
  [[nodiscard]] bool isMoving() const { return !framesLeft_.isZero(); }

 private:
  float target_;
  float slope_ = 0;
  OutputFrames framesLeft_;
};

}  // namespace segue
