// What scripts and mods ask for: define, and the options of the music calls.
#include "play/stage.hpp"

namespace segue::test {
namespace {

TEST_CASE("define adds and replaces names without interrupting playback") {
  Rig rig(stageBank(), stageFiles());
  rig.audio.onScreenChanged("count");
  rig.run(ms(300));
  rig.audio.define(R"({"tracks": {"count": "left.wav", "mod": "right.wav"}, "sounds": {"ping": "tune.wav"}})");
  rig.audio.playSound("ping");
  rig.run(ms(700));
  CHECK(firstMiscount(rig, 0, ms(950), [](Frames frame) { return frame; }) == -1);
  CHECK(rig.names(soundStarted) == Names{"ping"});

  rig.audio.reload();
  rig.audio.playMusic("mod");
  rig.run(ms(1000));
  rig.audio.releaseMusic();
  rig.run(ms(1000));
  CHECK(rig.rightAt(ms(1900)) == kLevel);
  CHECK(rig.latest() == kLevel);
  CHECK(rig.problemText().empty());
}

TEST_CASE("a fragment that cannot be read changes nothing") {
  Rig rig(stageBank(), stageFiles());
  rig.audio.define(R"({"tracks": {"left": "count.wav")");
  rig.audio.onScreenChanged("left");
  rig.run(ms(100));
  CHECK(rig.latest() == kLevel);
  CHECK(rig.problems.size() == 1);
}

TEST_CASE("once plays a track to its end, and then the rules take over") {
  Rig rig(stageBank(), stageFiles());
  rig.audio.onScreenChanged("left");
  rig.run(ms(100));
  rig.audio.onScreenChanged("campfire");
  rig.audio.playMusic("tune", {.once = true});
  rig.run(ms(1500));
  CHECK(rig.names(trackFinished) == Names{"tune"});
  CHECK(rig.frames(trackStarted) == FrameList{0, ms(100), ms(1100)});
  CHECK(rig.leftAt(ms(1100)) == kLevel);
  CHECK_FALSE(rig.audio.inspect().overridden);
}

TEST_CASE("restart starts afresh, and without it nothing changes") {
  Rig rig(stageBank(), stageFiles());
  for (const bool restart : {false, false, true}) {
    rig.audio.playMusic("count", {.restart = restart, .transition = {.fadeMs = 0}});
    rig.run(ms(300));
  }
  CHECK(firstMiscount(rig, 0, ms(850), [](Frames frame) { return frame % ms(600); }) == -1);
}

TEST_CASE("acrossScreens lasts until it is released, through a pause too") {
  Rig rig(stageBank(), stageFiles());
  rig.audio.playMusic("count", {.acrossScreens = true});
  rig.run(ms(200));
  rig.audio.onScreenChanged("left");
  rig.run(ms(200));
  rig.audio.onGamePaused();
  rig.run(ms(200));
  rig.audio.onScreenChanged("right");
  rig.run(ms(400));
  CHECK(countOf(rig.leftAt(ms(900))) == ms(800));
  rig.audio.releaseMusic({.fadeMs = 100});
  rig.run(ms(200));
  CHECK(rig.names(trackStarted) == Names{"count", "right"});
  CHECK(rig.frames(trackStopped) == FrameList{ms(1100)});
}

TEST_CASE("skip moves on to the playlist's next track") {
  Rig rig(stageBank(R"(, "playlists": {"list": {"tracks": ["left", "right", "count"], "order": "sequence"}})"),
          stageFiles());
  rig.audio.skip();
  rig.audio.playMusic("list");
  for (int step = 0; step < 4; ++step) {
    rig.run(ms(200));
    rig.audio.skip({.fadeMs = 50});
  }
  CHECK(rig.names(trackStarted) == Names{"left", "right", "count", "left"});
  CHECK(rig.frames(trackStopped) == FrameList{ms(250), ms(450), ms(650)});
}

TEST_CASE("stopSounds stops every effect and no music") {
  Rig rig(stageBank(), stageFiles());
  rig.audio.onScreenChanged("left");
  const SoundHandle beep = rig.audio.playSound("beep");
  rig.run(ms(20));
  rig.audio.stopSounds();
  CHECK_FALSE(beep.playing());
  rig.run(ms(50));
  CHECK(rig.rightAt(ms(19)) == kBeep);
  CHECK(peakOf(rig.right(ms(25))) == 0);
  CHECK(rig.latest() == kLevel);
}

TEST_CASE("a game can do without a bank, and keep its own settings") {
  AudioService audio = openOffline(
      {.settings = Settings{.musicVolume = 0.5F}, .read = [](const std::string& path) { return stageFiles()[path]; }},
      kRate);
  audio.define(R"({"tracks": {"left": "left.wav"}})");
  audio.playMusic("left");
  std::vector<float> samples(2 * (kRenderDelayFrames + 1));
  audio.render(samples.data(), kRenderDelayFrames + 1);
  CHECK(samples[2 * kRenderDelayFrames] == kLevel / 4);
}

TEST_CASE("two skips in a row move on by two") {
  Rig rig(stageBank(R"(, "playlists": {"list": {"tracks": ["left", "right", "count"], "order": "sequence"}})"),
          stageFiles());
  rig.audio.playMusic("list");
  rig.run(ms(100));
  rig.audio.skip();
  rig.audio.skip();
  rig.run(ms(100));
  CHECK(rig.names(trackStarted) == Names{"left", "count"});
}

TEST_CASE("a track that cannot be played once leaves the rules' song as it was") {
  Files files = stageFiles();
  files.erase("tune.wav");
  Rig rig(stageBank(), files);
  rig.audio.onScreenChanged("count");
  rig.run(ms(100));
  rig.audio.playMusic("tune", {.once = true});
  rig.run(ms(1000));
  CHECK(firstMiscount(rig, 0, ms(1000), [](Frames frame) { return frame; }) == -1);
}

TEST_CASE("a rule that define puts in front renumbers the one that chose the music") {
  Rig rig(stageBank(), stageFiles());
  rig.audio.onScreenChanged("count");
  rig.run(ms(100));
  rig.audio.define(R"({"rules": [{"when": {"screen": "mod"}, "stop": true}]})");
  CHECK(rig.audio.nowPlaying().rule == 3);
}

TEST_CASE("after once the music returns, though the screen has changed to one that no rule matches") {
  Rig rig(stageBank(), stageFiles());
  rig.audio.onScreenChanged("left");
  rig.run(ms(100));
  rig.audio.playMusic("tune", {.once = true});
  rig.run(ms(300));
  rig.audio.onScreenChanged("campfire");
  rig.run(ms(1000));
  CHECK(rig.frames(trackStarted) == FrameList{0, ms(100), ms(1100)});
  CHECK(rig.latest() == kLevel);
}

TEST_CASE("what the rules ask for during once is what follows it") {
  Rig rig(stageBank(), stageFiles());
  rig.audio.onScreenChanged("rooms");
  rig.run(ms(100));
  rig.audio.playMusic("tune", {.once = true});
  rig.run(ms(900));
  rig.audio.setFacts({{"fight", true}});
  rig.run(ms(300));
  CHECK(rig.names(trackStarted) == Names{"left", "tune", "right"});
  CHECK(rig.frames(trackStarted).back() == ms(1100));
  CHECK(rig.audio.nowPlaying().rule == 4);
}

TEST_CASE("an unknown name in a fragment is reported at once, and troubles no later reload") {
  Rig rig(stageBank(), stageFiles());
  rig.audio.define(R"({"rules": [{"when": {"screen": "mod"}, "play": "tunes"}]})");
  rig.run(1);
  const std::string reported = "define: rules[0].play: unknown track or playlist \"tunes\"; did you mean \"tune\"?\n";
  CHECK(rig.problemText() == reported);
  rig.writeBank(stageBank(R"(, "playlists": {"new": ["left"]})"));
  rig.audio.reload();
  rig.audio.playMusic("new");
  rig.run(ms(100));
  CHECK(rig.latest() == kLevel);
  CHECK(rig.problemText() == reported);
}

TEST_CASE("a fragment that comes before the bank may use the bank's names") {
  Rig rig(stageBank(), stageFiles(), {World::untouched});
  rig.audio.define(R"({"rules": [{"when": {"screen": "mod"}, "play": "left", "sound": "nothing"}]})");
  rig.world->answerSettings();
  rig.runLive(1);
  CHECK(rig.problemText() == "define: rules[0].sound: unknown sound \"nothing\"\n");
}

TEST_CASE("rules that are defined one by one win in the same order as if they were one list") {
  Rig rig(stageBank(), stageFiles());
  rig.audio.onScreenChanged("rooms", {{"zone", 2}});
  const auto winnerAfter = [&](int zone, const std::string& track) {
    rig.audio.define(R"({"rules": [{"when": {"zone": )" + std::to_string(zone) + R"(}, "play": ")" + track + "\"}]}");
    rig.run(ms(50));
    const NowPlaying now = rig.audio.nowPlaying();
    return now.track + " " + std::to_string(now.rule.value_or(-1));
  };
  CHECK(winnerAfter(1, "tune") == "left 6");
  CHECK(winnerAfter(2, "count") == "count 0");
  CHECK(winnerAfter(3, "tune") == "count 1");
  CHECK(winnerAfter(1, "right") == "count 2");
  CHECK(winnerAfter(2, "right") == "right 0");
  CHECK(rig.audio.inspect().rules.size() == 9);
}

}  // namespace
}  // namespace segue::test
