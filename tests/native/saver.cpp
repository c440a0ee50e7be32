// A game that does nothing but save, for saving.test.mjs:  segue_test_saver FILE music|effects ROUNDS
// Each round is a whole run of the game, which fails if the last round's volume has been lost.
#include <cstdio>
#include <string>
#include <thread>

#include "segue/segue.hpp"

int main(int argc, char** argv) {
  if (argc != 4) return 2;
  const auto volume =
      std::string(argv[2]) == "music" ? &segue::Settings::musicVolume : &segue::Settings::soundEffectsVolume;
  const auto volumeOf = [](int round) { return static_cast<float>(round % 1000) / 1000; };

  for (int round = 1; round <= std::stoi(argv[3]); ++round) {
    segue::AudioService audio = segue::openForMixer({.settingsFile = argv[1]}, 48000);
    while (audio.status() == segue::Status::loading) std::this_thread::sleep_for(std::chrono::microseconds(50));
    segue::Settings settings = audio.settings();
    if (round > 1 && settings.*volume != volumeOf(round - 1)) return 1;
    settings.*volume = volumeOf(round);
    audio.applySettings(settings);
    if (round == 1 && (std::puts("saving") < 0 || std::fflush(stdout) != 0)) return 2;
    audio.update();
  }
}
