#include "segue/engine/bus.hpp"

#include <algorithm>

namespace segue {
namespace {

constexpr float kDuckAttackMs = 40;
constexpr float kDuckReleaseMs = 300;
/// A meter falls from full scale to nothing in this time.
constexpr float kMeterFallSeconds = 1;

}  // namespace

void Bus::setDuckGain(float gain) {
  if (gain == duck_.target()) return;
  duck_.restart(gain, outputFramesIn(gain < duck_.target() ? kDuckAttackMs : kDuckReleaseMs, outputRate_));
}

void Bus::applyGains(Block& samples, std::size_t frames) const {
  duck_.applyTo(samples, frames);
  gain_.applyTo(samples, frames);
}

void Bus::advance(OutputFrames frames) {
  gain_.advance(frames);
  duck_.advance(frames);
  const float fall = static_cast<float>(frames.count()) / (kMeterFallSeconds * static_cast<float>(outputRate_));
  peak_ = std::max(peak_ - fall, 0.0F);
}

}  // namespace segue
