#pragma once

#include <optional>
#include <string_view>

#include "demo/game/detour.hpp"

namespace demo {

/// Plays through every musical transition by itself, and then hands the player's own game back.
class Tour {
 public:
  void start(Game& game);
  /// After the last step, this stops.
  void next(Game& game);
  void stop(Game& game);
  void tick(float seconds, Game& game);

  [[nodiscard]] bool running() const { return step_.has_value(); }
  [[nodiscard]] static std::size_t length();
  /// These three are for a running tour. Steps count from 0.
  [[nodiscard]] std::size_t step() const { return *step_; }
  [[nodiscard]] std::string_view caption() const;
  [[nodiscard]] float stepProgress() const;

 private:
  void begin(std::size_t step, Game& game);

  std::optional<std::size_t> step_;
  float stepSeconds_ = 0;
  Detour detour_;
};

}  // namespace demo
