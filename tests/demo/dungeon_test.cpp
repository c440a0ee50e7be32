#include <doctest/doctest.h>

#include "bot.hpp"

namespace demo {
namespace {

void goThroughDoor(Game& game, std::size_t to) {
  const std::vector<Door> doors = doorsOf(game.dungeon().chamber());
  const auto door = std::ranges::find(doors, to, &Door::to);
  REQUIRE(door != doors.end());
  game.dungeon().walkTo(door->place);
  wait(game, 2.5F);
  REQUIRE(game.dungeon().chamber() == to);
}

TEST_CASE("demo: the dungeon can be cleared, and its rooms stay so") {
  Game game(1);
  game.show(Screen::dungeon);
  for (const std::size_t chamber : {1, 2, 1, 3}) {
    goThroughDoor(game, chamber);
    game.dungeon().attack();
    wait(game, 6);
    CHECK(game.dungeon().cleared(chamber));
  }
  goThroughDoor(game, kVault);
  game.dungeon().attack();
  std::vector<int> stages;
  for (int tick = 0; tick < 400 && game.dungeon().stage(); ++tick) {
    if (stages.empty() || stages.back() != game.dungeon().stage()) stages.push_back(*game.dungeon().stage());
    game.tick(kTickSeconds);
  }
  CHECK(stages == std::vector{1, 2, 3});
  CHECK(game.screen() == Screen::dungeon);
  goThroughDoor(game, 3);
  CHECK(game.dungeon().cleared(3));
}

TEST_CASE("demo: standing still among monsters ends in defeat, but not of the run on the road") {
  Game game(1);
  game.startRun();
  game.enterChamber(3);
  wait(game, 60);
  CHECK(game.screen() == Screen::defeat);
  CHECK(game.hasRun());
}

TEST_CASE("demo: a blow misses a hero who steps out of its ring") {
  Game game(1);
  game.enterChamber(kVault);
  Dungeon& dungeon = game.dungeon();
  for (int tick = 0; tick < 200 && !dungeon.monsters()[0].windUpSeconds; ++tick) game.tick(kTickSeconds);
  REQUIRE(dungeon.monsters()[0].windUpSeconds);
  Game staying = game;
  dungeon.walkTo({-5, 3});
  wait(game, 1.2F);
  wait(staying, 1.2F);
  CHECK(dungeon.health().share() == 1);
  CHECK(staying.dungeon().health().share() < 1);
}

TEST_CASE("demo: the chandler speaks and heals") {
  Game game(1);
  game.enterChamber(1);
  wait(game, 8);
  REQUIRE(game.dungeon().health().share() < 1);
  goThroughDoor(game, kHub);
  game.dungeon().talk();
  wait(game, 2);
  CHECK_FALSE(game.dungeon().speech().empty());
  CHECK(game.dungeon().health().share() == 1);
}

}  // namespace
}  // namespace demo
