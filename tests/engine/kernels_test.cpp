// Each vector kernel against the plain scalar one.
#include "segue/dsp/kernels.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <functional>
#include <string>
#include <vector>

#include "segue/base/random.hpp"
#include "segue/dsp/scalar_kernels.hpp"

namespace segue::test {
namespace {

using Buffer = std::vector<float>;

Buffer noise(std::uint64_t seed) {
  Random random(seed, "noise");
  Buffer samples(4096);
  for (float& sample : samples) sample = random.between(-1, 1);
  return samples;
}

/// `run` gives the samples that a set of kernels makes of so many frames.
void checkAgainstScalar(const std::function<Buffer(const Kernels&, std::size_t frames)>& run) {
  for (const Kernels* kernels : availableKernels()) {
    for (const std::size_t frames : {1U, 3U, 8U, 13U, 45U, 256U}) {
      CAPTURE(std::string(kernels->name));
      CAPTURE(frames);
      const Buffer expected = run(kScalarKernels, frames);
      const Buffer actual = run(*kernels, frames);
      float error = 0;
      for (std::size_t i = 0; i < frames; ++i) error = std::max(error, std::abs(actual[i] - expected[i]));
      CHECK(error < 2e-6);
    }
  }
}

TEST_CASE("a vector instruction set is in use") { CHECK(&fastestKernels() != &kScalarKernels); }

TEST_CASE("the short resampling kernel equals the scalar one") {
  const SincTable table = SincTable::forDoubled();
  const Buffer source = noise(1);
  for (const double speed : {0.25, 1.8, 2.14, 2.5}) {
    checkAgainstScalar([&](const Kernels& kernels, std::size_t frames) {
      Buffer out(frames + kBatchFrames);
      kernels.resampleDoubled(table, &source[101], 0xFFFFFFF0, stepBetween(speed, 1), out.data(), frames);
      return out;
    });
  }
}

TEST_CASE("the doubling kernels equal the scalar ones") {
  const DoublingFilter filter;
  const Buffer source = noise(8);
  checkAgainstScalar([&](const Kernels& kernels, std::size_t frames) {
    Buffer out(frames + kBatchFrames);
    kernels.findHalfway(filter.weights(), &source[101], out.data(), frames);
    return out;
  });
  checkAgainstScalar([&](const Kernels& kernels, std::size_t frames) {
    Buffer out(2 * (frames + kBatchFrames));
    kernels.interleave(&source[1], &source[1002], out.data(), frames);
    return out;
  });
}

TEST_CASE("the kernels for fast voices equal the scalar ones") {
  const Buffer source = noise(7);
  for (const double speed : {1.4, 2.8, 4.5, 7.7}) {
    const SincTable table = SincTable::forTwiceTheRate(stepBetween(speed, 1));
    checkAgainstScalar([&](const Kernels& kernels, std::size_t frames) {
      Buffer out(frames + kBatchFrames);
      kernels.resampleMono(table, &source[301], 12345, stepBetween(speed, 1), out.data(), frames);
      return out;
    });
  }
  const HalvingFilter::Weights weights = HalvingFilter(1.7, 2).weightsAt(1.9);
  checkAgainstScalar([&](const Kernels& kernels, std::size_t frames) {
    Buffer out(frames + kBatchFrames);
    kernels.halve(weights.data(), &source[1], &source[1002], out.data(), frames);
    return out;
  });
}

TEST_CASE("the long resampling kernel equals the scalar one, in both channels") {
  const Buffer left = noise(2);
  const Buffer right = noise(3);
  for (const double speed : {0.17, 0.91875, 1.088, 4.0}) {
    const SincTable table = SincTable::forMusic(stepBetween(speed, 1));
    for (const bool takesLeft : {true, false}) {
      checkAgainstScalar([&](const Kernels& kernels, std::size_t frames) {
        Buffer outLeft(frames + kBatchFrames);
        Buffer outRight(frames + kBatchFrames);
        kernels.resample(table, &left[301], &right[301], 12345, stepBetween(speed, 1), outLeft.data(), outRight.data(),
                         frames);
        return takesLeft ? outLeft : outRight;
      });
    }
  }
}

TEST_CASE("the mixing kernels equal the scalar ones") {
  const Buffer source = noise(4);
  const Buffer gains = noise(5);
  for (const float framesLeft : {0.0F, 5.0F, 100.0F, 1000.0F}) {
    checkAgainstScalar([&](const Kernels& kernels, std::size_t frames) {
      Buffer sum = noise(6);
      kernels.addScaled(&source[1], {0.25F, 0.0007F, framesLeft}, sum.data(), frames);
      return sum;
    });
  }
  checkAgainstScalar([&](const Kernels& kernels, std::size_t frames) {
    Buffer sum = noise(6);
    kernels.addProduct(&source[1], gains.data(), sum.data(), frames);
    return sum;
  });
  checkAgainstScalar([&](const Kernels& kernels, std::size_t frames) {
    Buffer peaks(frames);
    for (std::size_t first = 0; first < frames; ++first) peaks[first] = kernels.peak(&source[first], frames);
    return peaks;
  });
}

}  // namespace
}  // namespace segue::test
