// The quality of rate conversion and of pitch, measured on what the service renders.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "support/rig.hpp"

namespace segue::test {
namespace {

constexpr double kAmplitude = 0.5;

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

TEST_CASE("a pitched effect has a SINAD of 85 dB at 1 kHz and 76 dB at 10 kHz") {
  const auto sinadDb = [](double hertz, float pitch) {
    return -fitTone(renderTone(As::effect, hertz, 48000, 48000, pitch), hertz * pitch / 48000).residueDb;
  };
  for (const float pitch : {0.125F, 0.9F, 1.07F, 1.6F}) {
    CAPTURE(pitch);
    CHECK(sinadDb(1000, pitch) >= 85);
    CHECK(sinadDb(10000, pitch) >= 76);
  }
}

TEST_CASE("a pitched loop is as clean across its seam") {
  Rig rig(R"("sounds": {"hum": {"file": "hum.wav", "loop": true}})", {{"hum.wav", wavOf(tone(1000, kAmplitude, 96))}},
          {.rate = 48000});
  rig.audio.playSound("hum", {.pitch = 1.07F});
  rig.run(24000);
  CHECK(fitTone(rig.left(100), 1000 * double{1.07F} / 48000).residueDb < -85);
}

}  // namespace
}  // namespace segue::test
