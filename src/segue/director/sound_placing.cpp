#include "segue/director/sound_placing.hpp"

#include <algorithm>
#include <cmath>

namespace segue {

Placing placeSound(const SoundDefinition& sound, Position position, Position listener) {
  const double toRight = double{position.x} - listener.x;
  const double distance = std::hypot(toRight, double{position.y} - listener.y);
  const bool hasRange = std::isfinite(sound.farRange);
  // Close by, the pan narrows to the middle, so that a sound which passes through the listener does not jump across.
  const double width = std::max({distance, double{sound.nearRange}, hasRange ? sound.farRange / 10.0 : 0});
  Placing placing{.pan = width > 0 ? static_cast<float>(toRight / width) : 0};
  if (hasRange && distance > sound.nearRange) {
    placing.gain = distance < sound.farRange
                       ? static_cast<float>((sound.farRange - distance) / (sound.farRange - sound.nearRange))
                       : 0;
  }
  return placing;
}

}  // namespace segue
