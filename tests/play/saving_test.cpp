// Starting in the middle of a track, seeking, and save games.
#include "play/score.hpp"

namespace segue::test {
namespace {

Score album() { return {{"a", 16000}, {"b", 9000}, {"c", 7000}, {"d", 8000}, {"rain", 20000}}; }

std::string albumBank(const std::string& home = R"(["a"])") {
  return R"("tracks": {"a": "a", "b": "b", "c": "c", "d": "d", "rain": "rain"},
    "playlists": {"road": {"tracks": ["b", "c", "d"], "advance": true, "gapMs": [0, 400]}, "home": {"remember": true, "tracks": )" +
         home + R"(}},
    "sounds": {"horn": "c"},
    "rules": [{"when": {"screen": "road"}, "play": "road"}, {"when": {"screen": "home"}, "play": "home"},
              {"when": {"screen": "won"}, "stop": true, "sound": "horn"}],
    "transitions": [{"fadeMs": 50}],
    "channels": {"air": {"rules": [{"when": {"wet": true}, "play": "rain"}, {"stop": true}]}})";
}

/// As the first release with save games wrote it.
const std::string kVersion1 =
    R"({"version":1,"facts":{"screen":"road","wet":false},"channels":{"":{"music":"road","rulesMusic":"road",)"
    R"("override":"none","once":false,"playing":{"music":"road","track":"c","seconds":0.25,"delaySeconds":0},)"
    R"("remembered":[{"music":"home","track":"a","seconds":1.5,"delaySeconds":0}],"playlists":{"road":{)"
    R"("random":"12345678901234567890","playedInRound":[{"index":0,"name":"b"},{"index":1,"name":"c"}],)"
    R"("turnsInRound":2,"last":{"index":1,"name":"c"},"repeatsOfLast":0,"recent":["c"]}}}}})";

TEST_CASE("a jukebox starts a track at any second and seeks in it, with no new track as far as the game knows") {
  Score score = album();
  score.lay("a", 0, 4000, 7000, equalPowerIn(ms(100))).lay("a", 3000, 7000, 7160, equalPowerOut(160));
  score.lay("a", 3000, 12000, kForever, equalPowerIn(160))
      .lay("a", 7000)
      .check(
          albumBank(), 9000,
          [](Rig& rig) {
            rig.audio.playMusic("a", {.startAt = 0.5});
            runTo(rig, 3000);
            rig.audio.seek(0.1);
            rig.audio.seek(1.5);
            CHECK(rig.audio.nowPlaying().positionSeconds == 1.5);
            CHECK(rig.audio.nowPlaying().pendingTrack == "");
          },
          [](Rig& rig) { CHECK(rig.events.size() == 1); });
}

TEST_CASE("a seek takes effect after a pause, reaches a channel, and leaves a playlist going on") {
  Rig rig(albumBank(), album().files);
  rig.audio.onScreenChanged("road", {{"wet", true}});
  rig.run(1000);
  const std::string first = rig.audio.nowPlaying().track;
  rig.audio.onGamePaused();
  rig.run(1000);
  rig.audio.seek(0.75);
  rig.audio.seek(2, "air");
  rig.run(1000);
  rig.audio.onGameResumed();
  rig.run(400);
  CHECK(rig.audio.nowPlaying().positionSeconds == 0.8);
  CHECK(rig.audio.nowPlaying("air").positionSeconds == 2.05);
  rig.run(7000);
  CHECK(rig.names(trackFinished) == Names{first});
  CHECK(rig.names(trackStarted).size() == 3);
}

TEST_CASE("of seeks that cross with the engine's reports the last wins, and so does the last startAt") {
  for (const bool usesSeek : {true, false}) {
    Rig rig(albumBank(), album().files, {World::started});
    rig.audio.playMusic("a");
    rig.runLive(1000);
    rig.world->delayReports(ms(100));
    for (const double seconds : {0.2, 0.9, 0.5}) {
      usesSeek ? rig.audio.seek(seconds) : rig.audio.playMusic("a", {.startAt = seconds});
      rig.runLive(700);
    }
    runTo(rig, 7000);
    CHECK(album().lay("a", 2400, 4000).skip(0, 3000).firstMismatch(rig, 6500) == -1);
    if (usesSeek) CHECK(rig.events.size() == 1);
  }
}

TEST_CASE("a seek to the start of a track with a pickup does not wait for its entry") {
  Score score = album();
  score.lay("a", 0, 0, 3000).lay("a", 3000).skip(3000, 3160);
  score.check(R"("tracks": {"a": {"file": "a", "entry": 2000}})", 6000, [](Rig& rig) {
    rig.audio.playMusic("a");
    runTo(rig, 3000);
    rig.audio.seek(0);
  });
}

TEST_CASE("a time that cannot be used is reported") {
  Rig rig(albumBank(), album().files);
  rig.audio.seek(1);
  rig.audio.playMusic("a", {.startAt = 99});
  rig.audio.seek(-1);
  rig.run(800);
  CHECK(has(rig.problemText(), "seek: no track is playing"));
  CHECK(has(rig.problemText(), R"(cannot start at "99s": that is past its end)"));
  CHECK(has(rig.problemText(), "seek: the time was negative"));
  CHECK(rig.audio.nowPlaying().positionSeconds == 0.1);
}

TEST_CASE("of two places that one call gives, the one that is not used is reported") {
  Rig rig(albumBank(), album().files);
  rig.audio.playMusic("a", {.transition = {.enter = "0.25s"}, .startAt = 0.5});
  rig.run(800);
  CHECK(has(rig.problemText(), "playMusic: enter is ignored, since startAt is given too"));
  CHECK(rig.audio.nowPlaying().positionSeconds == 0.6);
}

TEST_CASE("a stop that is given a place to enter stops, and says that the place is not used") {
  Rig rig(albumBank(), album().files);
  rig.audio.playMusic("a");
  rig.run(800);
  rig.audio.stopMusic({.fadeMs = 10, .enter = "0.25s"});
  rig.run(800);
  CHECK(has(rig.problemText(), "stopMusic: enter is ignored, since no track follows"));
  CHECK(rig.audio.nowPlaying().track.empty());
}

TEST_CASE("an empty place only sets the bank's aside, so it is never reported as unused") {
  Rig rig(albumBank(), album().files);
  rig.audio.playMusic("a", {.transition = {.enter = ""}, .startAt = 0.5});
  rig.run(800);
  CHECK(rig.audio.nowPlaying().positionSeconds == 0.6);
  rig.audio.stopMusic({.enter = ""});
  rig.run(800);
  CHECK(rig.problemText() == "");
}

TEST_CASE("a restored game goes on as the saved one did: its channels, its shuffle, its gaps and what it remembers") {
  for (const Frames savedAt : {6000, 13000, 14100, 22222, 31000}) {
    for (const World world : {World::offline, World::started}) {
      CAPTURE(savedAt);
      Rig saved(albumBank(), album().files, {.seed = 3});
      saved.audio.onScreenChanged("home", {{"wet", true}});
      saved.run(5000);
      saved.audio.onScreenChanged("road", {{"wet", true}});
      runTo(saved, savedAt);
      Rig restored(albumBank(), album().files, {.world = world, .block = 77, .seed = 4});
      restored.audio.restoreState(saved.audio.saveState());
      CHECK(restored.audio.inspect().facts == saved.audio.inspect().facts);
      for (Rig* rig : {&saved, &restored}) {
        rig->runLive(60000);
        rig->audio.onScreenChanged("home");
        rig->runLive(3000);
      }
      const auto isSame = [](float one, float other) { return std::abs(one - other) < 1e-6F; };
      CHECK(std::ranges::equal(restored.left(ms(100)), saved.left(savedAt + ms(100)), isSame));
      CHECK(restored.problemText() == "");
    }
  }
}

TEST_CASE("a save of version 1 loads") {
  Rig rig(albumBank(), album().files);
  rig.audio.restoreState(kVersion1);
  rig.run(9000);
  rig.audio.onScreenChanged("home");
  rig.run(2100);
  CHECK(rig.names(trackStarted) == Names{"c", "d", "a"});
  CHECK(album().lay("c", 0, 2000).lay("a", 9000, 12000).skip(0, 800).skip(5000, 9400).firstMismatch(rig, 11000) == -1);
}

TEST_CASE("a call's music, and music that carries on, come back; a rule's fanfare does not play again") {
  const auto restoredFrom = [](const std::function<void(AudioService&)>& play) {
    Rig saved(albumBank(), album().files);
    saved.audio.onScreenChanged("home");
    play(saved.audio);
    saved.run(2000);
    auto rig = std::make_unique<Rig>(albumBank(), album().files);
    rig->audio.restoreState(saved.audio.saveState());
    rig->run(9000);
    return rig;
  };
  CHECK(restoredFrom([](AudioService& audio) { audio.onScreenChanged("shop"); })->names(trackStarted) == Names{"a"});
  CHECK(restoredFrom([](AudioService& audio) { audio.onScreenChanged("won"); })->events.empty());
  CHECK(restoredFrom([](AudioService& audio) { audio.playMusic("d", {.once = true}); })->frames(trackStarted) ==
        FrameList{0, 6000});
  const auto overridden = restoredFrom([](AudioService& audio) { audio.playMusic("b", {.acrossScreens = true}); });
  overridden->audio.onScreenChanged("home");
  overridden->run(100);
  CHECK(overridden->audio.nowPlaying().track == "b");
}

TEST_CASE("a game that is loaded from the pause menu keeps its place through the screen change") {
  Rig rig(albumBank(), album().files);
  rig.audio.onScreenChanged("home");
  rig.run(1000);
  rig.audio.onGamePaused();
  rig.run(1000);
  rig.audio.restoreState(kVersion1);
  rig.run(1000);
  rig.audio.onScreenChanged("road");
  rig.run(800);
  CHECK(rig.audio.nowPlaying().track == "c");
  CHECK(rig.audio.nowPlaying().positionSeconds == 0.35);
  CHECK(rig.names(trackResumed).empty());
}

TEST_CASE("the saved screen's own call does not keep another song of its playlist in place of the saved one") {
  Rig rig(albumBank(), album().files);
  rig.audio.playMusic("b");
  rig.run(1000);
  rig.audio.restoreState(kVersion1);
  rig.audio.onScreenChanged("road");
  rig.run(800);
  CHECK(rig.audio.nowPlaying().track == "c");
  CHECK(rig.audio.nowPlaying().positionSeconds == 0.35);
}

TEST_CASE("after the bank has changed, what still fits is restored") {
  Rig rig(
      R"("tracks": {"a": "a", "d": "d", "b": "b"}, "playlists": {"road": ["d", "b"], "home": {"tracks": ["a"], "remember": true}},
             "rules": [{"when": {"screen": "road"}, "play": "road"}, {"play": "home"}])",
      {{"a", album().files["c"]}, {"b", album().files["b"]}, {"d", album().files["d"]}});
  rig.audio.restoreState(kVersion1);
  rig.run(800);
  CHECK(rig.audio.nowPlaying().track == "d");
  rig.audio.onScreenChanged("home");
  rig.run(800);
  CHECK(rig.audio.nowPlaying().positionSeconds == 0.1);
  CHECK(rig.problemText() == "");
}

TEST_CASE("a state that is restored before the bank has come is not lost, nor is one that is saved meanwhile") {
  Rig rig(albumBank(), album().files, {World::untouched});
  rig.audio.restoreState(kVersion1);
  CHECK(rig.audio.saveState() == kVersion1);
  rig.world->answerSettings();
  rig.runLive(800);
  CHECK(rig.audio.nowPlaying().positionSeconds == 0.35);
}

TEST_CASE("damaged text is reported, and changes nothing") {
  const auto edited = [](const std::string& from, const std::string& to) {
    return std::string(kVersion1).replace(kVersion1.find(from), from.size(), to);
  };
  Names texts{"",
              "[]",
              "{}",
              edited(R"("version":1)", R"("version":2)"),
              edited("0.25", "-1"),
              edited("12345", "x"),
              edited(R"("once":false,)", ""),
              edited(R"("c"]})", "7]}")};
  for (std::size_t size = 1; size < kVersion1.size(); size += 37) texts.push_back(kVersion1.substr(0, size));
  Rig rig(albumBank(), album().files);
  rig.audio.onScreenChanged("home");
  rig.run(1000);
  const std::string before = rig.audio.saveState();
  for (const std::string& text : texts) rig.audio.restoreState(text);
  rig.audio.update();
  CHECK(rig.audio.saveState() == before);
  CHECK(rig.problems.size() == texts.size());
  for (const Problem& problem : rig.problems) CHECK(problem.message.starts_with("restoreState"));
}

}  // namespace
}  // namespace segue::test
