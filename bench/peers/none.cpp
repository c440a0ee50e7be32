#include "../voice_mixer.hpp"

namespace segue::bench {

std::vector<Contender> contenders(const VoiceScene& scene) {
  std::vector<Contender> all;
  all.push_back({"segue", segueMixer(scene)});
  return all;
}

}  // namespace segue::bench
