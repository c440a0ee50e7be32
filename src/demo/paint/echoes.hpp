#pragma once

#include <cmath>
#include <vector>

#include "demo/game/happening.hpp"

namespace demo {

/// What has happened lately, and how long ago. All feedback is drawn from this, so that it needs no other state.
class Echoes {
 public:
  static constexpr float kLifeSeconds = 1.1F;

  struct Echo {
    Happening what{};
    float seconds = 0;
  };

  void add(const Happenings& happenings) {
    for (const Happening& happening : happenings) echoes_.push_back({happening});
  }
  void age(float seconds) {
    for (Echo& echo : echoes_) echo.seconds += seconds;
    std::erase_if(echoes_, [](const Echo& echo) { return echo.seconds > kLifeSeconds; });
  }
  void clear() { echoes_.clear(); }

  [[nodiscard]] const std::vector<Echo>& all() const { return echoes_; }
  /// Falls from 1, at the moment of the latest such deed, to 0 after `seconds`.
  [[nodiscard]] float strength(Deed deed, int who, float seconds) const {
    float strongest = 0;
    for (const Echo& echo : echoes_) {
      if (echo.what.deed == deed && echo.what.who == who) strongest = std::fmax(strongest, 1 - echo.seconds / seconds);
    }
    return strongest;
  }

 private:
  std::vector<Echo> echoes_;
};

}  // namespace demo
