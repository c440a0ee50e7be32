// Measurements of one channel's samples.
#pragma once

#include <span>

#include "segue/base/frames.hpp"

namespace segue::test {

using Samples = std::span<const float>;

/// NaN if any sample is.
double peakOf(Samples samples);
/// The largest jump from one sample to the next: a click, in a slow signal.
double largestStep(Samples samples);
/// The index of the first sample that is not zero, or -1.
Frames firstSound(Samples samples);

struct ToneFit {
  double amplitude = 0;
  double residueDb = 0;  ///< The power of all else, relative to the tone's.
};

/// The sine of this many cycles a frame that fits best.
ToneFit fitTone(Samples samples, double cyclesPerFrame);

}  // namespace segue::test
