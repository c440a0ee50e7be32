#pragma once

#include <segue/audio_service.hpp>
#include <set>

#include "demo/game/game.hpp"

namespace demo {

/// Keeps the music of each fight that is one step away preloaded, so that it starts on time over a slow link.
class NextFights {
 public:
  /// Once a frame, after the screen has been reported. Names that are not among the bank's are passed over.
  void preload(const Game& game, const std::vector<std::string>& musicNames, segue::AudioService& audio);

 private:
  std::set<std::string> preloaded_;
};

}  // namespace demo
