#pragma once

#include <SDL.h>
#include <SDL_mixer.h>

#include <cstddef>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include "native/harness.hpp"

namespace segue::test::native {

/// A game whose sound device is SDL's disk driver, which writes what would be heard to a file.
struct SdlGame : Game {
  /// The probe is a track with this tone on the left. The right rises steadily, so it tells the place.
  static constexpr double kProbeHz = 1000;
  static constexpr double kProbeRisePerSecond = 0.01;

  SdlGame();
  ~SdlGame();

  /// These apply to the next device that is opened.
  void recordTo(std::string_view name) const;
  static void setDeviceRate(int sampleRate);

  void playProbe();

  /// Interleaved, and whole frames of stereo.
  template <typename Sample = float>
  [[nodiscard]] std::vector<Sample> recording(std::string_view name = "out.raw") const {
    return samplesIn<Sample>(files.read(name));
  }

  template <typename Sample = float>
  static std::vector<Sample> samplesIn(const std::string& bytes) {
    std::vector<Sample> samples(bytes.size() / (2 * sizeof(Sample)) * 2);
    if (!samples.empty()) std::memcpy(samples.data(), bytes.data(), samples.size() * sizeof(Sample));
    return samples;
  }

  /// Whether the recording comes to end with this sample.
  template <typename Sample>
  bool hears(Sample level, std::string_view name = "out.raw") {
    return runUntil([&] {
      const std::vector<Sample> samples = recording<Sample>(name);
      return !samples.empty() && samples.back() == level;
    });
  }

  /// Waits until the recording has the probe for half a second.
  std::vector<float> recordProbe(std::string_view name, int sampleRate);
};

/// From the first frame that is not silent to the last.
std::vector<float> withoutSilence(std::vector<float> stereo);

/// Checks that `after`, at another rate, takes up the probe where `before` left it, and at its pitch.
void checkProbeCarriesOn(const std::vector<float>& before, const std::vector<float>& after, int rateAfter);

}  // namespace segue::test::native
