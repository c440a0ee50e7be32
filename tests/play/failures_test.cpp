// Missing files, unknown names, and outputs that are locked, lost or absent.
#include "play/stage.hpp"

namespace segue::test {
namespace {

TEST_CASE("a track that is missing or unreadable is reported by name, and its playlist picks another") {
  Files files = stageFiles();
  files.erase("left.wav");
  files["right.wav"] = {'<', 'h', 't', 'm', 'l', '>'};
  Rig rig(stageBank(R"(, "playlists": {"list": {"tracks": ["left", "right", "count"], "order": "sequence"}})"), files);
  rig.audio.playMusic("list");
  rig.run(ms(100));
  CHECK(rig.names(trackStarted) == Names{"count"});
  REQUIRE(rig.problems.size() == 2);
  CHECK(has(rig.problems[0].message, R"(track "left": left.wav: )"));
  CHECK(has(rig.problems[1].message, R"(track "right": right.wav: )"));
}

TEST_CASE("with no track left the old song fades out, and the next request tries again") {
  Files files = stageFiles();
  files.erase("right.wav");
  Rig rig(stageBank(R"(, "playlists": {"list": {"tracks": ["right", "right"], "advance": true}})"), files);
  rig.audio.onScreenChanged("left");
  rig.run(ms(100));
  for (int request = 0; request < 3; ++request) {
    rig.audio.playMusic("list");
    rig.run(ms(300));
  }
  CHECK(rig.frames(trackStopped) == FrameList{ms(700)});
  CHECK(rig.problems.size() == 1);
  rig.files = stageFiles();
  rig.audio.onScreenChanged("right");
  rig.run(ms(100));
  CHECK(rig.rightAt(ms(1000)) == kLevel);
}

TEST_CASE("a missing bridge or layer is reported, and the rest plays") {
  Rig rig(
      R"("tracks": {"gone": "gone.wav", "song": {"file": "left.wav", "layers": [{"file": "lost.wav"}, {"file": "fast.wav"}]}},
             "transitions": [{"via": "gone"}])",
      {{"left.wav", stageFiles()["left.wav"]}, {"fast.wav", wavOf(constant(1, 100, 2 * kRate))}});
  rig.audio.playMusic("song");
  rig.run(ms(100));
  CHECK(rig.leftAt(0) == kLevel);
  for (const char* file : {"gone.wav", "lost.wav", "fast.wav"}) CHECK(has(rig.problemText(), file));
}

TEST_CASE("an unknown name changes nothing, and is reported once with the nearest") {
  Rig rig(stageBank(), stageFiles());
  rig.audio.onScreenChanged("rooms");
  for (int frame = 0; frame < 3; ++frame) {
    rig.audio.playMusic("tuen");
    CHECK_FALSE(rig.audio.playSound("bep").playing());
    rig.run(ms(100));
  }
  rig.audio.setFacts({{"fight", true}});
  rig.run(ms(100));
  CHECK(rig.names(trackStarted) == Names{"left", "right"});
  CHECK(rig.problemText() ==
        "unknown track or playlist \"tuen\"; did you mean \"tune\"?\nunknown sound \"bep\"; did you mean \"beep\"?\n");
}

TEST_CASE("a bank that is broken or missing gives one message, and the game runs on") {
  Rig rig("", stageFiles(), {World::untouched});
  std::string expected;
  SUBCASE("broken") {
    rig.writeBank("\n  \"tracks\" {}");
    expected = "audio.json:2:12: ";
  }
  SUBCASE("missing") {
    rig.files.erase("audio.json");
    expected = "audio.json: ";
  }
  rig.world->answerSettings();
  for (int frame = 0; frame < 3; ++frame) {
    rig.audio.onScreenChanged("left");
    rig.audio.playSound("beep");
    rig.world->finishAll();
    rig.run(ms(50));
  }
  REQUIRE(rig.problems.size() == 1);
  CHECK(rig.problems[0].message.starts_with(expected));
  CHECK(rig.audio.status() == Status::playing);
}

TEST_CASE("a bank that could not be fetched is tried again at the next screen") {
  Rig rig("", stageFiles(), {World::untouched});
  rig.files.erase("audio.json");
  rig.world->answerSettings();
  rig.world->finishAll();
  rig.writeBank(stageBank());
  rig.audio.onScreenChanged("left");
  rig.world->finishAll();
  rig.run(ms(50));
  CHECK(rig.latest() == kLevel);
}

TEST_CASE("while the output is locked or absent, music waits and effects are dropped") {
  for (const OutputState state : {OutputState::locked, OutputState::missing}) {
    Rig rig(stageBank(), stageFiles(), {World::started});
    rig.world->setState(state);
    CHECK(rig.audio.status() == (state == OutputState::locked ? Status::waitingForGesture : Status::noDevice));
    for (int call = 0; call < 500; ++call) {
      rig.audio.onScreenChanged(call % 2 == 0 ? "victory" : "count");
      rig.audio.playSound("beep");
      rig.world->finishAll();
    }
    rig.run(ms(500));
    rig.world->setState(OutputState::running);
    rig.world->finishAll();
    rig.run(ms(500));
    CHECK(firstMiscount(rig, ms(500) - 1, ms(900), [](Frames frame) { return frame - ms(500); }) == -1);
    CHECK(std::ranges::count(rig.events, FinishReason::dropped, &Event::reason) == 500);
    CHECK(rig.events.size() == 501);
  }
}

TEST_CASE("after an interruption the music goes on, and the rest of an effect does not") {
  Rig rig(stageBank(), stageFiles(), {World::started});
  rig.audio.onScreenChanged("left");
  rig.world->finishAll();
  rig.audio.playSound("beep");
  rig.run(ms(20));
  rig.world->setState(OutputState::locked);
  rig.run(ms(480));
  rig.world->setState(OutputState::running);
  rig.run(ms(100));
  CHECK(rig.rightAt(0) == kBeep);
  CHECK(peakOf(rig.right(ms(500))) == 0);
  CHECK(rig.leftAt(ms(500)) == kLevel);
}

TEST_CASE("a new engine carries on with the song, the held song and the loops where they were") {
  Rig rig(stageBank(R"(, "pause": {"play": "tune"})"), stageFiles(), {World::started});
  rig.audio.define(R"({"sounds": {"wind": {"file": "right.wav", "loop": true}}})");
  const auto play = [&](Frames frames) {
    rig.world->finishAll();
    rig.run(frames);
  };
  rig.audio.onScreenChanged("count");
  play(ms(500));
  const SoundHandle wind = rig.audio.playSound("wind");
  play(ms(100));
  rig.world->replaceEngine(kRate);
  play(ms(400));
  CHECK(firstMiscount(rig, ms(700), ms(950), [](Frames frame) { return frame; }) == -1);
  CHECK(rig.rightAt(ms(900)) - rig.leftAt(ms(900)) == about(kLevel));
  wind.stop();

  rig.audio.onGamePaused();
  play(ms(500));
  rig.world->replaceEngine(kRate);
  play(ms(500));
  CHECK(rig.audio.nowPlaying().heldTrack == "count");
  CHECK(rig.rightAt(ms(1900)) == kTune);
  rig.audio.onGameResumed();
  play(ms(500));
  CHECK(firstMiscount(rig, ms(2100), ms(2450), [](Frames frame) { return frame - ms(900); }) == -1);
  CHECK(rig.names(trackStarted) == Names{"count", "tune"});
  CHECK(rig.frames(trackResumed) == FrameList{ms(2000)});
}

TEST_CASE("a new engine at another rate keeps place and pitch") {
  Rig rig(R"("tracks": {"song": "song.wav"})", {{"song.wav", wavOf(tone(500, kLevel, ms(4000), kRate))}},
          {World::started});
  rig.audio.playMusic("song");
  rig.world->finishAll();
  rig.run(ms(1000));
  rig.world->replaceEngine(12000);
  rig.world->finishAll();
  rig.run(12000);
  CHECK(rig.audio.nowPlaying().positionSeconds == doctest::Approx(2).epsilon(0.001));
  CHECK(fitTone(rig.left(ms(1000) + 2000), 500.0 / 12000).residueDb < -70);
}

TEST_CASE("a flood of unknown names does not hide a missing file") {
  Files files = stageFiles();
  files.erase("left.wav");
  Rig rig(stageBank(), files);
  for (int name = 0; name < 1500; ++name) rig.audio.playSound("unknown" + std::to_string(name));
  rig.audio.onScreenChanged("left");
  rig.run(1);
  REQUIRE(rig.problems.size() == 1002);
  CHECK(has(rig.problems.back().message, "left.wav"));
}

TEST_CASE("a long playlist of missing files asks for each once, and plays the one that is there") {
  std::string tracks = R"("left": "left.wav")";
  std::string list;
  for (int index = 0; index < 300; ++index) {
    const std::string name = "\"gone" + std::to_string(index) + "\"";
    tracks.append(", ").append(name).append(": ").append(name);
    list += name + ", ";
  }
  for (const std::string order : {"shuffle", "sequence"}) {
    std::string bank = R"("tracks": {)" + tracks;
    bank.append(R"(}, "playlists": {"list": {"order": ")").append(order).append(R"(", "tracks": [)").append(list);
    Rig rig(bank + R"("left"]}})", stageFiles(), {World::started});
    rig.audio.playMusic("list");
    rig.runLive(ms(50));
    CHECK(rig.latest() == kLevel);
    CHECK(rig.world->loadedPaths.size() == rig.problems.size() + 2);
  }
}

}  // namespace
}  // namespace segue::test
