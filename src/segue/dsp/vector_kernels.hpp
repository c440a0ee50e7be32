// The kernels, written once for any vector type. `V` gives Floats, kWidth, load, store, splat, add, subtract, multiply,
// multiplyAdd, max, storeInTurn (the lanes of two vectors, one from each), and sums (the sum of each of kWidth
// vectors).
//
// Nothing here calls a floating-point function of the standard library: the linker could give a copy that was compiled
// for AVX2 to code that runs without it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "segue/dsp/kernels.hpp"

namespace segue {

template <typename V, std::size_t kWidth = V::kWidth>
class VectorKernels {
 public:
  static constexpr Kernels named(const char* name) {
    return {name, findHalfway, interleave, resampleDoubled, resample, resampleMono, halve, addScaled, addProduct, peak};
  }

 private:
  using Floats = typename V::Floats;
  template <std::size_t kValue>
  using Constant = std::integral_constant<std::size_t, kValue>;
  static constexpr float kCounting[kBatchFrames] = {0, 1, 2, 3, 4, 5, 6, 7};  // NOLINT(*-avoid-c-arrays)

  /// Calls `each` with every index below `kCount`, unrolled whatever the optimiser's settings.
  template <std::size_t kCount, typename Each>
  static void unrolled(Each each) {
    [&]<std::size_t... kIndex>(std::index_sequence<kIndex...>) { (each(Constant<kIndex>()), ...); }
    (std::make_index_sequence<kCount>());
  }

