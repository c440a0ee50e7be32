#pragma once

#include <map>
#include <vector>

#include "segue/dsp/sinc_table.hpp"
#include "tool/encode/surrounded_audio.hpp"

namespace segue::tool {

/// Resamples a file so that each of its seams falls exactly on a frame, the one that `framesAtRate` gives. A loop that
/// was a fraction of a frame too long would tick, so the sound between two seams is stretched by that fraction.
class RateConverter {
 public:
  /// Of two seams that are very near each other, the one that is listed first is exact.
  RateConverter(SurroundedAudio& source, int fromRate, int toRate, const std::vector<Frames>& seams);

  /// Frames at the new rate.
  [[nodiscard]] Samples read(FrameRange frames);

 private:
  [[nodiscard]] double sourcePlaceOf(Frames frame) const;
  /// For frames that have no seam among them.
  void append(FrameRange frames, Samples& samples);

  SurroundedAudio& source_;
  double step_;  ///< Source frames to each new one.
  SincTable table_;
  std::map<Frames, Frames> sourceFramesBySeam_;
};

}  // namespace segue::tool
