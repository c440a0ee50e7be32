#pragma once

#include <cstddef>
#include <vector>

#include "segue/engine/block.hpp"
#include "segue/engine/clip.hpp"
#include "segue/engine/playhead.hpp"

namespace segue {

/// Reads clips at any speed, each by the cheapest means that is clean at that speed.
class ClipResampler {
 public:
  explicit ClipResampler(int outputRate);

  [[nodiscard]] FixedFrames stepFor(const ClipLayout& layout, float pitch) const;
  /// Writes to `out` from `offset` on; a mono clip need only write the left channel. `samples` are those at the
  /// playhead's whole frame.
  void read(const ClipLayout& layout, StereoView samples, const Playhead& playhead, Block& out, std::size_t offset,
            std::size_t frames) const;

 private:
  struct Rung {
    FixedFrames highestStep;
    SincTable filter;
  };

  int outputRate_;
  const Kernels& kernels_ = fastestKernels();
  SincTable shortFilter_ = SincTable::forDoubled();
  std::vector<Rung> ladder_;  ///< Low-pass filters a quarter of an octave apart.
};

}  // namespace segue
