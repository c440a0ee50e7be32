#include <doctest/doctest.h>

#include <set>

#include "demo/game/tour.hpp"
#include "session.hpp"

namespace demo {
namespace {

TEST_CASE("demo: the tour makes every rule win, hears every stem, and gives the run back") {
  Session session;
  const Run run{.gold = 77};
  session.game.resumeRun({run});
  Tour tour;
  std::set<std::size_t> winners;
  std::set<std::string> withAllStems;
  for (tour.start(session.game); tour.running(); tour.next(session.game)) {
    for (int tick = 0; tick < 15; ++tick) session.tick();
    const segue::Inspection inspection = session.audio.inspect();
    const auto winner = std::ranges::find(inspection.rules, segue::Verdict::won, &segue::RuleView::verdict);
    if (winner != inspection.rules.end()) winners.insert(winner - inspection.rules.begin());
    for (const segue::TrackView& track : inspection.tracks) {
      const auto heard = std::ranges::count_if(track.layers, [](const auto& layer) { return layer.gain > 0; });
      if (heard == 3) withAllStems.insert(track.track);
    }
  }
  CHECK(winners.size() == session.audio.inspect().rules.size());
  CHECK(withAllStems.size() == 2);
  CHECK(withAllStems.contains("dungeon_boss"));
  CHECK(session.problems.empty());
  CHECK(session.game.screen() == Screen::map);
  CHECK((session.game.hasRun() && session.game.run() == run));
}

TEST_CASE("demo: left alone, the tour ends, and the hero lives through it") {
  Game game(1);
  Tour tour;
  int ticks = 0;
  std::set<std::size_t> stepsInDefeat;
  for (tour.start(game); tour.running() && ticks < 3000; ++ticks) {
    game.tick(0.1F);
    if (game.screen() == Screen::defeat) stepsInDefeat.insert(tour.step());
    tour.tick(0.1F, game);
  }
  CHECK_FALSE(tour.running());
  CHECK(stepsInDefeat.size() == 1);
  CHECK_FALSE(game.hasRun());
}

}  // namespace
}  // namespace demo
