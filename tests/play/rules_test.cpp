// Which music the rules choose.
#include "play/stage.hpp"

namespace segue::test {
namespace {

TEST_CASE("loading starts no track and loads only the sounds") {
  Rig rig(R"("tracks": {"left": "left.wav"}, "sounds": {"beep": "beep.wav"}, "rules": [{"when": {}, "play": "left"}])",
          stageFiles(), {World::started});
  rig.run(ms(500));
  CHECK(peakOf(rig.left()) == 0);
  CHECK(rig.world->loadedPaths == Names{"audio.json", "beep.wav"});
  CHECK(rig.audio.status() == Status::playing);
}

TEST_CASE("from silence a track starts at full level with its first frame") {
  Rig rig(stageBank(), stageFiles());
  rig.run(123);
  rig.audio.onScreenChanged("count");
  rig.run(ms(500));
  CHECK(firstSound(rig.left()) == 123);
  CHECK(firstMiscount(rig, 123, ms(400), [](Frames frame) { return frame - 123; }) == -1);
  CHECK(rig.events == std::vector<Event>{{.type = trackStarted, .frame = 123, .track = "count", .rule = 2}});
}

TEST_CASE("the track that is playing carries on if it belongs to what is named, or if no rule matches") {
  Rig rig(stageBank(R"(, "playlists": {"both": ["left", "count"]})"), stageFiles());
  rig.audio.define(R"({"rules": [{"when": {"screen": "map"}, "play": "both"}]})");
  for (const char* screen : {"count", "count", "map", "campfire", "map", "count"}) {
    rig.audio.onScreenChanged(screen);
    rig.run(ms(300));
  }
  CHECK(firstMiscount(rig, 0, ms(1700), [](Frames frame) { return frame; }) == -1);
  CHECK(rig.events.size() == 1);
}

TEST_CASE("the first rule whose every key matches wins") {
  const auto winnerFor = [](const Facts& facts) {
    Rig rig(R"("tracks": {"a": "left.wav"}, "rules": [
        {"when": {"room": "final", "boss": true}, "play": "a"},
        {"when": {"room": ["shop", "inn", 7]}, "play": "a"},
        {"when": {"health": {"min": 0.1, "max": 0.2}}, "play": "a"},
        {"when": {"room": null}, "play": "a"}])",
            stageFiles());
    rig.audio.onScreenChanged("any", facts);
    rig.run(1);
    return rig.audio.nowPlaying().rule.value_or(-1);
  };
  CHECK(winnerFor({{"room", "final"}, {"boss", true}, {"health", 0.15}}) == 0);
  CHECK(winnerFor({{"room", "final"}, {"boss", 1}}) == -1);
  CHECK(winnerFor({{"room", "final"}, {"boss", "true"}}) == -1);
  CHECK(winnerFor({{"room", "inn"}}) == 1);
  CHECK(winnerFor({{"room", 7}}) == 1);
  CHECK(winnerFor({{"room", "7"}}) == -1);
  CHECK(winnerFor({{"room", "x"}, {"health", 0.1}}) == 2);
  CHECK(winnerFor({{"room", "x"}, {"health", 0.2F}}) == 2);
  CHECK(winnerFor({{"room", "x"}, {"health", 0.21}}) == -1);
  CHECK(winnerFor({}) == 3);
  CHECK(winnerFor({{"room", nullptr}}) == 3);
}

TEST_CASE("setFacts merges, null removes, a screen change replaces, and only it sets the screen") {
  Rig rig(stageBank(), stageFiles());
  rig.audio.onScreenChanged("rooms", {{"gold", 3}});
  rig.audio.setFacts({{"fight", true}, {"screen", "count"}});
  rig.run(ms(100));
  CHECK(rig.audio.inspect().facts == Facts{{"screen", "rooms"}, {"gold", 3}, {"fight", true}});
  CHECK(has(rig.problemText(), "onScreenChanged"));
  rig.audio.setFacts({{"fight", nullptr}});
  rig.run(ms(1000));
  rig.audio.setFacts({{"fight", true}});
  rig.run(ms(1000));
  rig.audio.onScreenChanged("rooms");
  rig.run(ms(1000));
  CHECK(rig.names(trackStarted) == Names{"right", "left", "right", "left"});
  CHECK(rig.audio.inspect().facts == Facts{{"screen", "rooms"}});
}

