// A voice's `step` is the frames of its file to each frame of the output. There are three ways to read a clip:
//
//     exactly 1      as it is
//     up to 1.25     doubled by a long filter, unless it is kept so, and then through a very short one
//     beyond         through a low-pass that fits the step, at twice the output's rate, which is then halved
//
// Removing what is too high for the output takes a sharp filter, which is long. At twice the output's rate it has the
// same few taps at every step. No way delays the sound or remembers anything, so the step may change on any frame.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "segue/engine/block.hpp"
#include "segue/engine/clip.hpp"
#include "segue/engine/playhead.hpp"

namespace segue {

/// Reads clips at any speed, each by the cheapest means that is clean at that speed. Audio thread only.
class ClipResampler {
 public:
  /// All that reads may need around one playhead, even if its step changes, lies within this many frames.
  static constexpr Frames kWindowFrames = 10240;

  explicit ClipResampler(int outputRate);

  /// `pitch` is any speed above 0. The step is at most 128: a 192 kHz file at 32 times its speed on a 48 kHz output.
  [[nodiscard]] FixedFrames stepFor(const ClipLayout& layout, float pitch) const;
  /// The most that one `read` can make. It is less than a span only at the very highest steps.
  [[nodiscard]] static OutputFrames longestRead(const Playhead& playhead);
  /// The frames of a clip that such a `read` looks at.
  [[nodiscard]] static FrameRange framesNeeded(const Playhead& playhead, OutputFrames frames);
  /// Writes to `out` from `offset` on. A mono clip writes only the left channel.
  void read(const Clip& clip, const Playhead& playhead, Block& out, std::size_t offset, OutputFrames frames);

 private:
  struct Rung {
    FixedFrames highestStep;
    SincTable toTwiceTheRate;
    HalvingFilter halving;
  };
  /// Every other frame at twice the output's rate, for a span and for what the halving filter sees around it.
  using HalfOfFrames = std::array<float, kMaxSpan.asSize() + HalvingFilter::kTaps + kBatchFrames>;
  /// Room for the frames of a file that a span covers at the highest step that is doubled, and for the short filter.
  static constexpr std::size_t kSlowFrames = 3 * kMaxSpan.asSize() / 2;

  void readChannel(const Clip& clip, int channel, const Playhead& playhead, float* out, OutputFrames frames);
  // These two give a pointer to the first of the `needed` frames, which is valid until the next call.
  [[nodiscard]] const float* ownSamples(const Clip& clip, int channel, FrameRange needed);
  [[nodiscard]] const float* doubledSamples(const Clip& clip, int channel, FrameRange needed);
  /// `own` is the first of `framesNeeded`.
  void readFast(const float* own, const Playhead& playhead, float* out, std::size_t frames);

  int outputRate_;
  const Kernels& kernels_ = fastestKernels();
  DoublingFilter doubling_;
  SincTable shortFilter_ = SincTable::forDoubled();
  std::vector<Rung> ladder_;  ///< Filters for steps a quarter of an octave apart.
  std::vector<float> window_ = std::vector<float>(kWindowFrames);
  alignas(32) std::array<float, kSlowFrames> halfway_{};
  alignas(32) std::array<float, 2 * kSlowFrames> doubled_{};
  alignas(32) HalfOfFrames early_{};
  alignas(32) HalfOfFrames late_{};
};

}  // namespace segue
