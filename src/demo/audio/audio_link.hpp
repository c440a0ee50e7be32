#pragma once

#include <segue/audio_service.hpp>

#include "demo/game/game.hpp"

namespace demo {

/// All that the game tells Segue about its state. No screen has music code: they change the `Game`, and this follows.
class AudioLink {
 public:
  /// Once a frame, after the input and the rules have had their turn. It keeps the music's state with the run.
  void follow(Game& game, bool buttonPressed, segue::AudioService& audio);

 private:
  void reportScreen(const Game& game, segue::AudioService& audio);
  void leaveScreen(segue::AudioService& audio) const;
  void bringMusic(const Game& game, segue::AudioService& audio) const;
  void reportPause(const Game& game, segue::AudioService& audio);

  int visit_ = -1;
  std::optional<Screen> screen_;
  segue::Facts facts_;
  bool paused_ = false;
};

}  // namespace demo
