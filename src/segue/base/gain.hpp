#pragma once

#include <algorithm>
#include <cmath>

#include "segue/base/limits.hpp"

namespace segue {

[[nodiscard]] inline float gainOfDb(float decibels) { return static_cast<float>(std::pow(10.0, decibels / 20.0)); }

/// Fit for the mix: finite, bounded, and never so small that a product of gains could be denormal.
[[nodiscard]] inline float safeGain(float gain, float highest = kMaxGain) {
  constexpr float kInaudible = 1e-6F;
  return std::isfinite(gain) && gain >= kInaudible ? std::min(gain, highest) : 0;
}

/// Fit for a fade or a wait.
[[nodiscard]] inline float safeDurationMs(float milliseconds) {
  return milliseconds > 0 ? std::min(milliseconds, kMaxDurationMs) : 0;
}

}  // namespace segue
