// How playlists pick, advance and remember.
#include <algorithm>
#include <set>

#include "play/stage.hpp"

namespace segue::test {
namespace {

Names visits(Rig& rig, int count) {
  for (int visit = 0; visit < count; ++visit) {
    rig.audio.playMusic("list");
    rig.run(ms(20));
    rig.audio.stopMusic({.fadeMs = 5});
    rig.run(ms(20));
  }
  return rig.names(trackStarted);
}

std::string listBank(const std::string& list) { return stageBank(R"(, "playlists": {"list": )" + list + "}"); }

TEST_CASE("a shuffle plays every track once before any comes again, and never one twice running") {
  std::set<Names> orders;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    Rig rig(listBank(R"(["left", "right", "count", "tune"])"), stageFiles(), {.seed = seed});
    const Names played = visits(rig, 40);
    REQUIRE(played.size() == 40);
    CHECK(std::ranges::adjacent_find(played) == played.end());
    for (auto round = played.begin(); round != played.end(); round += 4) CHECK(std::set(round, round + 4).size() == 4);
    orders.insert(played);
  }
  CHECK(orders.size() == 6);
}

TEST_CASE("lists of none, one and two tracks, and a sequence") {
  const auto playedBy = [](const std::string& list) {
    Rig rig(listBank(list), stageFiles());
    return visits(rig, 4);
  };
  CHECK(playedBy("[]").empty());
  CHECK(playedBy(R"(["left"])") == Names(4, "left"));
  const Names two = playedBy(R"(["left", "right"])");
  CHECK(two == Names{two.at(0), two.at(1), two.at(0), two.at(1)});
  CHECK(two.at(0) != two.at(1));
  CHECK(playedBy(R"({"tracks": ["tune", "left", "count"], "order": "sequence"})") ==
        Names{"tune", "left", "count", "tune"});
}

TEST_CASE("a pick that never played keeps its turn") {
  Rig rig(listBank(R"({"tracks": ["tune", "left"], "order": "sequence"})"), stageFiles());
  rig.audio.playMusic("list");
  rig.audio.stopMusic();
  CHECK(visits(rig, 2) == Names{"tune", "left"});
}

TEST_CASE("advance leaves no gap, with update never called, at any block size") {
  const Signal whole = counting(3000, kRate);
  const auto part = [&](int first, int end) {
    return wavOf({kRate, {whole.left.begin() + first, whole.left.begin() + end}}, FrameRange{0, 5});
  };
  for (const std::size_t block : {1U, 441U, 4096U}) {
    Rig rig(listBank(R"({"tracks": ["left", "right", "count"], "order": "sequence", "advance": true})"),
            {{"left.wav", part(0, 1111)}, {"right.wav", part(1111, 1130)}, {"count.wav", part(1130, 3000)}},
            {.block = block});
    rig.audio.playMusic("list");
    rig.runWithoutUpdate(10000);
    CHECK(firstMiscount(rig, 0, 9900, [](Frames frame) { return frame % 3000; }) == -1);
    rig.audio.update();
    CHECK(rig.names(trackFinished).size() == 9);
  }
}

TEST_CASE("advance leaves no dip between resampled tracks") {
  Rig rig(listBank(R"({"tracks": ["left", "right"], "advance": true})"),
          {{"left.wav", wavOf(constant(kLevel, 1001, 11025))}, {"right.wav", wavOf(constant(kLevel, 777, 6000))}});
  rig.audio.playMusic("list");
  rig.run(ms(1000));
  CHECK(rig.names(trackStarted).size() > 8);
  CHECK(rig.leftAt(0) == about(kLevel));
  CHECK(largestStep(rig.left()) < 1e-5);
}

TEST_CASE("a successor that loads late starts when it is there") {
  Rig rig(listBank(R"({"tracks": ["left", "count"], "order": "sequence", "advance": true})"), stageFiles(),
          {World::started});
  rig.audio.playMusic("list");
  rig.world->finishAll("count.wav");
  rig.run(ms(1500));
  rig.world->finishAll();
  rig.run(ms(500));
  CHECK(rig.names(trackStarted) == Names{"left", "count"});
  CHECK(firstMiscount(rig, ms(1500), ms(1900), [](Frames frame) { return frame - ms(1500); }) == -1);
}

TEST_CASE("a looping track that an advancing playlist takes over plays to its end") {
  Rig rig(listBank(R"({"tracks": ["count", "left"], "order": "sequence", "advance": true})"), stageFiles());
  rig.audio.onScreenChanged("count");
  rig.run(ms(2500));
  rig.audio.playMusic("list");
  rig.run(ms(2000));
  CHECK(firstMiscount(rig, 0, ms(4000), [](Frames frame) { return frame % ms(2000); }) == -1);
  CHECK(rig.leftAt(ms(4000)) == kLevel);
}

TEST_CASE("remember resumes the same track at the same place") {
  Rig rig(listBank(R"({"tracks": ["count", "left"], "order": "sequence", "remember": true})"), stageFiles());
  rig.audio.playMusic("list");
  rig.run(ms(300));
  rig.audio.playMusic("tune", {.transition = {.fadeMs = 200}});
  SUBCASE("after it has stopped") {
    rig.run(ms(1700));
    rig.audio.playMusic("list", {.transition = {.fadeMs = 100}});
    rig.run(ms(600));
    CHECK(firstMiscount(rig, ms(2100), ms(2500), [](Frames frame) { return frame - ms(1500); }) == -1);
  }
  SUBCASE("while it is still fading out") {
    rig.run(ms(100));
    rig.audio.playMusic("list", {.transition = {.fadeMs = 100}});
    rig.run(ms(600));
    CHECK(firstMiscount(rig, ms(500), ms(900), [](Frames frame) { return frame; }) == -1);
  }
  CHECK(rig.audio.nowPlaying().track == "count");
  CHECK(rig.audio.nowPlaying().playlist == "list");
}

TEST_CASE("a track that was left in its outro resumes there") {
  Rig rig(listBank(R"({"tracks": ["count"], "advance": true, "remember": true})"),
          {{"count.wav", wavOf(counting(ms(2000), kRate), FrameRange{100, ms(500)})}});
  rig.audio.playMusic("list");
  rig.run(ms(1000));
  rig.audio.stopMusic({.fadeMs = 0});
  rig.run(ms(500));
  rig.audio.playMusic("list");
  rig.run(ms(1000));
  CHECK(firstMiscount(rig, ms(1600), ms(2400), [](Frames frame) { return frame - ms(500); }) == -1);
}

TEST_CASE("a remembered track fades in after a bridge") {
  Rig rig(listBank(R"({"tracks": ["left"], "remember": true})"), stageFiles());
  rig.audio.playMusic("list");
  rig.run(ms(100));
  rig.audio.playMusic("right");
  rig.run(ms(1000));
  rig.audio.playMusic("list", {.transition = {.via = "tune"}});
  rig.run(ms(1500));
  CHECK(rig.latest() == kLevel);
  CHECK(largestStep(rig.left()) < 0.002);
}

}  // namespace
}  // namespace segue::test
