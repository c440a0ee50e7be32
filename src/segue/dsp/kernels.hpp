#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "segue/dsp/doubling_filter.hpp"
#include "segue/dsp/halving_filter.hpp"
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

  /// Finds the sample halfway from each to the next, with `DoublingFilter::weights`. It reads `kTapsOnEachSide` beyond
  /// each end.
  void (*findHalfway)(const float* weights, const float* source, float* out, std::size_t frames);
  /// `out[2 * i] = first[i]`, and `out[2 * i + 1] = second[i]`
  void (*interleave)(const float* first, const float* second, float* out, std::size_t frames);
  /// Resamples one channel through `SincTable::forDoubled`. `place` counts from `source[0]`.
  void (*resampleDoubled)(const SincTable& table, const float* source, FixedFrames place, FixedFrames step, float* out,
                          std::size_t frames);
  /// Resamples two channels, blending the table's two nearest rows. For mono, give one twice.
  void (*resample)(const SincTable& table, const float* left, const float* right, FixedFrames place, FixedFrames step,
                   float* outLeft, float* outRight, std::size_t frames);
  /// The same for one channel, and faster.
  void (*resampleMono)(const SincTable& table, const float* source, FixedFrames place, FixedFrames step, float* out,
                       std::size_t frames);
  /// Halves a signal's rate, with `HalvingFilter::Weights`. `out[i]` lies midway between `early[i + kTaps / 2 - 1]` and
  /// `late[i + kTaps / 2]`.
  void (*halve)(const float* weights, const float* early, const float* late, float* out, std::size_t frames);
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
