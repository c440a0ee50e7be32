#include "segue/dsp/doubling_filter.hpp"

#include <numeric>

#include "segue/dsp/sinc_table.hpp"

namespace segue {

// These figures decide the treble of a pitched voice. Changing them changes how released banks sound.
DoublingFilter::DoublingFilter() {
  constexpr double kKaiserBeta = 9;
  std::array<double, kTapsOnEachSide> exact{};
  double distance = 0.5 - kTapsOnEachSide;
  for (double& weight : exact) {
    weight = windowedSinc(distance, 0.5, kTapsOnEachSide, kKaiserBeta);
    distance += 1;
  }
  const double sumOfBothSides = 2 * std::accumulate(exact.begin(), exact.end(), 0.0);
  for (std::size_t tap = 0; tap < kTapsOnEachSide; ++tap) {
    weights_[tap] = static_cast<float>(exact[tap] / sumOfBothSides);
  }
}

}  // namespace segue
