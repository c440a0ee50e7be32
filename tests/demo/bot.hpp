#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <sstream>

#include "demo/game/places.hpp"
#include "demo/game/save_file.hpp"

namespace demo {

inline constexpr float kTickSeconds = 0.05F;

inline void wait(Game& game, float seconds) {
  for (int tick = 0; tick < static_cast<int>(seconds / kTickSeconds); ++tick) game.tick(kTickSeconds);
}

inline const Place& placeNamed(std::string_view name) { return *std::ranges::find(kPlaces, name, &Place::name); }

/// All that a player can see of where they are, as text, so that a failed comparison shows what differs.
inline std::string sightOf(const Game& game) {
  std::ostringstream sight;
  sight << nameOf(game.screen()) << ", pause " << static_cast<int>(game.pause());
  if (game.hasRun()) sight << ", " << toSaveText({game.run()});
  if (game.screen() == Screen::battle) {
    const Battle& battle = game.battle();
    sight << battle.kind().id << " " << battle.foe().health.now << " means " << battle.intent().damage << ", hero "
          << battle.hero().health.now << " with " << battle.energy();
    for (const Card* card : battle.hand()) sight << " " << (card != nullptr ? card->id : "-");
  } else if (game.screen() == Screen::dungeon) {
    const Dungeon& dungeon = game.dungeon();
    sight << " in " << dungeon.chamber() << " at " << dungeon.place().x << " with " << dungeon.health().now;
    for (const Monster& monster : dungeon.monsters()) sight << " " << monster.health.now;
  } else if (game.screen() > Screen::map) {
    for (const Choice& choice : game.encounter().choices) sight << " " << choice.label << (choice.taken ? " sold" : "");
  }
  return sight.str();
}

/// Plays what it can pay for: blocks first if the foe's blow would land hard, and otherwise attacks.
inline void playTurn(Game& game) {
  const Battle& battle = game.battle();
  while (battle.phase() == Phase::heroTurn && battle.canAffordAny()) {
    const int threat = std::max(0, battle.intent().damage - battle.hero().block);
    const auto worth = [&](const Card* card) {
      if (card == nullptr || card->cost > battle.energy()) return -1.0;
      const int saved = std::min(threat, card->block + card->hush) + card->heal;
      return (card->damage + 4 * card->might + 1.3 * saved) / (card->cost + 0.1);
    };
    game.choose(std::ranges::max_element(battle.hand(), {}, worth) - battle.hand().begin());
  }
  game.pass();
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
  if (game.visit() == visit) game.pass();
}

/// The game as it stands after each step of one whole run, and in the middle of its turns and of its shopping.
inline std::vector<Game> momentsOfARun() {
  std::vector<Game> moments;
  const std::array kWay{0, 2, 5, 7, 10, 12, 13};  // It passes every kind of stop.
  Game game(1);
  Dice dice(1);
  for (game.startRun(); game.hasRun(); playStep(game, dice)) {
    if (game.screen() == Screen::map) {
      moments.push_back(game);
      const int stop = kWay[game.run().path.size()];
      REQUIRE(game.run().canReach(stop));
      game.enterStop(stop);
    }
    moments.push_back(game);
    const bool staysPut =
        game.screen() == Screen::battle ? game.battle().foe().health.now > 30 : game.encounter().takesMany;
    if (!staysPut || !game.choose(0)) continue;
    game.tick(kTickSeconds);
    moments.push_back(game);
  }
  return moments;
}

}  // namespace demo
