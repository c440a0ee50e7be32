// How a sound's position in the game's world is heard.
#pragma once

#include "segue/bank/bank.hpp"

namespace segue {

struct Placing {
  float gain = 1;
  float pan = 0;
};

/// The gain falls in a straight line over the sound's range. The pan is the share of its distance that lies to one
/// side.
[[nodiscard]] Placing placeSound(const SoundDefinition& sound, Position position, Position listener);

}  // namespace segue
