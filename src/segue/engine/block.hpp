#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "segue/base/frames.hpp"
#include "segue/dsp/kernels.hpp"

namespace segue {

/// The renderer works in spans of at most this many frames, within which nothing starts or changes course.
inline constexpr OutputFrames kMaxSpan(256);

/// One side of a span, with room for a kernel to run over its end.
using SpanSamples = std::array<float, kMaxSpan.asSize() + kBatchFrames>;

/// The stereo samples of a span.
struct alignas(32) Block {
  SpanSamples left{};
  SpanSamples right{};

  /// Silences the frames from `first` up to `end`, and those that a kernel may touch beyond.
  void clear(std::size_t first, std::size_t end) {
    std::fill(left.data() + first, left.data() + end + kBatchFrames, 0.0F);
    std::fill(right.data() + first, right.data() + end + kBatchFrames, 0.0F);
  }

  void add(const Kernels& kernels, const Block& other, std::size_t frames) {
    kernels.addScaled(other.left.data(), {.target = 1}, left.data(), frames);
    kernels.addScaled(other.right.data(), {.target = 1}, right.data(), frames);
  }

  [[nodiscard]] float peak(const Kernels& kernels, std::size_t frames) const {
    return std::max(kernels.peak(left.data(), frames), kernels.peak(right.data(), frames));
  }
};

/// The samples of the two sides. For mono, both point to the same ones.
struct StereoView {
  const float* left = nullptr;
  const float* right = nullptr;
};

}  // namespace segue
