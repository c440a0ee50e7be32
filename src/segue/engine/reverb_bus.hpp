#pragma once

#include <array>
#include <bitset>
#include <cstddef>

#include "segue/dsp/reverb.hpp"
#include "segue/engine/bus.hpp"

namespace segue {

/// The one reverb, with what the buses send to it. Audio thread only.
///
/// A tail has to obey the sliders after its sound has gone in. So when the highest slider of the buses that have sent
/// to it moves, the reverb's output is turned up or down by as much, and what is sent from then on by the inverse.
class ReverbBus {
 public:
  explicit ReverbBus(int outputRate) : outputRate_(outputRate) {}

  /// `reverb` is null until a bank has needed one.
  void setMix(const Mix& mix, Reverb* reverb);
  /// Takes the share of the samples that the bus and the master ask for. They have been through the bus's slider.
  void send(std::size_t slot, const Block& samples, const Bus& bus, const Bus& master, std::size_t frames);
  /// Adds the room's sound to `mix`, after all the sends of this span.
  void render(Block& mix, std::size_t frames);
  void advance(OutputFrames frames);

  [[nodiscard]] bool isRinging() const { return reverb_ != nullptr && !reverb_->isIdle(); }
  /// The longest span in which a tail that is being turned off does not end.
  [[nodiscard]] OutputFrames steadyFrames() const {
    return isTurningOff() ? tailGain_.framesLeft() : OutputFrames::forever();
  }

 private:
  using Sliders = std::array<float, kBusCount>;

  [[nodiscard]] bool isTurningOff() const { return tailGain_.target() == 0; }
  [[nodiscard]] float highestOfSenders(const Sliders& sliders) const;

  int outputRate_;
  const Kernels& kernels_ = fastestKernels();
  Reverb* reverb_ = nullptr;
  Sliders sliders_{};
  std::bitset<kBusCount> senders_;  ///< Since the room was last silent.
  Ramp tailGain_{1};
  bool hasInput_ = false;
  Block input_;
  Block output_;
  SpanSamples gains_{};
};

}  // namespace segue
