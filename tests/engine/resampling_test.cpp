// The quality of rate conversion and of pitch, measured on what the service renders.
#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <vector>

#include "support/rig.hpp"

namespace segue::test {
namespace {

constexpr double kAmplitude = 0.5;

/// For a file at the output's rate, these lie on both sides of each change in how it is read, and of some filters.
constexpr std::array kPitches{0.125F, 0.9F,  1.07F, 1.249F, 1.251F, 1.6F,  1.68F, 1.69F, 2.0F,
                              2.8F,   3.36F, 4.0F,  4.01F,  4.76F,  5.65F, 6.7F,  8.0F};

enum class As : std::uint8_t { music, effect };

/// The middle of a tone that lasts a fifth of a second.
std::vector<float> renderTone(As role, double hertz, int fileRate, int outputRate, float pitch = 1) {
  const auto frames = static_cast<Frames>(static_cast<float>(fileRate) * pitch / 5);
  Rig rig(R"("tracks": {"it": "tone.wav"}, "sounds": {"it": "tone.wav"})",
          {{"tone.wav", wavOf(tone(hertz, kAmplitude, frames, fileRate))}}, {.rate = outputRate});
  if (role == As::music) {
    rig.audio.playMusic("it");
  } else {
    rig.audio.playSound("it", {.pitch = pitch});
  }
  rig.run(outputRate / 5);
  const Samples middle = rig.left(outputRate / 20, outputRate * 3 / 20);
  return {middle.begin(), middle.end()};
}

TEST_CASE("from any rate, a tone keeps its level and all else is at least 70 dB down") {
  for (const As role : {As::music, As::effect}) {
    for (const int outputRate : {44100, 48000}) {
      for (const int fileRate : {6000, 8000, 22050, 44100, 48000, 96000, 192000}) {
        for (const double share : {0.05, 0.3, 0.42}) {
          const double hertz = share * std::min(fileRate, outputRate);
          CAPTURE(role);
          CAPTURE(fileRate);
          CAPTURE(outputRate);
          CAPTURE(hertz);
          const ToneFit fit = fitTone(renderTone(role, hertz, fileRate, outputRate), hertz / outputRate);
          CHECK(fit.residueDb < -70);
          if (role == As::music || share < 0.4) CHECK(std::abs(20 * std::log10(fit.amplitude / kAmplitude)) < 0.1);
        }
      }
    }
  }
}

TEST_CASE("what the output cannot hold is filtered out, not folded back") {
  const double limit = kAmplitude * std::pow(10, -70 / 20.0);
  CHECK(peakOf(renderTone(As::music, 27000, 96000, 48000)) < limit);
  CHECK(peakOf(renderTone(As::effect, 27000, 96000, 48000)) < limit);
  CHECK(peakOf(renderTone(As::effect, 15000, 48000, 48000, 2)) < limit);
  CHECK(peakOf(renderTone(As::effect, 9000, 192000, 48000, 8)) < limit);
}

TEST_CASE("whatever a high pitch pushes past the output's range is 70 dB down") {
  for (const float pitch : kPitches) {
    if (pitch < 1.25F) continue;
    // The filter's edge ends here. What lies within it folds back to above 22 kHz.
    const double lowestHertz = 25800 / pitch;
    for (int index = 0; index <= 12; ++index) {
      const double hertz = std::lerp(lowestHertz, 23500, index * index / 144.0);
      CAPTURE(pitch);
      CAPTURE(hertz);
      const std::vector<float> samples = renderTone(As::effect, hertz, 48000, 48000, pitch);
      const double power = std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
      CHECK(10 * std::log10(power / static_cast<double>(samples.size()) / (kAmplitude * kAmplitude / 2)) < -70);
    }
  }
}

TEST_CASE("a pitched effect has a SINAD of 85 dB at 1 kHz and 76 dB at 10 kHz, and keeps its level") {
  for (const float pitch : kPitches) {
    // From some pitch on, 10 kHz in the file is past the output's range. So it is also tried as what comes out.
    for (const double hertz : {1000.0, 10000.0, 1000.0 / pitch, 10000.0 / pitch}) {
      if (hertz > 10000 || hertz * pitch > 20000) continue;
      CAPTURE(pitch);
      CAPTURE(hertz);
      const ToneFit fit = fitTone(renderTone(As::effect, hertz, 48000, 48000, pitch), hertz * pitch / 48000);
      CHECK(-fit.residueDb >= (hertz <= 1000 ? 85 : 76));
      if (hertz * pitch < 15000) CHECK(std::abs(20 * std::log10(fit.amplitude / kAmplitude)) < 0.02);
    }
  }
}

TEST_CASE("a fast voice keeps the treble that released banks have") {
  struct Case {
    float pitch;
    double outputHertz;
    double gain;
  };
  for (const auto& [pitch, outputHertz, gain] :
       {Case{1.3F, 19000, 0.8668}, Case{1.6F, 22000, 0.2119}, Case{2, 21000, 0.7865}, Case{3.1F, 21500, 0.1776},
        Case{5, 18000, 0.9041}, Case{8, 23000, 0.2499}}) {
    CAPTURE(pitch);
    const std::vector<float> samples = renderTone(As::effect, outputHertz / pitch, 48000, 48000, pitch);
    CHECK(std::abs(fitTone(samples, outputHertz / 48000).amplitude / kAmplitude - gain) < 0.001);
  }
}

TEST_CASE("an effect stays clean at 128 frames of its file to each of the output") {
  const ToneFit fit = fitTone(renderTone(As::effect, 250, 128000, 8000, 8), 2000.0 / 8000);
  CHECK(fit.residueDb < -76);
  CHECK(fit.amplitude == doctest::Approx(kAmplitude).epsilon(0.001));
  CHECK(peakOf(renderTone(As::effect, 540, 128000, 8000, 8)) < kAmplitude * std::pow(10, -70 / 20.0));
}

TEST_CASE("a pitch may glide or leap anywhere, and the wave goes on from where it was") {
  constexpr double kHertz = 500;
  constexpr Frames kFramesAtPitch = 37;
  std::vector<float> pitches{1};
  while (pitches.back() < 7.9F) pitches.push_back(pitches.back() * 1.01F);
  for (const float from : kPitches) pitches.insert(pitches.end(), {from, 1, from, 8, from, 2});

  for (const std::size_t cacheBytes : {Options().soundCacheBytes, std::size_t{0}}) {
    CAPTURE(cacheBytes);
    Rig rig(R"("sounds": {"hum": {"file": "hum.wav", "loop": true}})",
            {{"hum.wav", wavOf(tone(kHertz, kAmplitude, 9600))}}, {.rate = 48000, .soundCacheBytes = cacheBytes});
    const SoundHandle hum = rig.audio.playSound("hum");
    std::vector<double> expected;
    double place = 0;
    for (const float pitch : pitches) {
      hum.setPitch(pitch);
      rig.run(kFramesAtPitch);
      for (Frames frame = 0; frame < kFramesAtPitch; ++frame, place += pitch) {
        expected.push_back(kAmplitude * std::sin(2 * std::numbers::pi * kHertz * place / 48000));
      }
    }
    const Samples samples = rig.left();
    double error = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) error = std::max(error, std::abs(samples[i] - expected[i]));
    CHECK(error < kAmplitude * 0.001);
  }
}

TEST_CASE("at any pitch, an onset is on its exact frame") {
  for (const float pitch : {0.5F, 1.0F, 1.125F, 2.0F, 2.5F, 4.0F, 8.0F}) {
    for (const Frames onset : {0, 400}) {
      CAPTURE(pitch);
      CAPTURE(onset);
      const auto click = [&](Frames frame) {
        return static_cast<float>(frame) == static_cast<float>(onset) * pitch ? 0.5 : 0;
      };
      Rig rig(R"("sounds": {"it": "it.wav"})", {{"it.wav", wavOf(signalOf(4000, kRate, click))}});
      rig.run(100);
      rig.audio.playSound("it", {.pitch = pitch});
      rig.run(600);
      const Samples samples = rig.left();
      CHECK(firstSound(samples) >= 100);
      CHECK(std::ranges::max_element(samples) - samples.begin() == 100 + onset);
      if (onset > 0) CHECK(std::abs(rig.leftAt(99 + onset) - rig.leftAt(101 + onset)) < 5e-4);
    }
  }
}

TEST_CASE("at any pitch, an effect's samples do not depend on the size of blocks") {
  const auto sweep = [](Frames frame) { return 0.4 * std::sin(static_cast<double>(frame * frame) * 3e-4); };
  const Bytes file =
      wavOf(signalOf(5000, kRate, sweep, [&](Frames frame) { return sweep(frame + 7); }), FrameRange{900, 4321});
  for (const std::size_t cacheBytes : {Options().soundCacheBytes, std::size_t{0}}) {
    for (const float pitch : {1.0F, 1.07F, 1.9F, 6.3F}) {
      const auto render = [&](std::size_t block) {
        Rig rig(R"("sounds": {"it": {"file": "it.wav", "loop": true}})", {{"it.wav", file}},
                {.block = block, .soundCacheBytes = cacheBytes});
        rig.audio.playSound("it", {.pitch = pitch});
        rig.run(5000);
        return std::vector<float>(rig.right().begin(), rig.right().end());
      };
      CAPTURE(cacheBytes);
      CAPTURE(pitch);
      const std::vector<float> expected = render(256);
      for (const std::size_t block : {3U, 45U, 1000U}) CHECK(render(block) == expected);
    }
  }
}

TEST_CASE("a pitched loop is as clean across its seam") {
  for (const Frames length : {48, 96, 4800}) {
    for (const float pitch : {1.07F, 2.3F, 7.1F}) {
      CAPTURE(length);
      CAPTURE(pitch);
      Rig rig(R"("sounds": {"hum": {"file": "hum.wav", "loop": true}})",
              {{"hum.wav", wavOf(tone(1000, kAmplitude, length))}}, {.rate = 48000});
      rig.audio.playSound("hum", {.pitch = pitch});
      rig.run(24000);
      CHECK(fitTone(rig.left(100), 1000 * double{pitch} / 48000).residueDb < -85);
    }
  }
}

}  // namespace
}  // namespace segue::test
