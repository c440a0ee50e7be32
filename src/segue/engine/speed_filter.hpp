#pragma once

#include <cstddef>

#include "segue/base/limits.hpp"
#include "segue/engine/block.hpp"
#include "segue/engine/playhead.hpp"

namespace segue {

/// Resamples a track whose bus has a speed, at a step that may be new in every span. Where the step is above 1 it
/// stretches its one sinc as it goes, so the cutoff follows the speed smoothly. Slow to make, and shared by all
/// players.
class SpeedFilter {
 public:
  /// How far it may look to each side, for a track that has this step at its own speed.
  [[nodiscard]] static TimelineFrames reachFor(FixedFrames ownStep);

  /// `input` points at the playhead's frame.
  void resample(StereoView input, const Playhead& playhead, Block& out, std::size_t frames) const;

 private:
  /// The sinc at that many frames from its middle.
  [[nodiscard]] float weightAt(float distance) const;

  const Kernels& kernels_ = fastestKernels();
  SincTable table_ = SincTable::forMusic(kOneFrame);
};

}  // namespace segue
