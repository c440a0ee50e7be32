#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "demo/game/cards.hpp"
#include "demo/game/trail.hpp"

namespace demo {

struct Health {
  int now = 0;
  int most = 0;

  bool operator==(const Health&) const = default;

  [[nodiscard]] float share() const { return most > 0 ? static_cast<float>(now) / static_cast<float>(most) : 0; }
  /// Stays between nothing and `most`, and gives the change that was made.
  int add(int amount) {
    const int before = now;
    now = std::clamp(now + amount, 0, most);
    return now - before;
  }
};

/// All that lasts from one stop to the next.
struct Run {
  std::uint32_t seed = 0;
  Health health{50, 50};
  int gold = 30;
  int might = 0;
  Cards deck = startingDeck();
  std::vector<std::size_t> path{};  ///< The stops that are behind the hero, as indices into `kTrail`.

  bool operator==(const Run&) const = default;

  [[nodiscard]] bool canReach(std::size_t stop) const {
    if (stop >= kTrail.size()) return false;
    return path.empty() ? kTrail[stop].leg == 0 : leadsTo(kTrail[path.back()], kTrail[stop]);
  }
};

/// All that a save holds. A stop always rolls the same, so making the same picks again leads to the same place.
struct Progress {
  static constexpr int kPass = -1;  ///< The pick that ends a turn, or leaves without choosing.

  Run run{};  ///< As it was on the map.
  /// What the player has picked since: a stop of `kTrail`, then cards of the hand and choices, all by their indices.
  std::vector<int> picks{};
  std::string music{};  ///< What Segue's `saveState` gave, or empty.

  /// The music is left out, since it moves on while the player does nothing.
  bool operator==(const Progress& other) const { return run == other.run && picks == other.picks; }
};

}  // namespace demo
