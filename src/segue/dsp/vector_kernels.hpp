// The kernels, written once for any vector type. `V` gives: Floats, kWidth, load, store, splat, subtract,
// multiply, multiplyAdd, max, and sums (the sum of each of kWidth vectors).
//
// Nothing here calls a floating-point function of the standard library: the linker could give a copy that was compiled
// for AVX2 to code that runs without it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "segue/dsp/kernels.hpp"

namespace segue {

template <typename V, std::size_t kWidth = V::kWidth>
class VectorKernels {
 public:
  static constexpr Kernels named(const char* name) {
    return {name, resampleDoubled, resample, addScaled, addProduct, peak};
  }

 private:
  using Floats = typename V::Floats;
  static constexpr float kCounting[kBatchFrames] = {0, 1, 2, 3, 4, 5, 6, 7};  // NOLINT(*-avoid-c-arrays)

  /// Calls `each` for every lane, unrolled whatever the optimiser's settings.
  template <typename Each>
  static void forEachLane(Each each) {
    [&]<std::size_t... kLane>(std::index_sequence<kLane...>) { (each(kLane), ...); }
    (std::make_index_sequence<kWidth>());
  }

  // Each output frame is a dot product. Taking kWidth of them together shares the cost of adding across lanes.
  static void resampleDoubled(const SincTable& table, const float* source, FixedFrames place, FixedFrames step,
                              float* out, std::size_t frames) {
    const float* rows = table.rows();
    source -= table.framesBefore();
    for (std::size_t i = 0; i < frames; i += kWidth) {
      Floats products[kWidth];  // NOLINT(*-avoid-c-arrays)
      forEachLane([&](std::size_t lane) {
        const float* samples = source + (place >> kFractionBits);
        const std::size_t phase = static_cast<std::uint32_t>(place) >> (kFractionBits - SincTable::kShortPhaseBits);
        const float* row = rows + phase * SincTable::kShortTaps;
        products[lane] = V::multiply(V::load(samples), V::load(row));
        if constexpr (kWidth < SincTable::kShortTaps) {
          products[lane] = V::multiplyAdd(V::load(samples + kWidth), V::load(row + kWidth), products[lane]);
        }
        place += step;
      });
      V::store(out + i, V::sums(products));
    }
  }

  static void resample(const SincTable& table, const float* left, const float* right, FixedFrames place,
                       FixedFrames step, float* outLeft, float* outRight, std::size_t frames) {
    const auto taps = static_cast<std::size_t>(table.taps());
    const int phaseBits = table.phaseBits();
    const float* rows = table.rows();
    left -= table.framesBefore();
    right -= table.framesBefore();
    for (std::size_t i = 0; i < frames; i += kWidth) {
      Floats leftProducts[kWidth];   // NOLINT(*-avoid-c-arrays)
      Floats rightProducts[kWidth];  // NOLINT(*-avoid-c-arrays)
      for (std::size_t lane = 0; lane < kWidth; ++lane, place += step) {
        const auto first = static_cast<std::size_t>(place >> kFractionBits);
        const auto fraction = static_cast<std::uint32_t>(place);
        const float* row = rows + (fraction >> (kFractionBits - phaseBits)) * taps;
        const auto pastRow = static_cast<std::int32_t>((fraction << phaseBits) >> 8);
        const Floats blend = V::splat(static_cast<float>(pastRow) * 0x1p-24F);
        Floats leftSum = V::splat(0);
        Floats rightSum = V::splat(0);
        for (std::size_t tap = 0; tap < taps; tap += kWidth) {
          const Floats before = V::load(row + tap);
          const Floats weights = V::multiplyAdd(V::subtract(V::load(row + taps + tap), before), blend, before);
          leftSum = V::multiplyAdd(V::load(left + first + tap), weights, leftSum);
          rightSum = V::multiplyAdd(V::load(right + first + tap), weights, rightSum);
        }
        leftProducts[lane] = leftSum;
        rightProducts[lane] = rightSum;
      }
      V::store(outLeft + i, V::sums(leftProducts));
      V::store(outRight + i, V::sums(rightProducts));
    }
  }

  static void addScaled(const float* source, GainLine gain, float* sum, std::size_t frames) {
    const Floats target = V::splat(gain.target);
    std::size_t i = 0;
    for (; i < frames && static_cast<float>(i) < gain.framesLeft; i += kWidth) {
      const Floats left = V::subtract(V::splat(gain.framesLeft - static_cast<float>(i)), V::load(kCounting));
      const Floats gains = V::multiplyAdd(V::splat(gain.slope), V::max(left, V::splat(0)), target);
      V::store(sum + i, V::multiplyAdd(V::load(source + i), gains, V::load(sum + i)));
    }
    for (; i < frames; i += kWidth) V::store(sum + i, V::multiplyAdd(V::load(source + i), target, V::load(sum + i)));
  }

  static void addProduct(const float* source, const float* gains, float* sum, std::size_t frames) {
    for (std::size_t i = 0; i < frames; i += kWidth) {
      V::store(sum + i, V::multiplyAdd(V::load(source + i), V::load(gains + i), V::load(sum + i)));
    }
  }

  static float peak(const float* source, std::size_t frames) {
    Floats highest = V::splat(0);
    std::size_t i = 0;
    for (; i + kWidth <= frames; i += kWidth) {
      const Floats samples = V::load(source + i);
      highest = V::max(highest, V::max(samples, V::subtract(V::splat(0), samples)));
    }
    float lanes[kWidth];  // NOLINT(*-avoid-c-arrays)
    V::store(lanes, highest);
    float result = 0;
    const auto consider = [&result](float value) { result = value > result ? value : result; };
    for (const float lane : lanes) consider(lane);
    for (; i < frames; ++i) consider(source[i] < 0 ? -source[i] : source[i]);
    return result;
  }
};

}  // namespace segue
