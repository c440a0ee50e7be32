#include "segue/engine/clip_resampler.hpp"

#include <algorithm>
#include <cmath>

namespace segue {
namespace {

constexpr int kRungsPerOctave = 4;
/// Enough for a 192 kHz file at the highest pitch on a 48 kHz output.
constexpr int kOctaves = 5;
/// The longest filter and a kernel's overrun at this step stay within `kClipMargin`.
constexpr FixedFrames kHighestStep = 128 * kOneFrame;
/// The short filter removes nothing. Up to 1.25 times the output's rate, what folds back stays above hearing.
constexpr FixedFrames kHighestShortStep = 5 * kOneFrame / 2;

}  // namespace

ClipResampler::ClipResampler(int outputRate) : outputRate_(outputRate) {
  for (int rung = 0; rung <= kOctaves * kRungsPerOctave; ++rung) {
    const FixedFrames step = stepBetween(std::exp2(static_cast<double>(rung) / kRungsPerOctave), 1);
    ladder_.push_back({step, SincTable::forEffects(step)});
  }
}

FixedFrames ClipResampler::stepFor(const ClipLayout& layout, float pitch) const {
  const double rate = static_cast<double>(pitch) * layout.fileRate * layout.oversampling;
  return std::min(stepBetween(rate, outputRate_), kHighestStep);
}

void ClipResampler::read(const ClipLayout& layout, StereoView samples, const Playhead& playhead, Block& out,
                         std::size_t offset, std::size_t frames) const {
  const int channels = layout.channels;
  const auto stride = static_cast<std::size_t>(layout.oversampling);
  const FixedFrames step = playhead.step();
  const auto source = [&](int channel) { return channel == 0 ? samples.left : samples.right; };
  const auto target = [&](int channel) { return (channel == 0 ? out.left : out.right).data() + offset; };

  if (step == stride * kOneFrame && playhead.fraction() == 0) {
    for (int channel = 0; channel < channels; ++channel) {
      const float* from = source(channel);
      float* to = target(channel);
      for (std::size_t i = 0; i < frames; ++i) to[i] = from[i * stride];
    }
  } else if (stride == 2 && step <= kHighestShortStep) {
    for (int channel = 0; channel < channels; ++channel) {
      kernels_.resampleDoubled(shortFilter_, source(channel), playhead.fraction(), step, target(channel), frames);
    }
  } else {
    const auto rung = std::ranges::lower_bound(ladder_.begin(), ladder_.end() - 1, step, {}, &Rung::highestStep);
    kernels_.resample(rung->filter, source(0), source(channels - 1), playhead.fraction(), step, target(0), target(1),
                      frames);
  }
}

}  // namespace segue
