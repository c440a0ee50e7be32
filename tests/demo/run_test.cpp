#include <doctest/doctest.h>

#include <set>

#include "bot.hpp"
#include "demo/game/places.hpp"

namespace demo {
namespace {

TEST_CASE("demo: careful play wins most runs, and every stop and screen of the road is reached") {
  constexpr int kRuns = 100;
  int wins = 0;
  std::set<Screen> screens;
  std::set<std::size_t> stops;
  for (int seed = 0; seed < kRuns; ++seed) {
    Game game(seed);
    Dice dice(seed);
    game.startRun();
    for (int steps = 0; game.screen() != Screen::mainMenu; ++steps) {
      REQUIRE(steps < 1000);
      screens.insert(game.screen());
      playStep(game, dice);
    }
    CHECK_FALSE(game.hasRun());
    stops.insert(game.run().path.begin(), game.run().path.end());
    if (game.run().path.size() == kLegs) ++wins;
  }
  CHECK(wins > kRuns / 2);
  CHECK(wins < kRuns);
  CHECK(stops.size() == kTrail.size());
  CHECK(screens == std::set{Screen::map, Screen::battle, Screen::encounter, Screen::campfire, Screen::elitePortal,
                            Screen::temple, Screen::victory, Screen::defeat});
}

TEST_CASE("demo: a hero who does nothing loses the run") {
  Game game(1);
  game.startRun();
  game.enterStop(0);
  for (int turn = 0; turn < 20 && game.screen() == Screen::battle; ++turn) {
    game.pass();
    wait(game, 1);
  }
  CHECK(game.screen() == Screen::defeat);
  CHECK_FALSE(game.hasRun());
}

TEST_CASE("demo: a pause stops the battle, and leaving keeps the run without the stop") {
  Game game(1);
  game.enterStop(0);
  game.pass();
  game.back();
  wait(game, 5);
  CHECK(game.pause() == Pause::menu);
  CHECK(game.battle().phase() == Phase::foeTurn);
  game.show(Screen::mainMenu);
  CHECK(game.pause() == Pause::none);
  CHECK(game.hasRun());
  CHECK(game.run().path.empty());
}

TEST_CASE("demo: the shop takes payment once, and refuses the poor") {
  Game game(1);
  game.resumeRun({{.gold = 100}});
  game.enterStop(firstStop(Room::shop));
  const int price = game.encounter().choices[0].price;
  game.choose(0);
  game.choose(0);
  CHECK(game.run().gold == 100 - price);
  game.resumeRun({{.gold = 0, .deck = game.run().deck}});
  game.enterStop(firstStop(Room::shop));
  game.choose(1);
  CHECK(game.run().gold == 0);
  CHECK(game.run().deck.size() == startingDeck().size() + 1);
}

TEST_CASE("demo: an event never kills") {
  Game game(1);
  game.resumeRun({{.health = {2, 50}}});
  game.enterStop(firstStop(Room::event));
  game.choose(0);
  CHECK(game.run().health.now == 1);
}

TEST_CASE("demo: the jump list reaches every screen from every place, and all can be paused that should") {
  for (const Place& from : kPlaces) {
    std::set<Screen> screens;
    for (const Place& to : kPlaces) {
      Game game(1);
      Detour detour;
      jumpTo(from, game, detour);
      game.setPause(Pause::menu);
      CHECK((game.pause() == Pause::menu) == isGameplay(game.screen()));
      jumpTo(to, game, detour);
      CHECK(game.pause() == Pause::none);
      screens.insert(game.screen());
    }
    CHECK(screens.size() == static_cast<std::size_t>(Screen::dungeon) + 1);
  }
}

}  // namespace
}  // namespace demo
