// Writes a second of the song to standard output, as interleaved floats.
#include <cstdio>
#include <vector>

#include <segue/segue.hpp>

#include "audio_ids.hpp"

int main() {
  constexpr std::size_t kFrames = 48000;
  auto audio = segue::openOffline({.bank = "assets/audio.json"});
  audio.playMusic(audio_ids::music::theme);

  std::vector<float> samples(2 * kFrames);
  audio.render(samples.data(), kFrames);
  std::fwrite(samples.data(), sizeof(float), samples.size(), stdout);
}
