// The reverb, judged by its answer to a click.
#include "segue/dsp/reverb.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <complex>
#include <numbers>
#include <numeric>
#include <vector>

#include "segue/base/random.hpp"
#include "support/measure.hpp"
#include "support/signals.hpp"

namespace segue::test {
namespace {

using Spectrum = std::vector<std::complex<double>>;

/// `send` is mono.
Signal wetOf(Reverb& reverb, const Signal& send, std::size_t block = 256) {
  const std::size_t frames = send.left.size();
  Signal wet{send.rate, std::vector<float>(frames), std::vector<float>(frames)};
  for (std::size_t i = 0; i < frames; i += block) {
    reverb.process(&send.left[i], &send.left[i], &wet.left[i], &wet.right[i], std::min(block, frames - i));
  }
  return wet;
}

Signal click(double seconds, int rate) {
  return signalOf(framesIn(1000 * seconds, rate), rate, [](Frames frame) { return frame == 0 ? 1 : 0; });
}

Signal answerToClick(int rate, float seconds = Reverb::kDefaultSeconds) {
  Reverb reverb(rate);
  reverb.setSeconds(seconds);
  return wetOf(reverb, click(seconds + 0.1, rate));
}

double energyOf(Samples samples) { return std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0); }

/// The size is a power of two.
Spectrum transformed(const Spectrum& values) {
  const std::size_t half = values.size() / 2;
  if (half == 0) return values;
  Spectrum even(half);
  Spectrum odd(half);
  for (std::size_t i = 0; i < values.size(); ++i) (i % 2 == 0 ? even : odd)[i / 2] = values[i];
  even = transformed(even);
  odd = transformed(odd);
  Spectrum result(values.size());
  for (std::size_t i = 0; i < half; ++i) {
    const auto turned =
        odd[i] * std::polar(1.0, -std::numbers::pi * static_cast<double>(i) / static_cast<double>(half));
    result[i] = even[i] + turned;
    result[i + half] = even[i] - turned;
  }
  return result;
}

Spectrum spectrumOf(Samples samples) {
  Spectrum values(samples.begin(), samples.end());
  values.resize(std::bit_ceil(samples.size()));
  return transformed(values);
}

/// The power of each line of the spectrum between two frequencies.
std::vector<double> powersOf(const Spectrum& spectrum, int rate, double lowHertz, double highHertz) {
  const double linesPerHertz = static_cast<double>(spectrum.size()) / rate;
  std::vector<double> powers;
  for (auto i = std::lround(lowHertz * linesPerHertz); i < std::lround(highHertz * linesPerHertz); ++i) {
    powers.push_back(std::norm(spectrum[static_cast<std::size_t>(i)]));
  }
  return powers;
}

double meanOf(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double decibels(double powerRatio) { return 10 * std::log10(powerRatio); }

/// The time to fall 60 dB in a band, from the power in two stretches that are half of `seconds` apart.
double secondsToFall(Samples samples, int rate, double seconds, double lowHertz, double highHertz) {
  const auto frames = static_cast<std::size_t>(seconds * rate / 4);
  const auto powerAt = [&](std::size_t start) {
    return meanOf(powersOf(spectrumOf(samples.subspan(start, frames)), rate, lowHertz, highHertz));
  };
  return seconds / 2 * 60 / decibels(powerAt(frames) / powerAt(3 * frames));
}

/// The most that two signals are alike when one is shifted by `leastShift` frames or more, from 0 to 1.
double likeness(Samples first, Samples second, std::size_t leastShift) {
  Spectrum product = spectrumOf(first);
  const Spectrum other = spectrumOf(second);
  for (std::size_t i = 0; i < product.size(); ++i) product[i] *= std::conj(other[i]);
  const Spectrum byShift = transformed(product);
  double most = 0;
  for (std::size_t i = leastShift; i < byShift.size() - leastShift; ++i) most = std::max(most, std::abs(byShift[i]));
  return most / static_cast<double>(byShift.size()) / std::sqrt(energyOf(first) * energyOf(second));
}

TEST_CASE("at any rate, the reverb falls 60 dB in its time") {
  for (const int rate : {6000, 44100, 192000}) {
    for (const float seconds : {0.4F, 1.8F, 5.0F}) {
      if (rate == 192000 && seconds > 2) continue;
      CAPTURE(rate);
      CAPTURE(seconds);
      const double measured = secondsToFall(answerToClick(rate, seconds).left, rate, seconds, 100, 2000);
      CHECK(std::abs(measured / seconds - 1) < 0.06);
    }
  }
}

TEST_CASE("the reverb's treble falls sooner") {
  const double seconds = secondsToFall(answerToClick(48000).left, 48000, 1.8, 7500, 8500);
  CHECK(seconds == doctest::Approx(1.2).epsilon(0.05));
}

TEST_CASE("the reverb is as dense as noise from its first 50 ms on, and falls evenly") {
  for (const int rate : {6000, 48000, 192000}) {
    const Signal answer = answerToClick(rate);
    const auto frames = static_cast<std::size_t>(rate / 20);
    double lastEnergy = 0;
    for (std::size_t start = 0; start < 30 * frames; start += frames) {
      CAPTURE(rate);
      CAPTURE(start);
      const Samples part = Samples(answer.left).subspan(start, frames);
      const double energy = energyOf(part);
      const double rms = std::sqrt(energy / static_cast<double>(frames));
      const auto beyond = std::ranges::count_if(part, [&](float sample) { return std::abs(sample) > rms; });
      // Of Gaussian noise, 31.7% lies beyond its RMS. Of echoes that can be told apart, far less does.
      CHECK(static_cast<double>(beyond) / static_cast<double>(frames) > 0.8 * 0.317);
      if (start > 0) CHECK(std::abs(decibels(energy / lastEnergy) + 60 / 1.8 / 20) < 2.5);
      lastEnergy = energy;
    }
  }
}

TEST_CASE("the reverb has no flutter, and is different in the two ears") {
  for (const int rate : {6000, 48000}) {
    CAPTURE(rate);
    const Signal answer = answerToClick(rate);
    CHECK(likeness(answer.left, answer.left, static_cast<std::size_t>(rate / 1000)) < 0.15);
    CHECK(likeness(answer.right, answer.right, static_cast<std::size_t>(rate / 1000)) < 0.15);
    CHECK(likeness(answer.left, answer.right, 0) < 0.15);
    CHECK(std::abs(decibels(energyOf(answer.left) / energyOf(answer.right))) < 0.5);
  }
}

TEST_CASE("the reverb's spectrum is level, and no tone rings in its tail") {
  const Signal answer = answerToClick(48000);
  for (const Samples side : {Samples(answer.left), Samples(answer.right)}) {
    const Spectrum whole = spectrumOf(side);
    for (const double hertz : {125, 250, 500, 1000, 2000}) {
      CAPTURE(hertz);
      CHECK(std::abs(decibels(meanOf(powersOf(whole, 48000, hertz, 2 * hertz)))) < 2);
    }
    // Among as many lines of noise, the highest is about 10 dB over the mean.
    const std::vector<double> tail = powersOf(spectrumOf(side.subspan(48000)), 48000, 50, 3000);
    CHECK(decibels(std::ranges::max(tail) / meanOf(tail)) < 13);
  }
}

TEST_CASE("the reverb is as loud whatever its time") {
  for (const float seconds : {0.1F, 1.0F, 10.0F}) {
    CAPTURE(seconds);
    CHECK(std::abs(decibels(energyOf(answerToClick(8000, seconds).left))) < 1);
  }
}

TEST_CASE("the reverb's time changes while it rings, with no click") {
  Reverb reverb(48000);
  const Signal swell = signalOf(24000, 48000, [](Frames frame) {
    const double turn = std::numbers::pi * static_cast<double>(frame) / 24000;
    return 0.5 * std::sin(100 * turn) * std::pow(std::sin(turn), 2);
  });
  wetOf(reverb, swell);
  reverb.setSeconds(0.5F);
  const Signal tail = wetOf(reverb, constant(0, 48000));
  double corner = 0;
  for (std::size_t i = 2; i < tail.left.size(); ++i) {
    corner = std::max<double>(corner, std::abs(tail.left[i] - 2 * tail.left[i - 1] + tail.left[i - 2]));
  }
  CHECK(corner < 0.003 * peakOf(tail.left));
  const Signal answer = wetOf(reverb, click(0.5, 48000));
  CHECK(std::abs(secondsToFall(answer.left, 48000, 0.5, 500, 2000) - 0.5) < 0.03);
}

TEST_CASE("a time that makes no sense is the nearest that does") {
  for (const float seconds : {0.0F, -1.0F, std::nanf(""), HUGE_VALF}) {
    Reverb reverb(8000);
    reverb.setSeconds(seconds);
    Reverb nearest(8000);
    nearest.setSeconds(seconds > 1 ? Reverb::kLongestSeconds : Reverb::kShortestSeconds);
    CHECK(wetOf(reverb, click(0.5, 8000)).left == wetOf(nearest, click(0.5, 8000)).left);
  }
}

TEST_CASE("once its tail has died or is cleared, the reverb is idle, exactly silent, and as new") {
  Reverb reverb(8000);
  CHECK(reverb.isIdle());
  const Signal first = wetOf(reverb, click(5, 8000));
  CHECK(reverb.isIdle());
  const auto lastSound = std::ranges::find_if(first.left.rbegin(), first.left.rend(), [](float x) { return x != 0; });
  CHECK(std::abs(*lastSound) < 1e-7);
  CHECK(first.left.rend() - lastSound > 2 * 8000);
  CHECK(std::ranges::none_of(first.left, [](float sample) { return std::fpclassify(sample) == FP_SUBNORMAL; }));

  wetOf(reverb, click(0.301, 8000));
  CHECK_FALSE(reverb.isIdle());
  reverb.clear();
  CHECK(peakOf(wetOf(reverb, constant(1e-39F, 1000, 8000)).left) == 0);
  CHECK(reverb.isIdle());
  CHECK(wetOf(reverb, click(5, 8000)).left == first.left);
}

TEST_CASE("the reverb adds to what is there, which may be its own send") {
  Signal both = click(0.2, 8000);
  both.right = both.left;
  Reverb(8000).process(both.left.data(), both.right.data(), both.left.data(), both.right.data(), both.left.size());
  Reverb reverb(8000);
  Signal expected = wetOf(reverb, click(0.2, 8000));
  expected.right[0] += 1;
  CHECK(both.right == expected.right);
}

TEST_CASE("the reverb's samples do not depend on the size of blocks, as it wakes, changes its time and falls idle") {
  Random random(1, "noise");
  const Signal bursts =
      signalOf(60001, 22050, [&](Frames frame) { return frame % 29989 > 28000 ? random.between(-0.5F, 0.5F) : 0; });
  const auto render = [&](std::size_t block) {
    Reverb reverb(22050);
    wetOf(reverb, bursts, block);
    reverb.setSeconds(0.2F);
    return wetOf(reverb, bursts, block).right;
  };
  const std::vector<float> expected = render(256);
  CHECK(expected[27000] == 0);
  for (const std::size_t block : {1U, 37U, 4096U}) CHECK(render(block) == expected);
}

}  // namespace
}  // namespace segue::test
