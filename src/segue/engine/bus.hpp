#pragma once

#include <algorithm>
#include <cstddef>

#include "segue/dsp/gliding_filter.hpp"
#include "segue/engine/block.hpp"
#include "segue/engine/plan.hpp"
#include "segue/engine/ramp.hpp"
#include "segue/engine/reports.hpp"

namespace segue {

/// What a group of players and voices goes through on its way to the master. Each value glides to its target.
///
///     filters --> the mix's volume --> duck --> slider --+--> meter
///                                                        '--> the reverb's send
///
/// Audio thread only.
class Bus {
 public:
  explicit Bus(int outputRate);

  /// With nothing going through the bus the slider jumps, so that what starts now has it from its first sample.
  void setSlider(float gain) { slider_.aimAt(gain, outputFramesIn(isInUse_ ? kVolumeRampMs : 0, outputRate_)); }
  /// Unless `glides`, the values jump.
  void setMix(const BusMix& mix, bool glides);
  void setDuckGain(float gain);
  /// Whether anything goes into it in this span.
  void setInUse(bool isInUse) { isInUse_ = isInUse; }

  /// Takes the coming frames through all of it, up to the meter.
  void process(Block& samples, std::size_t frames);
  void meter(float peak) { peak_ = std::max(peak_, std::min(peak, 1.0F)); }
  void advance(OutputFrames frames);

  [[nodiscard]] bool isInUse() const { return isInUse_; }
  /// Its filters ring on for a moment after a sound, and glide only while they are given frames.
  [[nodiscard]] bool needsFrames() const {
    return isInUse_ || lowpass_.isRinging() || highpass_.isRinging() || !filterGlideLeft_.isZero();
  }
  /// Whether time would change nothing in it.
  [[nodiscard]] bool isAtRest() const;
  [[nodiscard]] const Ramp& reverbSend() const { return reverbSend_; }
  /// It glides in short steps, and this is that of the coming span.
  [[nodiscard]] float speed() const;
  /// The longest span in which `speed` stays the same.
  [[nodiscard]] OutputFrames steadyFrames() const;
  void describe(BusStatus& status) const;

 private:
  int outputRate_;
  BusMix mix_ = neutralMix();
  GlidingFilter lowpass_;
  GlidingFilter highpass_;
  OutputFrames filterGlideLeft_;
  Ramp volume_{1};
  Ramp reverbSend_;
  Ramp speed_{1};
  Ramp duck_{1};
  Ramp slider_;
  float peak_ = 0;
  bool isInUse_ = false;
};

}  // namespace segue
