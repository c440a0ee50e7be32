#include "segue/dsp/scalar_kernels.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>

namespace segue {
namespace {

float weigh(const SincTable& table, std::size_t row, const float* source, FixedFrames place) {
  const float* weights = table.rows() + row * static_cast<std::size_t>(table.taps());
  const float* samples = source + (place >> kFractionBits) - table.framesBefore();
  return std::inner_product(weights, weights + table.taps(), samples, 0.0F);
}

double rowOf(const SincTable& table, FixedFrames place) {
  return std::ldexp(static_cast<std::uint32_t>(place), table.phaseBits() - kFractionBits);
}

float weighPairs(const float* weights, std::size_t taps, const float* early, const float* late) {
  float sum = 0;
  for (std::size_t tap = 0; tap < taps; ++tap) sum += weights[tap] * (early[tap] + late[taps - 1 - tap]);
  return sum;
}

void findHalfway(const float* weights, const float* source, float* out, std::size_t frames) {
  constexpr std::size_t kTaps = DoublingFilter::kTapsOnEachSide;
  for (std::size_t i = 0; i < frames; ++i) out[i] = weighPairs(weights, kTaps, source + i + 1 - kTaps, source + i + 1);
}

void interleave(const float* first, const float* second, float* out, std::size_t frames) {
  for (std::size_t i = 0; i < frames; ++i) {
    out[2 * i] = first[i];
    out[2 * i + 1] = second[i];
  }
}

void resampleDoubled(const SincTable& table, const float* source, FixedFrames place, FixedFrames step, float* out,
                     std::size_t frames) {
  for (std::size_t i = 0; i < frames; ++i, place += step) {
    out[i] = weigh(table, static_cast<std::size_t>(rowOf(table, place)), source, place);
  }
}

void resampleMono(const SincTable& table, const float* source, FixedFrames place, FixedFrames step, float* out,
                  std::size_t frames) {
  for (std::size_t i = 0; i < frames; ++i, place += step) {
    const auto row = static_cast<std::size_t>(rowOf(table, place));
    const auto blend = static_cast<float>(rowOf(table, place) - static_cast<double>(row));
    out[i] = std::lerp(weigh(table, row, source, place), weigh(table, row + 1, source, place), blend);
  }
}

void resample(const SincTable& table, const float* left, const float* right, FixedFrames place, FixedFrames step,
              float* outLeft, float* outRight, std::size_t frames) {
  resampleMono(table, left, place, step, outLeft, frames);
  resampleMono(table, right, place, step, outRight, frames);
}

void halve(const float* weights, const float* early, const float* late, float* out, std::size_t frames) {
  for (std::size_t i = 0; i < frames; ++i) out[i] = weighPairs(weights, HalvingFilter::kTaps, early + i, late + i);
}

void addScaled(const float* source, GainLine gain, float* sum, std::size_t frames) {
  for (std::size_t i = 0; i < frames; ++i) sum[i] += source[i] * gain.at(i);
}

void addProduct(const float* source, const float* gains, float* sum, std::size_t frames) {
  for (std::size_t i = 0; i < frames; ++i) sum[i] += source[i] * gains[i];
}

float peak(const float* source, std::size_t frames) {
  float highest = 0;
  for (std::size_t i = 0; i < frames; ++i) highest = std::max(highest, std::abs(source[i]));
  return highest;
}

}  // namespace

constinit const Kernels kScalarKernels{"scalar",     findHalfway, interleave, resampleDoubled, resample,
                                       resampleMono, halve,       addScaled,  addProduct,      peak};

}  // namespace segue