  // Each output frame is a dot product. Taking kWidth of them together shares the cost of adding across lanes.
  static void resampleDoubled(const SincTable& table, const float* source, FixedFrames place, FixedFrames step,
                              float* out, std::size_t frames) {
    const float* rows = table.rows();
    source -= table.framesBefore();
    for (std::size_t i = 0; i < frames; i += kWidth) {
      Floats products[kWidth];  // NOLINT(*-avoid-c-arrays)
      unrolled<kWidth>([&](std::size_t lane) {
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

  static void resampleMono(const SincTable& table, const float* source, FixedFrames place, FixedFrames step, float* out,
                           std::size_t frames) {
    // The shortest filters are the most used, and a loop over their taps would cost as much as the taps do.
    const auto taps = static_cast<std::size_t>(table.taps());
    if (taps == 8) return resampleMonoWith(Constant<8>(), table, source, place, step, out, frames);
    if (taps == 16) return resampleMonoWith(Constant<16>(), table, source, place, step, out, frames);
    if (taps == 24) return resampleMonoWith(Constant<24>(), table, source, place, step, out, frames);
    resampleMonoWith(taps, table, source, place, step, out, frames);
  }

  template <typename Count>
  static void resampleMonoWith(Count taps, const SincTable& table, const float* source, FixedFrames place,
                               FixedFrames step, float* out, std::size_t frames) {
    const int phaseBits = table.phaseBits();
    const float* rows = table.rows();
    source -= table.framesBefore();
    std::uint32_t pastRow[kWidth];  // NOLINT(*-avoid-c-arrays)
    unrolled<kWidth>(
        [&](std::size_t lane) { pastRow[lane] = static_cast<std::uint32_t>((place + lane * step) << phaseBits); });
    const auto pastRowStep = static_cast<std::uint32_t>(kWidth * step << phaseBits);
    for (std::size_t i = 0; i < frames; i += kWidth) {
      float blends[kWidth];  // NOLINT(*-avoid-c-arrays)
      for (std::size_t lane = 0; lane < kWidth; ++lane) {
        blends[lane] = static_cast<float>(static_cast<std::int32_t>(pastRow[lane] >> 8)) * 0x1p-24F;
        pastRow[lane] += pastRowStep;
      }
      Floats products[kWidth];  // NOLINT(*-avoid-c-arrays)
      unrolled<kWidth>([&](std::size_t lane) {
        const float* samples = source + (place >> kFractionBits);
        const float* row = rows + (static_cast<std::uint32_t>(place) >> (kFractionBits - phaseBits)) * taps;
        Floats before = V::multiply(V::load(samples), V::load(row));
        Floats after = V::multiply(V::load(samples), V::load(row + taps));
        for (std::size_t tap = kWidth; tap < taps; tap += kWidth) {
          const Floats values = V::load(samples + tap);
          before = V::multiplyAdd(values, V::load(row + tap), before);
          after = V::multiplyAdd(values, V::load(row + taps + tap), after);
        }
        products[lane] = V::multiplyAdd(V::subtract(after, before), V::splat(blends[lane]), before);
        place += step;
      });
      V::store(out + i, V::sums(products));
    }
  }

  static void findHalfway(const float* weights, const float* source, float* out, std::size_t frames) {
    constexpr std::size_t kTaps = DoublingFilter::kTapsOnEachSide;
    weighPairs<kTaps>(weights, source + 1 - kTaps, source + 1, out, frames);
  }

  static void interleave(const float* first, const float* second, float* out, std::size_t frames) {
    for (std::size_t i = 0; i < frames; i += kWidth)
      V::storeInTurn(out + 2 * i, V::load(first + i), V::load(second + i));
  }

  static void halve(const float* weights, const float* early, const float* late, float* out, std::size_t frames) {
    weighPairs<HalvingFilter::kTaps>(weights, early, late, out, frames);
  }

  /// A symmetrical filter: `out[i]` is the sum of `weights[tap] * (early[i + tap] + late[i + kTaps - 1 - tap])`.
  template <std::size_t kTaps>
  static void weighPairs(const float* weights, const float* early, const float* late, float* out, std::size_t frames) {
    constexpr std::size_t kPasses = 8;
    constexpr std::size_t kTapsInPass = kTaps / kPasses;
    static_assert(kTaps % kPasses == 0 && kPasses % kWidth == 0);
    for (std::size_t i = 0; i < frames; i += kWidth) V::store(out + i, V::splat(0));
    for (std::size_t pass = 0; pass < kPasses; ++pass) {
      const std::size_t first = pass / kWidth * kWidth * kTapsInPass + pass % kWidth;
      const std::size_t last = first + (kTapsInPass - 1) * kWidth;
      addPairsOfPass<kTapsInPass>(weights + first, early + first, late + kTaps - 1 - last, out, frames);
    }
  }

  // Loads are what limits a long filter. Taps that lie a vector apart use the same vectors of samples one after
  // another, so each is loaded once and stays in a ring of registers.
  template <std::size_t kTaps>
  static void addPairsOfPass(const float* weights, const float* early, const float* late, float* sums,
                             std::size_t frames) {
    Floats factors[kTaps];    // NOLINT(*-avoid-c-arrays)
    Floats earlyRing[kTaps];  // NOLINT(*-avoid-c-arrays)
    Floats lateRing[kTaps];   // NOLINT(*-avoid-c-arrays)
    unrolled<kTaps>([&](auto tap) { factors[tap] = V::splat(weights[tap * kWidth]); });
    unrolled<kTaps - 1>([&](auto slot) {
      earlyRing[slot] = V::load(early + slot * kWidth);
      lateRing[slot] = V::load(late + slot * kWidth);
    });
    for (std::size_t first = 0; first < frames; first += kTaps * kWidth) {
      unrolled<kTaps>([&](auto turn) {
        const std::size_t i = first + turn * kWidth;
        if (i >= frames) return;
        earlyRing[(turn + kTaps - 1) % kTaps] = V::load(early + i + (kTaps - 1) * kWidth);
        lateRing[(turn + kTaps - 1) % kTaps] = V::load(late + i + (kTaps - 1) * kWidth);
        Floats sum = V::load(sums + i);
        unrolled<kTaps>([&](auto tap) {
          const Floats pair = V::add(earlyRing[(turn + tap) % kTaps], lateRing[(turn + kTaps - 1 - tap) % kTaps]);
          sum = V::multiplyAdd(pair, factors[tap], sum);
        });
        V::store(sums + i, sum);
      });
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
