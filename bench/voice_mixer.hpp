// One interface over Segue and its peers, so that all are given the very same work.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "inputs.hpp"

namespace segue::bench {

/// Looping mono voices at `kRate`, all playing from the start.
struct VoiceScene {
  struct Voice {
    std::size_t sound = 0;
    float pitch = 1;
    float volume = 1;
  };
  std::vector<Samples> sounds;
  std::vector<Voice> voices;
};

class VoiceMixer {
 public:
  virtual ~VoiceMixer() = default;
  virtual void setVolume(std::size_t voice, float volume) = 0;
  /// `kBlockFrames` frames.
  virtual void render(float* interleavedStereo) = 0;
};

struct Contender {
  std::string name;
  std::unique_ptr<VoiceMixer> mixer;
};

std::unique_ptr<VoiceMixer> segueMixer(const VoiceScene& scene);
/// `resampler` is OpenAL Soft's name for one.
std::unique_ptr<VoiceMixer> openAlMixer(const VoiceScene& scene, const std::string& resampler);
std::unique_ptr<VoiceMixer> miniaudioMixer(const VoiceScene& scene);

/// Segue first, and then the peers that this platform has.
std::vector<Contender> contenders(const VoiceScene& scene);

/// Sounds of different noise, by default brief ones.
struct CrowdSounds {
  unsigned count = 8;
  std::size_t framesOfEach = kRate;
};

/// The voices share the sounds, at evenly spread pitches, loud enough to work the limiter.
VoiceScene crowdOf(std::size_t voices, float lowestPitch = 0.9F, float highestPitch = 1.1F, CrowdSounds sounds = {});
/// Before each block, one voice in 16 gets a new volume to ramp to.
void mixBlocks(VoiceMixer& mixer, std::size_t voices, std::size_t blocks);

}  // namespace segue::bench
