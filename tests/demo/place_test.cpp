#include <doctest/doctest.h>

#include <set>

#include "bot.hpp"
#include "demo/game/tour.hpp"

namespace demo {
namespace {

/// In the gallery, which is half fought, with the crypt cleared.
Game inTheDungeon() {
  Game game(1);
  game.enterChamber(1);
  game.dungeon().smite(1, game.happenings());
  game.enterChamber(3);
  game.dungeon().smite(0.5F, game.happenings());
  wait(game, 6);
  return game;
}

TEST_CASE("demo: Continue leads back to the very place, even after a defeat in the dungeon") {
  std::set<Screen> screens;
  for (Game& game : momentsOfARun()) {
    screens.insert(game.screen());
    const Game before = game;
    game.back();
    game.show(Screen::mainMenu);
    game.enterChamber(3);
    wait(game, 60);
    REQUIRE(game.screen() == Screen::defeat);
    game.pass();
    game.continueRun();
    CHECK(sightOf(game) == sightOf(before));
    CHECK((game.progress() == before.progress()));
  }
  CHECK(screens == std::set{Screen::map, Screen::battle, Screen::encounter, Screen::campfire, Screen::elitePortal,
                            Screen::temple, Screen::victory});
}

TEST_CASE("demo: the dungeon waits behind the main menu until it is won or lost") {
  Game game = inTheDungeon();
  const std::string before = sightOf(game);
  game.show(Screen::mainMenu);
  game.show(Screen::dungeon);
  CHECK(sightOf(game) == before);

  SUBCASE("lost") { wait(game, 60); }
  SUBCASE("won") {
    game.enterChamber(kVault);
    game.dungeon().smite(1, game.happenings());
  }
  game.show(Screen::mainMenu);
  game.show(Screen::dungeon);
  CHECK(game.dungeon().chamber() == kHub);
  CHECK_FALSE(game.dungeon().cleared(1));
}

TEST_CASE("demo: the tour ends in the very place where it began") {
  std::vector<Game> moments = momentsOfARun();
  moments.push_back(inTheDungeon());
  moments.push_back(inTheDungeon());
  moments.back().setPause(Pause::menu);
  for (Game& game : moments) {
    const std::string before = sightOf(game);
    Tour tour;
    for (tour.start(game); tour.step() + 1 < Tour::length(); tour.next(game)) game.tick(kTickSeconds);
    const int visit = game.visit();
    tour.stop(game);
    CHECK(sightOf(game) == before);
    CHECK(game.visit() > visit);
  }
}

TEST_CASE("demo: whatever is done after a jump, the run is untouched") {
  for (const Game& moment : momentsOfARun()) {
    Game game = moment;
    Detour detour;
    for (const char* name : {"Shop", "Temple", "Victory"}) {
      jumpTo(placeNamed(name), game, detour);
      game.choose(0);
      game.pass();
    }
    jumpTo(placeNamed("Final battle"), game, detour);
    while (game.screen() == Screen::battle && game.pass()) wait(game, 2);
    REQUIRE(game.screen() == Screen::defeat);
    detour.end(game);
    CHECK(sightOf(game) == sightOf(moment));

    jumpTo(placeNamed("Shop"), game, detour);
    jumpTo(placeNamed("Save / load"), game, detour);
    CHECK_FALSE(detour.active());
    CHECK((game.progress() == moment.progress()));
  }
}

TEST_CASE("demo: a jump to a chamber meets its monsters, and leaves the other chambers as they were") {
  Game game = inTheDungeon();
  game.setPause(Pause::menu);
  Detour detour;
  for (int visit = 0; visit < 2; ++visit) {
    jumpTo(placeNamed("Boss"), game, detour);
    CHECK(game.pause() == Pause::none);
    CHECK(game.dungeon().stage() == 1);
    CHECK(game.dungeon().cleared(1));
    game.dungeon().smite(1, game.happenings());
  }
  detour.end(game);
  CHECK_FALSE(game.dungeon().cleared(kVault));
}

}  // namespace
}  // namespace demo
