#include "tool/encode/prediction.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace segue::tool {
namespace {

constexpr std::size_t kMostWeights = 32;
constexpr std::size_t kStudiedFrames = 4096;
/// Once this little of the energy is left to explain, further weights would only fit rounding errors.
constexpr double kSmallestShareLeft = 1e-12;
/// Anything quieter would become a subnormal number, which is slow.
constexpr double kQuietest = 1e-15;

/// Burg's method, whose filter never grows without bound. Weight `i` is for the sample `i + 1` frames back.
std::vector<double> fitWeights(std::span<const float> samples) {
  std::vector<double> forward(samples.begin(), samples.end());
  std::vector<double> backward = forward;
  std::vector<double> weights;
  double shareLeft = 1;
  for (std::size_t order = 1; order <= kMostWeights && order < samples.size(); ++order) {
    double likeness = 0;
    double energy = 0;
    for (std::size_t index = order; index < samples.size(); ++index) {
      likeness += forward[index] * backward[index - 1];
      energy += forward[index] * forward[index] + backward[index - 1] * backward[index - 1];
    }
    if (energy <= 0 || shareLeft < kSmallestShareLeft) break;
    const double reflection = 2 * likeness / energy;
    shareLeft *= 1 - reflection * reflection;
    for (std::size_t index = samples.size() - 1; index >= order; --index) {
      backward[index] = backward[index - 1] - reflection * forward[index];
      forward[index] -= reflection * backward[index - 1];
    }
    const std::vector<double> earlier = weights;
    for (std::size_t index = 0; index < earlier.size(); ++index) {
      weights[index] -= reflection * earlier[earlier.size() - 1 - index];
    }
    weights.push_back(reflection);
  }
  return weights;
}

}  // namespace

void extendByPrediction(std::vector<float>& samples, std::size_t size) {
  if (samples.size() >= size) return;
  const std::span<const float> studied = std::span(samples).last(std::min(samples.size(), kStudiedFrames));
  const std::vector<double> weights = fitWeights(studied);
  double limit = 0;
  for (const double sample : studied) limit = std::max(limit, 2 * std::abs(sample));

  std::vector<double> exact(studied.begin(), studied.end());
  while (samples.size() < size) {
    double next = 0;
    for (std::size_t back = 0; back < weights.size(); ++back) next += weights[back] * exact[exact.size() - 1 - back];
    exact.push_back(std::abs(next) < kQuietest ? 0 : next);
    samples.push_back(static_cast<float>(std::clamp(exact.back(), -limit, limit)));
  }
}

}  // namespace segue::tool
