#include "segue/engine/bus.hpp"

#include <algorithm>
#include <utility>

namespace segue {
namespace {

constexpr float kDuckAttackMs = 40;
constexpr float kDuckReleaseMs = 300;
/// A meter falls from full scale to nothing in this time.
constexpr float kMeterFallSeconds = 1;
/// Steps this short are too small to hear, and long enough for the resamplers to work in.
constexpr Frames kSpeedStepFrames = 64;

}  // namespace

Bus::Bus(int outputRate)
    : outputRate_(outputRate),
      lowpass_(GlidingFilter::Kind::lowPass, outputRate),
      highpass_(GlidingFilter::Kind::highPass, outputRate) {}

void Bus::setMix(const BusMix& mix, bool glides) {
  for (std::size_t index = 0; index < mix.size(); ++index) {
    const auto [target, fadeMs] = mix[index];
    if (target == std::exchange(mix_[index], mix[index]).target) continue;
    // A jump of speed is only a change of pitch. Any other would click.
    const auto key = static_cast<MixKey>(index);
    const OutputFrames frames =
        outputFramesIn(glides ? std::max(fadeMs, key == MixKey::speed ? 0 : kVolumeRampMs) : 0, outputRate_);
    if (key == MixKey::volume) volume_.restart(target, frames);
    if (key == MixKey::reverb) reverbSend_.restart(target, frames);
    if (key == MixKey::speed) speed_.restart(target, frames);
    if (!kMixKeys[index].isFrequency) continue;
    GlidingFilter& filter = key == MixKey::lowpassHz ? lowpass_ : highpass_;
    filter.aimAt(target, frames);
    if (!glides) filter.settle();
    filterGlideLeft_ = std::max(filterGlideLeft_, frames);
  }
}

void Bus::setDuckGain(float gain) {
  if (gain == duck_.target()) return;
  duck_.restart(gain, outputFramesIn(gain < duck_.target() ? kDuckAttackMs : kDuckReleaseMs, outputRate_));
}

void Bus::process(Block& samples, std::size_t frames) {
  lowpass_.process(samples.left.data(), samples.right.data(), frames);
  highpass_.process(samples.left.data(), samples.right.data(), frames);
  volume_.applyTo(samples, frames);
  duck_.applyTo(samples, frames);
  slider_.applyTo(samples, frames);
}

void Bus::advance(OutputFrames frames) {
  for (Ramp* ramp : {&volume_, &reverbSend_, &speed_, &duck_, &slider_}) ramp->advance(frames);
  filterGlideLeft_ -= std::min(frames, filterGlideLeft_);
  const float fall = static_cast<float>(frames.count()) / (kMeterFallSeconds * static_cast<float>(outputRate_));
  peak_ = std::max(peak_ - fall, 0.0F);
}

bool Bus::isAtRest() const {
  const std::array ramps{&volume_, &reverbSend_, &speed_, &duck_, &slider_};
  return !needsFrames() && peak_ == 0 && std::ranges::none_of(ramps, &Ramp::isMoving);
}

float Bus::speed() const { return speed_.isMoving() ? speed_.line().at(steadyFrames().asSize()) : speed_.target(); }

OutputFrames Bus::steadyFrames() const {
  const Frames left = speed_.framesLeft().count();
  return left > 0 ? OutputFrames((left - 1) % kSpeedStepFrames + 1) : OutputFrames::forever();
}

void Bus::describe(BusStatus& status) const {
  status = {peak_, duck_.value(), {volume_.value(), lowpass_.hertz(), highpass_.hertz(), reverbSend_.value(), speed()}};
}

}  // namespace segue
