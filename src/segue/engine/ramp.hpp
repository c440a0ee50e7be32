#pragma once

#include <algorithm>
#include <cstddef>

#include "segue/base/frames.hpp"
#include "segue/dsp/kernels.hpp"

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
  void aimAt(float target, Frames frames) {
    if (target != target_ || frames == 0) restart(target, frames);
  }

  void restart(float target, Frames frames) {
    slope_ = frames > 0 ? (value() - target) / static_cast<float>(frames) : 0;
    target_ = target;
    framesLeft_ = frames;
  }

  void advance(Frames frames) { framesLeft_ = std::max<Frames>(framesLeft_ - frames, 0); }

  /// Scales the coming frames.
  void applyTo(float* samples, std::size_t frames) const {
    const GainLine gain = line();
    if (framesLeft_ > 0) {
      for (std::size_t i = 0; i < frames; ++i) samples[i] *= gain.at(i);
    } else if (gain.target != 1) {
      for (std::size_t i = 0; i < frames; ++i) samples[i] *= gain.target;
    }
  }

  [[nodiscard]] GainLine line() const { return {target_, slope_, static_cast<float>(framesLeft_)}; }
  [[nodiscard]] float value() const { return line().at(0); }
  [[nodiscard]] float target() const { return target_; }
  [[nodiscard]] Frames framesLeft() const { return framesLeft_; }

 private:
  float target_;
  float slope_ = 0;
  Frames framesLeft_ = 0;
};

}  // namespace segue
