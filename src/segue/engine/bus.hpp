#pragma once

#include <algorithm>
#include <cstddef>

#include "segue/engine/block.hpp"
#include "segue/engine/ramp.hpp"

namespace segue {

/// What a group of players and voices goes through on its way to the master: a slider, a duck and a meter. Each gain
/// glides to its target. Audio thread only.
class Bus {
 public:
  explicit Bus(int outputRate) : outputRate_(outputRate) {}

  /// With nothing going through the bus the gain jumps, so that what starts now has it from its first sample.
  void setGain(float gain) { gain_.aimAt(gain, outputFramesIn(isInUse_ ? kVolumeRampMs : 0, outputRate_)); }
  void setDuckGain(float gain);
  /// Whether anything goes through it in this span.
  void setInUse(bool isInUse) { isInUse_ = isInUse; }

  /// To the coming frames.
  void applyGains(Block& samples, std::size_t frames) const;
  void meter(float peak) { peak_ = std::max(peak_, std::min(peak, 1.0F)); }
  void advance(OutputFrames frames);

  [[nodiscard]] bool isInUse() const { return isInUse_; }
  [[nodiscard]] float duckGain() const { return duck_.value(); }
  /// The highest recent sample, after the gains.
  [[nodiscard]] float peak() const { return peak_; }

 private:
  int outputRate_;
  Ramp gain_;
  Ramp duck_{1};
  float peak_ = 0;
  bool isInUse_ = false;
};

}  // namespace segue
