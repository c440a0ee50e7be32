#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "segue/dsp/sinc_table.hpp"

namespace segue {

/// Kernels work on this many frames at a time, and round a count up to it: they read and write that much further.
inline constexpr std::size_t kBatchFrames = 8;

/// A gain on its way to `target` in a straight line.
struct GainLine {
  float target = 0;
  float slope = 0;
  float framesLeft = 0;

  [[nodiscard]] float at(std::size_t frame) const {
    return target + slope * std::max(framesLeft - static_cast<float>(frame), 0.0F);
  }
};

/// The hot loops, for one instruction set. In each, a frame's result does not depend on where the call began.
struct Kernels {
  const char* name;

  /// Resamples one channel through `SincTable::forDoubled`. `place` counts from `source[0]`.
  void (*resampleDoubled)(const SincTable& table, const float* source, FixedFrames place, FixedFrames step, float* out,
                          std::size_t frames);
  /// Resamples two channels through any other table, blending its two nearest rows. For mono, give one twice.
  void (*resample)(const SincTable& table, const float* left, const float* right, FixedFrames place, FixedFrames step,
                   float* outLeft, float* outRight, std::size_t frames);
  /// `sum[i] += source[i] * gain.at(i)`
  void (*addScaled)(const float* source, GainLine gain, float* sum, std::size_t frames);
  /// `sum[i] += source[i] * gains[i]`
  void (*addProduct)(const float* source, const float* gains, float* sum, std::size_t frames);
  /// The largest magnitude. This one reads exactly `frames`.
  float (*peak)(const float* source, std::size_t frames);
};

/// Those that this processor can run, the fastest first. The last is the plain scalar reference.
[[nodiscard]] std::span<const Kernels* const> availableKernels();

[[nodiscard]] inline const Kernels& fastestKernels() { return *availableKernels().front(); }

}  // namespace segue
