#pragma once

#include <segue/segue.hpp>

#include "demo/audio/audio_link.hpp"
#include "demo/audio/effects.hpp"

namespace demo {

inline constexpr int kRate = 8000;
inline constexpr std::size_t kTickFrames = kRate / 10;

/// The game and its real bank, with time passing only here.
struct Session {
  void tick() {
    game.tick(0.1F);
    link.follow(game, false, audio);
    playEffects(std::exchange(game.happenings(), {}), game, Shape::wide, audio.inspect().soundNames, audio);
    audio.render(samples.data(), kTickFrames);
    audio.update();
  }

  Game game{1};
  AudioLink link;
  std::vector<float> samples = std::vector<float>(2 * kTickFrames);
  std::vector<std::string> problems;
  segue::AudioService audio = segue::openOffline(
      {.bank = "assets/audio.json", .onProblem = [this](const auto& problem) { problems.push_back(problem.message); }},
      kRate);
};

}  // namespace demo
