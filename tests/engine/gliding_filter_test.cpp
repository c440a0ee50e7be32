#include "segue/dsp/gliding_filter.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "segue/base/random.hpp"
#include "support/measure.hpp"
#include "support/signals.hpp"

namespace segue::test {
namespace {

using Kind = GlidingFilter::Kind;
using enum GlidingFilter::Kind;
constexpr float kOff = GlidingFilter::kOff;

/// A target, and the frames that pass before the next.
struct Move {
  float hertz;
  Frames glideFrames;
  Frames frames;
};

Signal stereoOf(Signal signal) {
  signal.right = signal.left;
  return signal;
}

Signal noiseSignal(Frames frames, int rate) {
  Random random(1, "noise");
  const Shape shape = [&](Frames) { return random.between(-0.5F, 0.5F); };
  return signalOf(frames, rate, shape, shape);
}

/// The moves repeat until the signal ends.
Signal filtered(Kind kind, Signal signal, const std::vector<Move>& moves, std::size_t block = 256) {
  GlidingFilter filter(kind, signal.rate);
  for (std::size_t done = 0, move = 0; done < signal.left.size(); move = (move + 1) % moves.size()) {
    filter.aimAt(moves[move].hertz, OutputFrames(moves[move].glideFrames));
    const std::size_t end = std::min(done + static_cast<std::size_t>(moves[move].frames), signal.left.size());
    for (; done < end; done = std::min(done + block, end)) {
      filter.process(&signal.left[done], &signal.right[done], std::min(block, end - done));
    }
  }
  return signal;
}

double gainDb(Kind kind, int rate, float cutoffHertz, double hertz) {
  const Signal out = filtered(kind, stereoOf(tone(hertz, 0.5, rate, rate)), {{cutoffHertz, 0, rate}});
  return 20 * std::log10(fitTone(Samples(out.right).last(out.right.size() / 4), hertz / rate).amplitude / 0.5);
}

/// The peak of the third difference, which all but removes a low tone and leaves any step or corner in it.
double roughness(std::vector<float> samples) {
  for (int round = 0; round < 3; ++round) {
    for (std::size_t i = 0; i + 1 < samples.size(); ++i) samples[i] = samples[i + 1] - samples[i];
    samples.pop_back();
  }
  return peakOf(samples);
}

TEST_CASE("at any rate, a filter is 3 dB down at its frequency") {
  for (const Kind kind : {lowPass, highPass}) {
    for (const int rate : {6000, 44100, 192000}) {
      for (const float hertz : {20.0F, 800.0F, 0.45F * static_cast<float>(rate)}) {
        CAPTURE(rate);
        CAPTURE(hertz);
        CHECK(std::abs(gainDb(kind, rate, hertz, hertz) + 3.01) < 0.02);
      }
    }
  }
}

TEST_CASE("a filter falls by 12 dB an octave, and leaves the other side level") {
  CHECK(std::abs(gainDb(lowPass, 48000, 200, 800) + 24.1) < 0.1);
  CHECK(std::abs(gainDb(lowPass, 48000, 200, 1600) + 36.1) < 0.1);
  CHECK(std::abs(gainDb(lowPass, 48000, 200, 50)) < 0.03);
  CHECK(std::abs(gainDb(highPass, 48000, 800, 200) + 24.1) < 0.1);
  CHECK(std::abs(gainDb(highPass, 48000, 800, 100) + 36.1) < 0.1);
  CHECK(std::abs(gainDb(highPass, 48000, 800, 3200)) < 0.03);
}

TEST_CASE("at half the rate and past it, a low-pass passes everything and a high-pass next to nothing") {
  const Signal input = noiseSignal(4000, 8000);
  for (const float hertz : {4000.0F, 20000.0F, HUGE_VALF}) {
    CHECK(filtered(lowPass, input, {{hertz, 100, 4000}}).left == input.left);
    CHECK(gainDb(highPass, 8000, hertz, 1000) < -50);
  }
}

TEST_CASE("a filter glides in octaves, and is not disturbed by being given its target again") {
  GlidingFilter filter(lowPass, 48000);
  filter.aimAt(6400, OutputFrames(5000));
  filter.settle();
  Signal signal = noiseSignal(1000, 48000);
  for (const float hertz : {3200.0F, 1600.0F, 800.0F, 400.0F, 400.0F}) {
    filter.aimAt(400, OutputFrames(4000));
    filter.process(signal.left.data(), signal.right.data(), 1000);
    CHECK(filter.hertz() == doctest::Approx(hertz));
  }
}

TEST_CASE("a filter comes, moves and goes with no click or zipper noise, however fast") {
  const Signal hum = stereoOf(tone(97, 0.5, 48000));
  for (const Kind kind : {lowPass, highPass}) {
    for (const Frames glideFrames : {0, 1, 2000}) {
      for (const Frames frames : {7, 211, 3001}) {
        CAPTURE(kind);
        CAPTURE(glideFrames);
        CAPTURE(frames);
        std::vector<Move> moves{{kOff, 0, 100}};
        for (const float hertz : {30.0F, kOff, 20000.0F, 100.0F, 5000.0F, 20.0F, 30000.0F, kOff}) {
          moves.push_back({hertz, glideFrames, frames});
        }
        // A step of one part in 500 of the tone would be as rough as this.
        CHECK(roughness(filtered(kind, hum, moves).left) < 0.002);
      }
    }
  }
}

TEST_CASE("at any rate, a filter stays stable while it is thrown about") {
  Random random(2, "moves");
  std::vector<Move> moves(500);
  for (Move& move : moves) {
    move = {std::exp2(random.between(-2, 18)), static_cast<Frames>(random.below(300)),
            static_cast<Frames>(1 + random.below(400))};
  }
  for (const Kind kind : {lowPass, highPass}) {
    for (const int rate : {6000, 8000, 48000, 192000}) {
      CAPTURE(kind);
      CAPTURE(rate);
      CHECK(peakOf(filtered(kind, noiseSignal(100000, rate), moves).left) < 1.25);
    }
  }
}

TEST_CASE("a filter leaves the samples untouched before it is used, and from the frame on which it has gone") {
  const Signal input = noiseSignal(9000, 48000);
  for (const Kind kind : {lowPass, highPass}) {
    const Signal out = filtered(kind, input, {{kOff, 0, 1000}, {500, 1000, 3000}, {kOff, 2000, 5000}});
    std::vector<std::size_t> changed;
    for (std::size_t i = 0; i < input.left.size(); ++i) {
      if (out.left[i] != input.left[i] || out.right[i] != input.right[i]) changed.push_back(i);
    }
    // The first and last changes of a fade may be too small for a float.
    CHECK((changed.front() >= 1000 && changed.front() < 1010));
    CHECK((changed.back() < 6000 && changed.back() >= 5990));
  }
}

TEST_CASE("a filter's samples do not depend on the size of blocks, and its sides are apart") {
  Signal input = noiseSignal(9000, 48000);
  std::fill(input.left.begin() + 2000, input.left.begin() + 6000, 0.0F);
  std::ranges::fill(input.right, 0.0F);
  const std::vector<Move> moves{{900, 700, 1001}, {kOff, 600, 777}, {3000, 0, 2503}};
  for (const Kind kind : {lowPass, highPass}) {
    const Signal expected = filtered(kind, input, moves);
    CHECK(peakOf(expected.right) == 0);
    for (const std::size_t block : {1U, 37U, 4096U}) CHECK(filtered(kind, input, moves, block).left == expected.left);
  }
}

TEST_CASE("a filter's tail ends in exact silence, with no denormal number on the way") {
  for (const Kind kind : {lowPass, highPass}) {
    for (const float hertz : {50.0F, 12000.0F}) {
      GlidingFilter filter(kind, 48000);
      filter.aimAt(hertz, OutputFrames());
      filter.settle();
      Signal click = stereoOf(signalOf(24000, 48000, [](Frames frame) { return frame == 0 ? 1 : 0; }));
      filter.process(click.left.data(), click.right.data(), 10);
      CHECK(filter.isRinging());
      filter.process(&click.left[10], &click.right[10], 23990);
      CHECK_FALSE(filter.isRinging());
      CHECK(click.left.back() == 0);
      CHECK(std::ranges::none_of(click.left, [](float sample) { return std::fpclassify(sample) == FP_SUBNORMAL; }));
    }
  }
}

}  // namespace
}  // namespace segue::test
