// The memory that an effect takes, and that how it is kept changes none of its samples.
#include <doctest/doctest.h>

#include <vector>

#include "segue/base/random.hpp"
#include "support/rig.hpp"

namespace segue::test {
namespace {

constexpr int kOutputRate = 48000;
constexpr const char* kBank = R"("sounds": {"it": "it.wav"})";

double timesItsSizeAsPcm(int rate, Frames frames) {
  Rig rig(kBank, {{"it.wav", wavOf(constant(0.1F, 0.2F, frames, rate))}});
  rig.audio.playSound("it");
  return static_cast<double>(rig.audio.inspect().soundBytes) / (4 * static_cast<double>(frames));
}

TEST_CASE(
    "a decoded effect takes twice its size as 16-bit PCM, and four times if it is among the first that are brief") {
  for (const int rate : {22050, 48000, 96000}) CHECK(timesItsSizeAsPcm(rate, 32769) == 2);
  CHECK(timesItsSizeAsPcm(48000, 32768) == 4);
  CHECK(timesItsSizeAsPcm(96000, 32768) == 2);

  constexpr std::size_t kSounds = 100;
  constexpr std::size_t kPcmBytes = 96000;
  Files files;
  std::string sounds;
  for (std::size_t index = 0; index < kSounds; ++index) {
    const std::string name = std::to_string(index);
    files[name] = wavOf(constant(0.1F, 0.2F, kPcmBytes / 4, 48000));
    sounds.append(index > 0 ? ", \"" : "\"").append(name).append("\": \"").append(name).append("\"");
  }
  const Rig rig(std::string(R"("sounds": {)").append(sounds).append("}"), files);
  // Ten fit in the first 4 MiB when they are doubled.
  CHECK(rig.audio.inspect().soundBytes == 2 * kPcmBytes * (kSounds + 10));
}

TEST_CASE("an effect has the same samples whether it is brief, long or streamed") {
  Random random(1, "noise");
  std::vector<double> noise(1501);
  for (double& sample : noise) sample = random.between(-0.2, 0.2);
  const auto render = [&](Frames frames, float pitch, std::size_t cacheBytes) {
    const auto side = [&](int sign) {
      return [&, sign](Frames frame) {
        return frame < 1501 ? noise[static_cast<std::size_t>(750 + sign * (frame - 750))] : 0;
      };
    };
    Rig rig(kBank, {{"it.wav", wavOf(signalOf(frames, kOutputRate, side(1), side(-1)))}},
            {.rate = kOutputRate, .block = 7, .soundCacheBytes = cacheBytes});
    rig.audio.playSound("it", {.pitch = pitch});
    rig.run(static_cast<Frames>(1500 / pitch));
    std::vector<float> samples(rig.left().begin(), rig.left().end());
    samples.insert(samples.end(), rig.right().begin(), rig.right().end());
    return samples;
  };
  for (const float pitch : {0.3F, 1.0F, 1.07F, 1.25F, 3.0F}) {
    CAPTURE(pitch);
    const std::vector<float> brief = render(1501, pitch, Options().soundCacheBytes);
    CHECK(peakOf(brief) > 0.1);
    CHECK(brief == render(40000, pitch, Options().soundCacheBytes));
    CHECK(brief == render(1501, pitch, 0));
  }
}

TEST_CASE("a streamed effect keeps all that it needs to leap to the highest step and back") {
  const auto render = [](std::size_t cacheBytes) {
    Rig rig(kBank, {{"it.wav", wavOf(tone(97, 0.5, 256000, 128000))}}, {.soundCacheBytes = cacheBytes});
    const SoundHandle voice = rig.audio.playSound("it");
    for (const float pitch : {0.125F, 8.0F, 2.0F, 8.0F, 0.125F, 4.0F, 7.0F}) {
      voice.setPitch(pitch);
      rig.run(301);
    }
    return std::vector<float>(rig.left().begin(), rig.left().end());
  };
  const std::vector<float> streamed = render(0);
  CHECK(peakOf(streamed) > 0.4);
  CHECK(streamed == render(Options().soundCacheBytes));
}

}  // namespace
}  // namespace segue::test
