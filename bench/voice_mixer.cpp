#include "voice_mixer.hpp"

#include <array>
#include <cmath>

#include "measure.hpp"

namespace segue::bench {
namespace {

class SegueMixer final : public VoiceMixer {
 public:
  explicit SegueMixer(const VoiceScene& scene) {
    Files files;
    const std::string sounds = listOf(static_cast<int>(scene.sounds.size()), [&](const std::string& i) {
      files[i] = wavOf(scene.sounds[std::stoul(i)]);
      return '"' + i + R"(": {"loop": true, "maxVoices": 256, "file": ")" + i + "\"}";
    });
    audio_ = openOffline(optionsFor(R"("sounds": {)" + sounds + "}", files), kRate);
    for (const VoiceScene::Voice& voice : scene.voices) {
      voices_.push_back(audio_.playSound(std::to_string(voice.sound), {.volume = voice.volume, .pitch = voice.pitch}));
    }
    renderSeconds(audio_, 0.1);
    require(audio_.inspect().voices == std::ssize(voices_), "every voice plays");
  }

  void setVolume(std::size_t voice, float volume) override { voices_[voice].setVolume(volume); }
  void render(float* interleavedStereo) override { audio_.render(interleavedStereo, kBlockFrames); }

 private:
  AudioService audio_;
  std::vector<SoundHandle> voices_;
};

}  // namespace

std::unique_ptr<VoiceMixer> segueMixer(const VoiceScene& scene) { return std::make_unique<SegueMixer>(scene); }

VoiceScene crowdOf(std::size_t voices, float lowestPitch, float highestPitch, CrowdSounds sounds) {
  VoiceScene scene;
  for (unsigned seed = 0; seed < sounds.count; ++seed) scene.sounds.push_back(noise(sounds.framesOfEach, seed));
  for (std::size_t i = 0; i < voices; ++i) {
    const float share = (static_cast<float>(i) + 0.5F) / static_cast<float>(voices);
    scene.voices.push_back({i % scene.sounds.size(), std::lerp(lowestPitch, highestPitch, share), 0.25F});
  }
  return scene;
}

void mixBlocks(VoiceMixer& mixer, std::size_t voices, std::size_t blocks) {
  std::array<float, 2 * kBlockFrames> block{};
  for (std::size_t i = 0; i < blocks; ++i) {
    for (std::size_t voice = i % 16; voice < voices; voice += 16) mixer.setVolume(voice, i / 16 % 2 == 0 ? 0.2F : 0.3F);
    mixer.render(block.data());
  }
  require(block[0] != 0 || block[2] != 0, "the mix sounds");
}

}  // namespace segue::bench
