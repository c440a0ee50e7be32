#pragma once

#include <segue/audio_service.hpp>

#include "demo/game/game.hpp"

namespace demo {

/// All that the game tells Segue about its state. No screen has music code: they change the `Game`, and this follows.
class AudioLink {
 public:
  /// Once a frame, after the input and the rules have had their turn.
  void follow(const Game& game, bool buttonPressed, segue::AudioService& audio);

 private:
  void reportScreen(const Game& game, segue::AudioService& audio);
  void leaveFor(const Game& game, segue::AudioService& audio) const;
  void reportPause(const Game& game, segue::AudioService& audio);

  int visit_ = -1;
  std::optional<Screen> screen_;
  segue::Facts facts_;
  bool paused_ = false;
};

/// Plays the effect of each, if it is among the bank's `soundNames`: someone else's bank need not have this game's.
void playEffects(const Happenings& happenings, const std::vector<std::string>& soundNames, segue::AudioService& audio);

}  // namespace demo
