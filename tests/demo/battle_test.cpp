#include <doctest/doctest.h>

#include "demo/game/battle.hpp"

namespace demo {
namespace {

struct Duel {
  explicit Duel(const char* card, const Foe& foe = kWolf)
      : battle(Run{.deck = Cards(8, findCard(card))}, foe, Dice(1), happenings) {}

  void play(std::size_t cards) {
    for (std::size_t index = 0; index < cards; ++index) battle.play(index, happenings);
  }
  void passTurn() {
    battle.endTurn();
    battle.tick(1, happenings);
    battle.tick(1, happenings);
  }

  Happenings happenings;
  Battle battle;
};

TEST_CASE("demo: a card that costs more than is left is refused and kept") {
  Duel duel("cleave");
  duel.play(2);
  CHECK(duel.battle.foe().health.now == kWolf.health - 15);
  CHECK(duel.battle.hand()[0] == nullptr);
  CHECK(duel.battle.hand()[1] != nullptr);
  CHECK(duel.happenings.back().deed == Deed::refused);
}

TEST_CASE("demo: the foe does what it showed, and block lasts one turn") {
  Duel duel("guard");
  CHECK(duel.battle.intent().damage == 8);
  duel.play(1);
  duel.passTurn();
  CHECK(duel.battle.hero().health.now == 48);
  CHECK(duel.battle.hero().block == 0);
  CHECK(duel.battle.energy() == Battle::kEnergy);
  CHECK(duel.battle.hand().size() == Battle::kHandSize);
}

TEST_CASE("demo: a lullaby weakens one attack, and never heals") {
  Duel duel("lullaby");
  duel.play(4);
  duel.passTurn();
  CHECK(duel.battle.hero().health.now == 50);
  CHECK(duel.battle.intent().damage == 6);
}

TEST_CASE("demo: a fallen foe takes no turn") {
  Duel duel("sunburst", kWisp);
  duel.play(1);
  duel.passTurn();
  CHECK(duel.battle.phase() == Phase::won);
  CHECK(duel.battle.hero().health.now == 50);
}

}  // namespace
}  // namespace demo
