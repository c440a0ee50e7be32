#include "segue/engine/reverb_bus.hpp"

#include <algorithm>
#include <utility>

namespace segue {

void ReverbBus::setMix(const Mix& mix, Reverb* reverb) {
  reverb_ = reverb;
  // If the bank has lost its reverb, the tail dies away as it was.
  if (mix.usesReverb) reverb->setSeconds(mix.reverbSeconds);
  const float before = highestOfSenders(std::exchange(sliders_, mix.gains.buses));
  const float after = highestOfSenders(sliders_);
  if (!isRinging()) {
    tailGain_ = Ramp(1);
  } else if (before > 0 && after != before) {
    // The limits keep both it and its inverse within what a float can hold, however the sliders are moved.
    const float gain = after > 0 ? std::clamp(tailGain_.target() * after / before, 1e-6F, 1e6F) : 0;
    if (!isTurningOff()) tailGain_.restart(gain, outputFramesIn(kVolumeRampMs, outputRate_));
  }
}

float ReverbBus::highestOfSenders(const Sliders& sliders) const {
  float highest = 0;
  for (std::size_t slot = 0; slot < kBusCount; ++slot) {
    if (senders_[slot]) highest = std::max(highest, sliders[slot]);
  }
  return highest;
}

void ReverbBus::send(std::size_t slot, const Block& samples, const Bus& bus, const Bus& master, std::size_t frames) {
  const auto isOff = [](const Ramp& send) { return send.target() == 0 && !send.isMoving(); };
  if (reverb_ == nullptr || isTurningOff() || (isOff(bus.reverbSend()) && isOff(master.reverbSend()))) return;
  if (bus.isInUse()) senders_.set(slot);
  const GainLine own = bus.reverbSend().line();
  const GainLine ofMaster = master.reverbSend().line();
  const GainLine tail = tailGain_.line();
  for (std::size_t frame = 0; frame < frames; ++frame) {
    gains_[frame] = (own.at(frame) + ofMaster.at(frame)) / tail.at(frame);
  }
  if (!std::exchange(hasInput_, true)) input_.clear(0, frames);
  kernels_.addProduct(samples.left.data(), gains_.data(), input_.left.data(), frames);
  kernels_.addProduct(samples.right.data(), gains_.data(), input_.right.data(), frames);
}

void ReverbBus::render(Block& mix, std::size_t frames) {
  if (!hasInput_ && !isRinging()) return;
  if (!std::exchange(hasInput_, false)) input_.clear(0, frames);
  output_.clear(0, frames);
  reverb_->process(input_.left.data(), input_.right.data(), output_.left.data(), output_.right.data(), frames);
  tailGain_.applyTo(output_, frames);
  mix.add(kernels_, output_, frames);
}

void ReverbBus::advance(OutputFrames frames) {
  tailGain_.advance(frames);
  if (isTurningOff() && !tailGain_.isMoving()) {
    reverb_->clear();
    tailGain_ = Ramp(1);
  }
  if (!isRinging()) senders_.reset();
}

}  // namespace segue
