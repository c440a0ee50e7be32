#pragma once

#include <optional>

#include "demo/game/game.hpp"

namespace demo {

/// Sets the player's game aside while the tour or the jump list plays on a copy.
class Detour {
 public:
  /// Leaves `game` with no run, for the caller to send somewhere. A detour from a detour keeps the first game.
  void begin(Game& game) {
    if (!playersGame_) playersGame_ = game;
    game.dropRun();
  }

  /// Puts the player back in the very place.
  void end(Game& game) {
    if (playersGame_) game.become(*std::exchange(playersGame_, std::nullopt));
  }

  /// Gives the player's game back at its main menu, where it can be continued.
  void endAtMenu(Game& game) {
    end(game);
    game.show(Screen::mainMenu);
  }

  [[nodiscard]] bool active() const { return playersGame_.has_value(); }

 private:
  std::optional<Game> playersGame_;
};

}  // namespace demo
