#pragma once

#include <vector>

#include "demo/game/vec.hpp"

namespace demo {

enum class Deed { draw, play, swing, guard, blocked, hit, heal, coins, purchase, refused, door, death, step, speech };

/// The index of a foe, or this.
inline constexpr int kHero = -1;

/// Something that the rules did, for the sound and the drawing to react to.
struct Happening {
  Deed deed = Deed::play;
  int who = kHero;
  int amount = 0;
};

using Happenings = std::vector<Happening>;

}  // namespace demo
