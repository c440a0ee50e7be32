#include <doctest/doctest.h>

#include "bot.hpp"
#include "session.hpp"

namespace demo {
namespace {

void listen(Session& session) {
  for (int tick = 0; tick < 8; ++tick) session.tick();
}

TEST_CASE("demo: a jump to a screen with no music of its own brings the song that a player would") {
  const std::map<std::string_view, std::string> playlists{
      {"Event", "map"}, {"Campfire", "map"}, {"Settings", "menu"}, {"Save / load", "menu"}};
  Session session;
  Detour detour;
  for (const auto& [name, playlist] : playlists) {
    for (const char* start : {"Final battle", "Map"}) {
      CAPTURE(name);
      CAPTURE(start);
      jumpTo(placeNamed(start), session.game, detour);
      if (session.game.screen() == Screen::map) session.game.setPause(Pause::menu);
      listen(session);
      jumpTo(placeNamed(name), session.game, detour);
      listen(session);
      CHECK(session.audio.nowPlaying().playlist == playlist);
    }
  }
}

TEST_CASE("demo: the end of a detour brings back the run's song at its place, whichever of the two was paused") {
  for (const bool runIsPaused : {false, true}) {
    CAPTURE(runIsPaused);
    Session session;
    session.game.startRun();
    for (int round = 0; round < 4; ++round) listen(session);
    const segue::NowPlaying left = session.audio.nowPlaying();
    if (runIsPaused) session.game.setPause(Pause::menu);
    listen(session);
    Detour detour;
    jumpTo(placeNamed("Shop"), session.game, detour);
    if (!runIsPaused) session.game.setPause(Pause::menu);
    listen(session);
    detour.end(session.game);
    listen(session);
    session.game.setPause(Pause::none);
    listen(session);
    CHECK(session.audio.nowPlaying().track == left.track);
    CHECK(session.audio.nowPlaying().positionSeconds > left.positionSeconds);
  }
}

TEST_CASE("demo: the fanfare and the flute end with their screens") {
  Session session;
  for (const Screen screen : {Screen::victory, Screen::defeat}) {
    session.game.show(screen);
    listen(session);
    CHECK(session.audio.inspect().voices == 1);
    session.game.pass();
    listen(session);
    CHECK(session.audio.inspect().voices == 0);
  }
}

TEST_CASE("demo: the might that is shown counts Kindle, for that battle only") {
  Game game(1);
  game.resumeRun({{.might = 2, .deck = Cards(4, findCard("kindle"))}, {0, 0}});
  CHECK(game.might() == 5);
  game.show(Screen::victory);
  CHECK(game.might() == 2);
}

}  // namespace
}  // namespace demo
