#include "segue/engine/reverb_bus.hpp"

#include <algorithm>
#include <utility>

namespace segue {

void ReverbBus::setMix(const Mix& mix, Reverb* reverb, bool glides) {
  reverb_ = reverb;
  // If the bank has lost its reverb, the tail dies away as it was.
  if (reverb == nullptr || std::ranges::count(mix.busesWithReverb, true) == 0) return;
  reverb->setSeconds(mix.reverbSeconds);
  float highest = 0;
  for (std::size_t slot = 0; slot < kBusCount; ++slot) {
    if (mix.busesWithReverb[slot]) highest = std::max(highest, mix.gains.buses[slot]);
  }
  const OutputFrames glide = outputFramesIn(glides ? kVolumeRampMs : 0, outputRate_);
  slider_.aimAt(highest, glide);
  for (std::size_t slot = 0; slot < kBusCount; ++slot) {
    shares_[slot].aimAt(highest > 0 ? std::min(mix.gains.buses[slot] / highest, 1.0F) : 0, glide);
  }
}

void ReverbBus::send(std::size_t slot, const Block& samples, const Bus& bus, const Bus& master, std::size_t frames) {
  const auto isOff = [](const Ramp& send) { return send.target() == 0 && send.framesLeft().isZero(); };
  if (reverb_ == nullptr || (isOff(bus.reverbSend()) && isOff(master.reverbSend()))) return;
  const GainLine own = bus.reverbSend().line();
  const GainLine ofMaster = master.reverbSend().line();
  for (std::size_t frame = 0; frame < frames; ++frame) gains_[frame] = own.at(frame) + ofMaster.at(frame);
  shares_[slot].applyTo(gains_.data(), frames);
  if (!std::exchange(hasInput_, true)) input_.clear(0, frames);
  kernels_.addProduct(samples.left.data(), gains_.data(), input_.left.data(), frames);
  kernels_.addProduct(samples.right.data(), gains_.data(), input_.right.data(), frames);
}

void ReverbBus::render(Block& mix, std::size_t frames) {
  if (!hasInput_ && !isRinging()) return;
  if (!std::exchange(hasInput_, false)) input_.clear(0, frames);
  output_.clear(0, frames);
  reverb_->process(input_.left.data(), input_.right.data(), output_.left.data(), output_.right.data(), frames);
  slider_.applyTo(output_, frames);
  mix.add(kernels_, output_, frames);
}

void ReverbBus::advance(OutputFrames frames) {
  if (reverb_ == nullptr) return;
  slider_.advance(frames);
  for (Ramp& share : shares_) share.advance(frames);
}

}  // namespace segue
