// Crossfades, and changes that have to wait for a file.
#include <cmath>
#include <numbers>

#include "play/stage.hpp"

namespace segue::test {
namespace {

double powerAt(const Rig& rig, Frames frame) { return std::hypot(rig.leftAt(frame), rig.rightAt(frame)) / kLevel; }

TEST_CASE("a change is an equal-power crossfade of 600 ms") {
  Rig rig(stageBank(), stageFiles());
  rig.audio.onScreenChanged("left");
  rig.run(1000);
  rig.audio.onScreenChanged("right");
  rig.run(ms(700));
  for (Frames frame = 0; frame <= ms(600); frame += 50) {
    const double angle = std::numbers::pi / 2 * static_cast<double>(frame) / ms(600);
    CHECK(rig.leftAt(1000 + frame) == about(kLevel * std::cos(angle)));
    CHECK(rig.rightAt(1000 + frame) == about(kLevel * std::sin(angle)));
  }
  CHECK(rig.frames(trackStopped) == FrameList{1000 + ms(600)});
}

TEST_CASE("a change that interrupts a crossfade keeps the power and makes no click") {
  Files files = stageFiles();
  files["count.wav"] = wavOf(tone(1000, kLevel, ms(1000), kRate));  // Every fourth sample is zero.
  Rig rig(stageBank(), files);
  rig.audio.onScreenChanged("left");
  rig.run(1000);
  rig.audio.onScreenChanged("right");
  rig.run(ms(250));
  rig.audio.onScreenChanged("count");
  rig.run(ms(700));
  std::vector<float> oldSongs;
  for (Frames frame = 1000; frame < rig.now() - 100; frame += 4) {
    const double newGain = (rig.leftAt(frame + 2) - rig.leftAt(frame)) / kLevel;
    CHECK(std::hypot(powerAt(rig, frame), newGain) == doctest::Approx(1).epsilon(0.002));
    oldSongs.push_back(rig.leftAt(frame) + rig.rightAt(frame));
  }
  CHECK(largestStep(oldSongs) < 0.002);
}

TEST_CASE("a change on every frame of a game leaves few songs open and makes no click") {
  Rig rig(stageBank(), stageFiles());
  for (int change = 0; change < 200; ++change) {
    rig.audio.onScreenChanged(change % 2 == 0 ? "left" : "right");
    rig.run(ms(16));
    CHECK(rig.audio.inspect().tracks.size() <= 8);
  }
  rig.run(ms(1000));
  CHECK(largestStep(rig.left()) < 0.01);
  CHECK(rig.rightAt(rig.now() - 100) == kLevel);
  CHECK(rig.audio.inspect().tracks.size() == 1);
}

TEST_CASE("the first transition that matches wins, and null is silence") {
  Rig rig(stageBank(R"(, "transitions": [{"from": null, "to": "left", "fadeInMs": 100},
      {"from": ["count", "left"], "to": "right", "fadeMs": 200}, {"to": null, "fadeMs": 50}, {"fadeMs": 900}])"),
          stageFiles());
  for (const char* screen : {"left", "right", "left", "victory"}) {
    rig.audio.onScreenChanged(screen);
    rig.run(ms(1000));
  }
  CHECK(rig.leftAt(ms(50)) == about(kLevel * std::sqrt(0.5)));
  CHECK(rig.frames(trackStopped) == FrameList{ms(1200), ms(2900), ms(3050)});
}

TEST_CASE("each side can have its own fade, and the new track a delay") {
  Rig rig(stageBank(R"(, "transitions": [{"from": "left", "fadeOutMs": 100, "fadeInMs": 400, "delayMs": 300}])"),
          stageFiles());
  rig.audio.onScreenChanged("left");
  rig.run(ms(1000));
  rig.audio.onScreenChanged("right");
  rig.run(ms(1000));
  CHECK(rig.frames(trackStopped) == FrameList{ms(1100)});
  CHECK(rig.frames(trackStarted) == FrameList{0, ms(1300)});
  CHECK(peakOf(rig.left(ms(1100))) + peakOf(rig.right(0, ms(1300))) == 0);
  CHECK(rig.rightAt(ms(1500)) == about(kLevel * std::sqrt(0.5)));
  CHECK(rig.rightAt(ms(1700)) == kLevel);
}

TEST_CASE("a bridge plays once, and the new track follows on its next frame") {
  Rig rig(stageBank(R"(, "transitions": [{"from": "right", "via": "tune", "fadeMs": 100}])"), stageFiles());
  rig.audio.onScreenChanged("right");
  rig.run(ms(500));
  rig.audio.onScreenChanged("count");
  rig.run(ms(300));
  SUBCASE("left alone") {}
  SUBCASE("asked for again meanwhile") { rig.audio.onScreenChanged("count"); }
  rig.run(ms(1500));
  CHECK(rig.names(trackStarted) == Names{"right", "tune", "count"});
  CHECK(rig.rightAt(ms(1500) - 1) == kTune);
  CHECK(firstMiscount(rig, ms(1500) - 1, ms(2200), [](Frames frame) { return frame - ms(1500); }) == -1);
}

TEST_CASE("until a new track has loaded the old one plays on") {
  Rig rig(stageBank(), stageFiles(), {World::started});
  rig.audio.onScreenChanged("count");
  rig.world->finishAll();
  rig.run(ms(200));
  rig.audio.onScreenChanged("left");
  rig.run(ms(500));
  CHECK(rig.audio.nowPlaying().pendingTrack == "left");
  CHECK(firstMiscount(rig, 0, ms(650), [](Frames frame) { return frame; }) == -1);

  SUBCASE("then the change begins") {
    rig.world->finishAll();
    rig.run(ms(1000));
    CHECK(rig.frames(trackStarted) == FrameList{0, ms(700)});
  }
  SUBCASE("only the latest request may start") {
    rig.audio.onScreenChanged("right");
    rig.world->finishAll("right.wav");
    rig.run(ms(300));
    rig.world->finishAll();
    rig.run(ms(1000));
    CHECK(rig.names(trackStarted) == Names{"count", "right"});
  }
  SUBCASE("returning to what is still playing cancels it") {
    rig.audio.onScreenChanged("count");
    rig.world->finishAll();
    rig.run(ms(1000));
    CHECK(firstMiscount(rig, 0, ms(1650), [](Frames frame) { return frame; }) == -1);
  }
}

TEST_CASE("a return that crosses with the engine's change brings the song back in its place") {
  Rig rig(stageBank(), stageFiles(), {World::started});
  rig.audio.onScreenChanged("count");
  rig.world->finishAll();
  rig.run(ms(200));
  rig.audio.onScreenChanged("right");
  rig.world->finishAll();
  rig.runWithoutUpdate(ms(50));
  rig.audio.onScreenChanged("count");
  rig.run(ms(1000));
  CHECK(firstMiscount(rig, ms(400), ms(1200), [](Frames frame) { return frame; }) == -1);
  CHECK(rig.audio.nowPlaying().track == "count");
}

TEST_CASE("tracks that are not in use are dropped beyond the budget") {
  Rig rig(stageBank(), stageFiles(), {.world = World::started, .trackCacheBytes = 130000});
  for (const char* screen : {"left", "right", "count", "right", "left"}) {
    rig.audio.onScreenChanged(screen);
    rig.world->finishAll();
    rig.run(ms(1000));
  }
  CHECK(rig.world->loadedPaths == Names{"audio.json", "beep.wav", "left.wav", "right.wav", "count.wav", "left.wav"});
  CHECK(rig.audio.inspect().trackBytes == 2 * rig.files["left.wav"].size());
}

TEST_CASE("a bridge to silence plays to its end, though the rules stop again") {
  Rig rig(stageBank(R"(, "transitions": [{"to": null, "via": "tune", "fadeMs": 100}])"), stageFiles());
  for (const char* screen : {"left", "victory", "victory", "victory", "victory", "victory"}) {
    rig.audio.onScreenChanged(screen);
    rig.run(ms(400));
  }
  CHECK(rig.names(trackStarted) == Names{"left", "tune"});
  CHECK(rig.frames(trackFinished) == FrameList{ms(1400)});
}

}  // namespace
}  // namespace segue::test
