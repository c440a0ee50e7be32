// Pausing, resuming, and leaving from the pause menu.
#include "play/stage.hpp"

namespace segue::test {
namespace {

constexpr const char* kPauseMusic = R"(, "pause": {"play": "right"})";

/// The song is on the left only, so that the pause track can be on the right.
Files pauseFiles() {
  Files files = stageFiles();
  Signal song = counting(ms(2000), kRate);
  song.right.resize(song.left.size());
  files["count.wav"] = wavOf(song);
  return files;
}

TEST_CASE("a pause holds the song, and a resume continues with the frame after the last one heard") {
  for (const Frames pauseAt : {ms(500), ms(4321)}) {
    Rig rig(stageBank(kPauseMusic), pauseFiles());
    rig.audio.onScreenChanged("count");
    rig.run(pauseAt);
    rig.audio.onGamePaused();
    rig.run(ms(1500));
    rig.audio.onGamePaused();
    rig.run(ms(500));
    const Frames heldAt = rig.frames(trackHeld).at(0);
    CHECK(heldAt <= pauseAt + ms(150));
    CHECK(rig.leftAt(heldAt - 1) > 0);
    CHECK(peakOf(rig.left(heldAt)) == 0);
    CHECK(rig.rightAt(heldAt + ms(1500)) == kLevel);
    CHECK(rig.audio.nowPlaying().track == "right");
    CHECK(rig.audio.nowPlaying().heldTrack == "count");

    const Frames resumeAt = rig.now();
    rig.audio.onGameResumed();
    rig.run(ms(1000));
    CHECK(rig.frames(trackResumed) == FrameList{resumeAt});
    CHECK(firstMiscount(rig, resumeAt + ms(100), resumeAt + ms(900),
                        [&](Frames frame) { return (heldAt + frame - resumeAt) % ms(2000); }) == -1);
    CHECK(peakOf(rig.right(resumeAt + ms(100))) == 0);
    CHECK(largestStep(rig.right()) < 0.002);
    CHECK(rig.names(trackStarted) == Names{"count", "right"});
  }
}

TEST_CASE("a resume without a pause does nothing, and one during the fade loses no frame") {
  Rig rig(stageBank(), pauseFiles());
  rig.audio.onScreenChanged("count");
  rig.run(ms(200));
  rig.audio.onGameResumed();
  rig.run(ms(200));
  rig.audio.onGamePaused();
  rig.run(ms(50));
  rig.audio.onGameResumed();
  rig.run(ms(500));
  CHECK(firstMiscount(rig, 0, ms(400), [](Frames frame) { return frame; }) == -1);
  CHECK(firstMiscount(rig, ms(550), ms(900), [](Frames frame) { return frame; }) == -1);
}

TEST_CASE("the song resumes at the volume now set, and effects play on meanwhile") {
  Rig rig(stageBank(), stageFiles());
  rig.audio.onScreenChanged("left");
  rig.run(ms(200));
  rig.audio.onGamePaused();
  rig.run(ms(200));
  rig.audio.playSound("beep");
  rig.audio.applySettings({.musicVolume = 0.5F});
  rig.run(ms(200));
  CHECK(rig.leftAt(ms(450)) == kBeep);
  rig.audio.onGameResumed();
  rig.run(ms(300));
  CHECK(peakOf(rig.left(ms(600))) == kLevel / 2);
}

TEST_CASE("in mid-crossfade the incoming song is the one held") {
  Rig rig(stageBank(), stageFiles());
  rig.audio.onScreenChanged("left");
  rig.run(ms(200));
  rig.audio.onScreenChanged("right");
  rig.run(ms(100));
  rig.audio.onGamePaused();
  rig.run(ms(500));
  rig.audio.onGameResumed();
  rig.run(ms(300));
  CHECK(rig.names(trackHeld) == Names{"right"});
  CHECK(peakOf(rig.left(ms(400))) == 0);
  CHECK(rig.rightAt(ms(900)) == kLevel);
}

TEST_CASE("what is asked of the music during a pause takes effect on resuming") {
  Rig rig(stageBank(), stageFiles());
  rig.audio.onScreenChanged("rooms");
  rig.run(ms(200));
  rig.audio.onGamePaused();
  rig.run(ms(200));
  float expectedLeft = 0;
  float expectedRight = 0;
  SUBCASE("facts") {
    rig.audio.setFacts({{"fight", true}});
    expectedRight = kLevel;
  }
  SUBCASE("a call") {
    rig.audio.playMusic("tune");
    expectedRight = kTune;
  }
  SUBCASE("a stop") { rig.audio.stopMusic(); }
  SUBCASE("a change that is taken back") {
    rig.audio.setFacts({{"fight", true}});
    rig.run(ms(100));
    rig.audio.setFacts({{"fight", false}});
    expectedLeft = kLevel;
  }
  rig.run(ms(1000) - rig.now());
  rig.audio.onGameResumed();
  rig.run(ms(300));
  CHECK(peakOf(rig.left(ms(300), ms(1000))) + peakOf(rig.right(0, ms(1000))) == 0);
  CHECK(peakOf(rig.left(ms(1000))) == expectedLeft);
  CHECK(rig.rightAt(ms(1200)) == expectedRight);
}

TEST_CASE("a screen change during a pause drops both tracks and starts afresh") {
  Rig rig(stageBank(kPauseMusic), pauseFiles());
  rig.audio.onScreenChanged("count");
  rig.run(ms(500));
  rig.audio.onGamePaused();
  rig.run(ms(500));
  SUBCASE("even for the same track") {
    rig.audio.onScreenChanged("count");
    rig.run(ms(500));
    CHECK(firstMiscount(rig, ms(1100), ms(1400), [](Frames frame) { return frame - ms(1000); }) == -1);
  }
  SUBCASE("into silence, where no rule matches") {
    rig.audio.onScreenChanged("campfire");
    rig.audio.onGameResumed();
    rig.run(ms(500));
    CHECK(peakOf(rig.left(ms(600))) == 0);
  }
  CHECK(peakOf(rig.right(ms(1100))) == 0);
  CHECK(rig.names(trackStopped) == Names{"count", "right"});
  CHECK(rig.names(trackResumed).empty());
  CHECK_FALSE(rig.audio.nowPlaying().paused);
}

TEST_CASE("the pause track may be the very track that is held") {
  Rig rig(stageBank(R"(, "pause": {"play": "count"})"), pauseFiles());
  rig.audio.onScreenChanged("count");
  rig.run(ms(500));
  rig.audio.onGamePaused();
  rig.run(ms(1000));
  rig.audio.onGameResumed();
  rig.run(ms(500));
  CHECK(countOf(rig.leftAt(ms(1400))) == ms(900));
  CHECK(countOf(rig.leftAt(ms(1800))) == ms(900));
}

TEST_CASE("a pause fades out over the seam of two tracks as it would in one file") {
  const Signal whole = counting(ms(2000), kRate);
  const auto part = [&](Frames first, Frames end) {
    return wavOf({kRate, {whole.left.begin() + first, whole.left.begin() + end}});
  };
  const std::string bank =
      stageBank(R"(, "playlists": {"list": {"tracks": ["left", "right"], "order": "sequence", "advance": true}})");
  const Files files{
      {"count.wav", wavOf(whole)}, {"left.wav", part(0, ms(530))}, {"right.wav", part(ms(530), ms(2000))}};
  Rig oneFile(bank, files);
  Rig parts(bank, files);
  oneFile.audio.playMusic("count");
  parts.audio.playMusic("list");
  for (Rig* rig : {&oneFile, &parts}) {
    rig->run(ms(500));
    rig->audio.onGamePaused();
    rig->run(ms(500));
    rig->audio.onGameResumed();
    rig->run(ms(500));
  }
  CHECK(std::ranges::equal(parts.left(), oneFile.left()));
  CHECK(parts.names(trackHeld) == Names{"right"});
}

TEST_CASE("a remembered track that a new engine was holding has its own start after a screen change") {
  Rig rig(stageBank(R"(, "playlists": {"list": {"tracks": ["count"], "remember": true}})"), pauseFiles(),
          {World::started});
  rig.audio.define(R"({"rules": [{"when": {"screen": "map"}, "play": "list"}]})");
  rig.audio.onScreenChanged("map");
  rig.runLive(ms(300));
  rig.audio.onGamePaused();
  rig.runLive(ms(300));
  rig.world->replaceEngine(kRate);
  rig.audio.onScreenChanged("map");
  rig.runLive(ms(300));
  CHECK(countOf(rig.leftAt(ms(800))) == ms(600));
  CHECK(rig.names(trackStarted) == Names{"count", "count"});
  CHECK(rig.names(trackResumed).empty());
}

}  // namespace
}  // namespace segue::test
