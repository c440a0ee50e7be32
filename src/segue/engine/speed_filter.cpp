#include "segue/engine/speed_filter.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace segue {
namespace {

constexpr int kHalfOfTaps = 24;

}  // namespace

TimelineFrames SpeedFilter::reachFor(FixedFrames ownStep) {
  const double fastest = std::max(1.0, kMaxSpeed * Playhead({}, ownStep).pace());
  return TimelineFrames(static_cast<Frames>(std::ceil(kHalfOfTaps * fastest)) + 2);
}

float SpeedFilter::weightAt(float distance) const {
  // Along one tap, the table's rows go back by a frame from the first to the last.
  const auto phases = static_cast<float>(1 << table_.phaseBits());
  const float fromLastTap = (kHalfOfTaps - distance) * phases;
  const auto whole = static_cast<int>(fromLastTap);
  const int tap = 2 * kHalfOfTaps - 1 - (whole >> table_.phaseBits());
  const int row = whole & ((1 << table_.phaseBits()) - 1);
  const float* weight = table_.rows() + static_cast<std::ptrdiff_t>(row * 2 * kHalfOfTaps + tap);
  return weight[0] + (weight[std::ptrdiff_t{2} * kHalfOfTaps] - weight[0]) * (fromLastTap - static_cast<float>(whole));
}

void SpeedFilter::resample(StereoView input, const Playhead& playhead, Block& out, std::size_t frames) const {
  assert(table_.taps() == 2 * kHalfOfTaps);
  if (playhead.step() <= kOneFrame) {
    return kernels_.resample(table_, input.left, input.right, playhead.fraction(), playhead.step(), out.left.data(),
                             out.right.data(), frames);
  }
  const auto stretch = static_cast<float>(playhead.pace());
  const float shrink = 1 / stretch;
  const float reach = (kHalfOfTaps - 0.01F) * stretch;
  FixedFrames place = playhead.fraction();
  for (std::size_t frame = 0; frame < frames; ++frame, place += playhead.step()) {
    const float* left = input.left + (place >> kFractionBits);
    const float* right = input.right + (place >> kFractionBits);
    const float fraction = static_cast<float>(place % kOneFrame) / static_cast<float>(kOneFrame);
    float sumLeft = 0;
    float sumRight = 0;
    const auto last = static_cast<int>(fraction + reach);
    for (auto offset = static_cast<int>(fraction - reach); offset <= last; ++offset) {
      const float weight = weightAt((static_cast<float>(offset) - fraction) * shrink);
      sumLeft += left[offset] * weight;
      sumRight += right[offset] * weight;
    }
    out.left[frame] = sumLeft * shrink;
    out.right[frame] = sumRight * shrink;
  }
}

}  // namespace segue
