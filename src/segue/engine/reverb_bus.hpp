#pragma once

#include <array>
#include <cstddef>

#include "segue/dsp/reverb.hpp"
#include "segue/engine/bus.hpp"

namespace segue {

/// The one reverb, with what the buses send to it. Audio thread only.
///
/// A tail has to obey the sliders after its sound has gone in. So the reverb's output has the highest slider of the
/// buses that can send, and each bus sends at its own slider's share of that.
class ReverbBus {
 public:
  explicit ReverbBus(int outputRate) : outputRate_(outputRate) {}

  /// `reverb` is null until a bank has needed one. Unless `glides`, the gains jump.
  void setMix(const Mix& mix, Reverb* reverb, bool glides);
  /// Takes the share of the samples that the bus and the master ask for. They have not been through the bus's slider.
  void send(std::size_t slot, const Block& samples, const Bus& bus, const Bus& master, std::size_t frames);
  /// Adds the room's sound to `mix`, after all the sends of this span.
  void render(Block& mix, std::size_t frames);
  void advance(OutputFrames frames);

  [[nodiscard]] bool isRinging() const { return reverb_ != nullptr && !reverb_->isIdle(); }

 private:
  int outputRate_;
  const Kernels& kernels_ = fastestKernels();
  Reverb* reverb_ = nullptr;
  std::array<Ramp, kBusCount> shares_;
  Ramp slider_;
  bool hasInput_ = false;
  Block input_;
  Block output_;
  SpanSamples gains_{};
};

}  // namespace segue
