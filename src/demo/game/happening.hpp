#pragma once

#include <optional>
#include <vector>

#include "demo/game/foes.hpp"
#include "demo/game/vec.hpp"

namespace demo {

enum class Deed {
  draw,
  play,
  swing,
  guard,
  blocked,
  hit,
  heal,
  coins,
  purchase,
  refused,
  door,
  death,
  step,
  speech,
  cry,
};

/// The index of a foe, or this.
inline constexpr int kHero = -1;

/// Something that the rules did, for the sound and the drawing to react to.
struct Happening {
  Deed deed = Deed::play;
  int who = kHero;
  int amount = 0;
  /// These two are set for a monster of the dungeon.
  const Foe* kind = nullptr;
  std::optional<Vec> place{};
};

using Happenings = std::vector<Happening>;

}  // namespace demo
