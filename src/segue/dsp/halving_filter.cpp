#include "segue/dsp/halving_filter.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "segue/dsp/sinc_table.hpp"

namespace segue {
namespace {

constexpr std::size_t kGapsBetweenRows = 24;

}  // namespace

// These figures decide the treble of a fast voice. Changing them changes how released banks sound.
HalvingFilter::HalvingFilter(double lowestStep, double highestStep)
    : lowestStep_(lowestStep),
      stepBetweenRows_((highestStep - lowestStep) / kGapsBetweenRows),
      rows_(kGapsBetweenRows + 1) {
  constexpr double kKaiserBeta = 8;
  const double cutoff = 0.46 / highestStep;
  const double halfWidth = 2 * std::ceil(8 * highestStep);  // 16 steps, rounded up to an even number of frames.

  double step = lowestStep;
  for (Weights& row : rows_) {
    double distance = (0.75 - kTaps / 2.0) * step;
    for (float& weight : row) {
      const bool isInside = std::abs(distance) < halfWidth;
      weight = isInside ? static_cast<float>(windowedSinc(distance, cutoff, halfWidth, kKaiserBeta)) : 0;
      distance += step;
    }
    const float sumOfBothHalves = 2 * std::accumulate(row.begin(), row.end(), 0.0F);
    for (float& weight : row) weight /= sumOfBothHalves;
    step += stepBetweenRows_;
  }
}

HalvingFilter::Weights HalvingFilter::weightsAt(double step) const {
  const double place = (step - lowestStep_) / stepBetweenRows_;
  const std::size_t row = std::min(static_cast<std::size_t>(place), kGapsBetweenRows - 1);
  const auto blend = static_cast<float>(place - static_cast<double>(row));
  Weights weights = rows_[row];
  for (std::size_t tap = 0; tap < kTaps; ++tap) weights[tap] += (rows_[row + 1][tap] - weights[tap]) * blend;
  return weights;
}

}  // namespace segue
