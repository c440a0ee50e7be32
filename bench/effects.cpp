#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <numbers>

#include "measure.hpp"
#include "rows.hpp"
#include "voice_mixer.hpp"

namespace segue::bench {
namespace {

constexpr double kTwoPi = 2 * std::numbers::pi;
constexpr std::size_t kCrowdVoices = 128;

/// The power of the best-fitting sine of this frequency, over that of everything else.
double sineToRestRatio(const Samples& samples, double hertz) {
  const auto phasor = [hertz](std::size_t i) {
    return std::polar(1.0, kTwoPi * hertz * static_cast<double>(i) / kRate);
  };
  // Least squares for x = Re(a * phasor): the second sum undoes the overlap of sine and cosine.
  std::complex<double> projection;
  std::complex<double> overlap;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    projection += static_cast<double>(samples[i]) * std::conj(phasor(i));
    overlap += std::conj(phasor(i) * phasor(i));
  }
  const auto count = static_cast<double>(samples.size());
  const auto amplitude =
      2.0 * (count * projection - overlap * std::conj(projection)) / (count * count - std::norm(overlap));

  double sine = 0;
  double rest = 0;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const double fitted = (amplitude * phasor(i)).real();
    sine += fitted * fitted;
    rest += (samples[i] - fitted) * (samples[i] - fitted);
  }
  return sine / rest;
}

/// Mixers round a pitch, each in its own way, so the frequency is searched for.
double sinadDb(const Samples& samples, double hertz) {
  double low = hertz - 1;
  double high = hertz + 1;
  while (high - low > 1e-8) {
    const double third = (high - low) / 3;
    if (sineToRestRatio(samples, low + third) < sineToRestRatio(samples, high - third)) {
      low += third;
    } else {
      high -= third;
    }
  }
  return 10 * std::log10(sineToRestRatio(samples, low));
}

Samples leftChannel(VoiceMixer& mixer, std::size_t blocks) {
  Samples left;
  std::array<float, 2 * kBlockFrames> block{};
  while (left.size() < blocks * kBlockFrames) {
    mixer.render(block.data());
    for (std::size_t i = 0; i < kBlockFrames; ++i) left.push_back(block[2 * i]);
  }
  return left;
}

/// 64 voices of noise at `level`, each at `volume`.
AudioService quietCrowd(float level, float volume) {
  Samples sound = noise(kRate);
  for (float& sample : sound) sample *= level;
  AudioService audio = openOffline(
      optionsFor(R"("sounds": {"tail": {"file": "a", "loop": true, "maxVoices": 64}})", {{"a", wavOf(sound)}}), kRate);
  for (int i = 0; i < 64; ++i) audio.playSound("tail", {.volume = volume, .pitch = 1.07F});
  return audio;
}

/// Reports each contender's seconds for a frame of one voice, under its name and `suffix`.
void timeCrowd(const VoiceScene& scene, int rounds, const std::string& suffix) {
  constexpr std::size_t kBlocks = 32;
  const std::size_t voices = scene.voices.size();
  const std::vector<Contender> all = contenders(scene);
  std::vector<Work> works;
  works.reserve(all.size());
  for (const Contender& each : all) works.emplace_back([&each, voices] { mixBlocks(*each.mixer, voices, kBlocks); });
  const std::vector<double> seconds = bestOf(rounds, works);
  for (std::size_t i = 0; i < all.size(); ++i) {
    report(all[i].name + suffix, seconds[i] / static_cast<double>(voices * kBlocks * kBlockFrames));
  }
}

}  // namespace

void voices() { timeCrowd(crowdOf(kCrowdVoices), 100, ""); }

void pitches() {
  constexpr int kRounds = 20;
  timeCrowd(crowdOf(kCrowdVoices, 1, 1), kRounds, ".1-1");
  timeCrowd(crowdOf(kCrowdVoices, 0.9F, 1.1F), kRounds, ".0.9-1.1");
  timeCrowd(crowdOf(kCrowdVoices, 1.3F, 1.6F), kRounds, ".1.3-1.6");
  timeCrowd(crowdOf(kCrowdVoices, 0.5F, 2), kRounds, ".0.5-2");
  timeCrowd(crowdOf(kCrowdVoices, 4, 8), kRounds, ".4-8");
  // These are too long to be kept doubled, and too many for the processor's nearer caches.
  constexpr CrowdSounds kLong{.count = 32, .framesOfEach = std::size_t{2} * kRate};
  timeCrowd(crowdOf(kCrowdVoices, 0.9F, 1.1F, kLong), kRounds, ".long.0.9-1.1");
  timeCrowd(crowdOf(kCrowdVoices, 0.5F, 2, kLong), kRounds, ".long.0.5-2");
  timeCrowd(crowdOf(kCrowdVoices, 4, 8, kLong), kRounds, ".long.4-8");
}

void quality() {
  constexpr float kPitch = 1.07F;
  for (const int hertz : {1000, 10000}) {
    Samples tone(kRate);
    for (std::size_t i = 0; i < tone.size(); ++i) {
      tone[i] = static_cast<float>(std::sin(kTwoPi * hertz * static_cast<double>(i) / kRate));
    }
    // A full-scale tone, at a volume that leaves the limiter out of it.
    for (const Contender& each : contenders({{tone}, {{0, kPitch, 0.5F}}})) {
      leftChannel(*each.mixer, 16);
      report(each.name + "." + std::to_string(hertz), sinadDb(leftChannel(*each.mixer, 64), hertz * double{kPitch}));
    }
  }
}

void silence() {
  constexpr double kSeconds = 0.5;
  std::map<std::string, AudioService> services;
  services["idle"] = quietCrowd(1, 1);
  services["idle"].stopSounds();
  services["muted"] = quietCrowd(1, 1);
  services["muted"].stopSounds();
  services["muted"].previewSettings({.muted = true});
  services["loud"] = quietCrowd(1, 0.01F);
  services["denormalFile"] = quietCrowd(1e-39F, 1);
  services["denormalProduct"] = quietCrowd(1e-18F, 1e-21F);
  services["denormalVolume"] = quietCrowd(1, 1e-39F);
  for (auto& [name, audio] : services) {
    report(name, bestOf(40, {[&service = audio] { renderSeconds(service, kSeconds); }})[0] / kSeconds);
  }
}

}  // namespace segue::bench
