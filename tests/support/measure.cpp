#include "support/measure.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace segue::test {

double peakOf(Samples samples) {
  double peak = 0;
  for (const float sample : samples) {
    if (std::isnan(sample)) return sample;
    peak = std::max<double>(peak, std::abs(sample));
  }
  return peak;
}

double largestStep(Samples samples) {
  double step = 0;
  for (std::size_t i = 1; i < samples.size(); ++i) step = std::max<double>(step, std::abs(samples[i] - samples[i - 1]));
  return step;
}

Frames firstSound(Samples samples) {
  const auto found = std::ranges::find_if(samples, [](float sample) { return sample != 0; });
  return found != samples.end() ? found - samples.begin() : -1;
}

ToneFit fitTone(Samples samples, double cyclesPerFrame) {
  const auto angle = [=](std::size_t i) { return 2 * std::numbers::pi * cyclesPerFrame * static_cast<double>(i); };
  double sineSquares = 0;
  double cosineSquares = 0;
  double cross = 0;
  double withSine = 0;
  double withCosine = 0;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const double sine = std::sin(angle(i));
    const double cosine = std::cos(angle(i));
    sineSquares += sine * sine;
    cosineSquares += cosine * cosine;
    cross += sine * cosine;
    withSine += samples[i] * sine;
    withCosine += samples[i] * cosine;
  }
  const double determinant = sineSquares * cosineSquares - cross * cross;
  const double sinePart = (withSine * cosineSquares - withCosine * cross) / determinant;
  const double cosinePart = (withCosine * sineSquares - withSine * cross) / determinant;
  double residue = 0;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    residue += std::pow(samples[i] - sinePart * std::sin(angle(i)) - cosinePart * std::cos(angle(i)), 2);
  }
  const double amplitude = std::hypot(sinePart, cosinePart);
  return {amplitude, 10 * std::log10(residue / static_cast<double>(samples.size()) / (amplitude * amplitude / 2))};
}

}  // namespace segue::test
