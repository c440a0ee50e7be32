#include "../voice_mixer.hpp"

namespace segue::bench {

std::vector<Contender> contenders(const VoiceScene& scene) {
  std::vector<Contender> all;
  all.push_back({"segue", segueMixer(scene)});
  all.push_back({"openAlLinear", openAlMixer(scene, "Linear")});
  all.push_back({"openAlSinc", openAlMixer(scene, "11th order Sinc")});
  all.push_back({"miniaudio", miniaudioMixer(scene)});
  return all;
}

}  // namespace segue::bench
