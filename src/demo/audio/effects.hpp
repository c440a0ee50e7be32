#pragma once

#include <segue/audio_service.hpp>

#include "demo/game/game.hpp"
#include "demo/layout.hpp"

namespace demo {

/// Plays the effect of each, if it is among the bank's `soundNames`: someone else's bank need not have this game's.
/// Monsters are heard from where a screen of that shape shows them.
void playEffects(const Happenings& happenings, const Game& game, Shape shape,
                 const std::vector<std::string>& soundNames, segue::AudioService& audio);

}  // namespace demo