TEST_CASE("playMusic and stopMusic override the rules until a release or a screen change") {
  Rig rig(stageBank(), stageFiles());
  const auto settleOn = [&] {
    rig.run(ms(1000));
    return rig.audio.nowPlaying().track;
  };
  rig.audio.onScreenChanged("rooms");
  CHECK(settleOn() == "left");
  rig.audio.playMusic("tune");
  rig.audio.setFacts({{"fight", true}});
  CHECK(settleOn() == "tune");
  CHECK(rig.audio.nowPlaying().chosenBy == ChosenBy::call);
  rig.audio.releaseMusic();
  CHECK(settleOn() == "right");
  rig.audio.stopMusic();
  rig.audio.setFacts({{"fight", false}});
  CHECK(settleOn().empty());
  CHECK(peakOf(rig.right(rig.now() - ms(300))) + peakOf(rig.left(rig.now() - ms(300))) == 0);
  rig.audio.onScreenChanged("rooms");
  CHECK(settleOn() == "left");
}

TEST_CASE("minPlayMs holds music against facts, but not against a screen change") {
  Rig rig(stageBank(), stageFiles());
  rig.audio.define(R"({"rules": [{"when": {"screen": "rooms", "fight": true}, "play": "right", "minPlayMs": 3000}]})");
  rig.audio.onScreenChanged("rooms", {{"fight", true}});
  rig.run(ms(500));
  rig.audio.setFacts({{"fight", false}});
  rig.run(ms(500));
  SUBCASE("it changes when the time is up") {
    rig.run(ms(3000));
    CHECK(rig.frames(trackStarted) == FrameList{0, ms(3000)});
  }
  SUBCASE("a fight that flares up again never ends") {
    rig.audio.setFacts({{"fight", true}});
    rig.run(ms(3000));
    CHECK(rig.events.size() == 1);
  }
  SUBCASE("a screen change does not wait") {
    rig.audio.onScreenChanged("rooms", {{"fight", true}});
    rig.audio.onScreenChanged("count");
    rig.audio.define(R"({"rules": [{"when": {"late": true}, "play": "tune"}]})");
    rig.audio.setFacts({{"late", true}});
    rig.run(ms(100));
    CHECK(rig.frames(trackStarted) == FrameList{0, ms(1000)});
  }
}

TEST_CASE("nowPlaying and inspect say what plays and why") {
  Rig rig(stageBank(), stageFiles());
  rig.audio.onScreenChanged("rooms", {{"fight", false}});
  rig.run(ms(1250));
  const NowPlaying now = rig.audio.nowPlaying();
  CHECK(now.track == "left");
  CHECK(now.rule == 5);
  CHECK(now.reason == "screen=rooms");
  CHECK(now.positionSeconds == about(0.25));
  CHECK(now.loopEndSeconds == 1);

  const Inspection seen = rig.audio.inspect();
  CHECK(seen.rules.at(4).verdict == Verdict::lost);
  CHECK(has(seen.rules.at(4).whyLost, "fight is false"));
  CHECK(seen.rules.at(5).verdict == Verdict::won);
  CHECK(seen.tracks.at(0).state == TrackState::playing);
  CHECK(seen.buses.at(1).peak == doctest::Approx(kLevel).epsilon(0.05));
  CHECK(seen.trackBytes == rig.files["left.wav"].size());
}

TEST_CASE("on a screen with no rule, a release returns to what the rules last chose") {
  Rig rig(stageBank(), stageFiles());
  rig.audio.onScreenChanged("left");
  rig.run(ms(100));
  rig.audio.onScreenChanged("campfire");
  SUBCASE("from other music") { rig.audio.playMusic("tune"); }
  SUBCASE("from silence") { rig.audio.stopMusic(); }
  rig.run(ms(1000));
  rig.audio.releaseMusic();
  rig.run(ms(1000));
  CHECK(rig.leftAt(ms(1000)) == 0);
  CHECK(rig.latest() == kLevel);
}

}  // namespace
}  // namespace segue::test
