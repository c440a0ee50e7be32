#include "segue/engine/clip_resampler.hpp"

#include <algorithm>
#include <cmath>

namespace segue {
namespace {

/// The short filter removes nothing. Up to here, what folds back from the output's rate stays above hearing.
constexpr FixedFrames kHighestSlowStep = 5 * kOneFrame / 4;
constexpr FixedFrames kHighestStep = 128 * kOneFrame;
constexpr int kRungsPerOctave = 4;
/// The short filter sees this many frames of a file on each side of a place.
constexpr Frames kShortReach = SincTable::kShortTaps / 4;

Frames wholeFramesOf(FixedFrames distance) { return static_cast<Frames>(distance >> kFractionBits); }

/// How far the filters look to each side of a place, with what their kernels read past the end.
Frames reachAt(FixedFrames step) {
  if (step <= kHighestSlowStep) return kDoublingReach + kShortReach;
  // Half of a rung's filter is at most 3 steps long, before its taps are rounded up.
  return wholeFramesOf((HalvingFilter::kTaps / 2 + 3 + kBatchFrames) * step) + Frames{kBatchFrames};
}

}  // namespace

ClipResampler::ClipResampler(int outputRate) : outputRate_(outputRate) {
  const auto stepOf = [](int rung) { return std::exp2(static_cast<double>(rung) / kRungsPerOctave); };
  for (int rung = 1; ladder_.empty() || ladder_.back().highestStep < kHighestStep; ++rung) {
    const FixedFrames step = stepBetween(stepOf(rung), 1);
    ladder_.push_back({step, SincTable::forTwiceTheRate(step), HalvingFilter(stepOf(rung - 1), stepOf(rung))});
  }
}

FixedFrames ClipResampler::stepFor(const ClipLayout& layout, float pitch) const {
  return std::min(stepBetween(static_cast<double>(pitch) * layout.fileRate, outputRate_), kHighestStep);
}

OutputFrames ClipResampler::longestRead(const Playhead& playhead) {
  const Frames steps = (kWindowFrames - 2 * reachAt(playhead.step())) / (wholeFramesOf(playhead.step()) + 1);
  return std::min(OutputFrames(steps), kMaxSpan);
}

FrameRange ClipResampler::framesNeeded(const Playhead& playhead, OutputFrames frames) {
  Playhead last = playhead;
  last.advance(frames - OutputFrames(1));
  const Frames reach = reachAt(playhead.step());
  return {playhead.whole().count() - reach, last.whole().count() + 1 + reach};
}

void ClipResampler::read(const Clip& clip, const Playhead& playhead, Block& out, std::size_t offset,
                         OutputFrames frames) {
  for (int channel = 0; channel < clip.layout.channels; ++channel) {
    readChannel(clip, channel, playhead, (channel == 0 ? out.left : out.right).data() + offset, frames);
  }
}

void ClipResampler::readChannel(const Clip& clip, int channel, const Playhead& playhead, float* out,
                                OutputFrames frames) {
  if (playhead.step() == kOneFrame && playhead.fraction() == 0) {
    return clip.copy(channel, {playhead.whole().count(), playhead.whole().count() + frames.count()}, out);
  }
  const FrameRange needed = framesNeeded(playhead, frames);
  if (playhead.step() > kHighestSlowStep) {
    return readFast(ownSamples(clip, channel, needed), playhead, out, frames.asSize());
  }
  const float* doubled = doubledSamples(clip, channel, needed);
  const FixedFrames place = (kDoublingReach + kShortReach) * kOneFrame + playhead.fraction();
  kernels_.resampleDoubled(shortFilter_, doubled, 2 * place, 2 * playhead.step(), out, frames.asSize());
}

const float* ClipResampler::ownSamples(const Clip& clip, int channel, FrameRange needed) {
  if (const float* kept = clip.layout.isDoubled() ? nullptr : clip.find(channel, needed)) return kept;
  clip.copy(channel, needed, window_.data());
  return window_.data();
}

// The frames within `kDoublingReach` of each end are only there for the long filter, and are not doubled.
const float* ClipResampler::doubledSamples(const Clip& clip, int channel, FrameRange needed) {
  if (const float* kept = clip.layout.isDoubled() ? clip.find(channel, needed) : nullptr) return kept;
  const float* own = ownSamples(clip, channel, needed) + kDoublingReach;
  const auto count = static_cast<std::size_t>(needed.length() - 2 * kDoublingReach);
  kernels_.findHalfway(doubling_.weights(), own, halfway_.data(), count);
  kernels_.interleave(own, halfway_.data(), doubled_.data() + 2 * kDoublingReach, count);
  return doubled_.data();
}

void ClipResampler::readFast(const float* own, const Playhead& playhead, float* out, std::size_t frames) {
  const FixedFrames step = playhead.step();
  const FixedFrames place = static_cast<FixedFrames>(reachAt(step)) * kOneFrame + playhead.fraction();
  // The frames at twice the rate lie a quarter of a step before and after those of the output.
  constexpr std::size_t kTaps = HalvingFilter::kTaps;
  const FixedFrames firstEarly = place - (kTaps / 2 - 1) * step - step / 4;
  const FixedFrames firstLate = place - kTaps / 2 * step + step / 4;
  const std::size_t count = frames + kTaps - 1;
  const Rung& rung = *std::ranges::lower_bound(ladder_, step, {}, &Rung::highestStep);
  kernels_.resampleMono(rung.toTwiceTheRate, own, firstEarly, step, early_.data(), count);
  kernels_.resampleMono(rung.toTwiceTheRate, own, firstLate, step, late_.data(), count);
  const HalvingFilter::Weights weights = rung.halving.weightsAt(static_cast<double>(step) / kOneFrame);
  kernels_.halve(weights.data(), early_.data(), late_.data(), out, frames);
}

}  // namespace segue
