#pragma once

#include <algorithm>

#include "demo/game/game.hpp"

namespace demo {

inline constexpr float kTickSeconds = 0.05F;

inline void wait(Game& game, float seconds) {
  for (int tick = 0; tick < static_cast<int>(seconds / kTickSeconds); ++tick) game.tick(kTickSeconds);
}

/// Plays what it can pay for: blocks first if the foe's blow would land hard, and otherwise attacks.
inline void playTurn(Game& game) {
  Battle& battle = game.battle();
  while (battle.phase() == Phase::heroTurn && battle.canAffordAny()) {
    const int threat = std::max(0, battle.intent().damage - battle.hero().block);
    const auto worth = [&](const Card* card) {
      if (card == nullptr || card->cost > battle.energy()) return -1.0;
      const int saved = std::min(threat, card->block + card->hush) + card->heal;
      return (card->damage + 4 * card->might + 1.3 * saved) / (card->cost + 0.1);
    };
    battle.play(std::ranges::max_element(battle.hand(), {}, worth) - battle.hand().begin(), game.happenings());
  }
  battle.endTurn();
  wait(game, 1);
}

/// Takes one step of a run, with `dice` choosing the way.
inline void playStep(Game& game, Dice& dice) {
  if (game.screen() == Screen::battle) return playTurn(game);
  if (game.screen() == Screen::map) {
    const std::size_t stop = dice.below(kTrail.size());
    if (game.run().canReach(stop)) game.enterStop(stop);
    return;
  }
  const int visit = game.visit();
  game.choose(0);
  if (game.visit() == visit) game.moveOn();
}

}  // namespace demo
