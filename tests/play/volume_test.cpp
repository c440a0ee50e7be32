// Gains, mute, mono and the limiter.
#include <algorithm>
#include <cmath>
#include <set>

#include "play/stage.hpp"

namespace segue::test {
namespace {

TEST_CASE("each gain is the product that the contract gives") {
  Rig rig(R"("musicLevel": 0.5, "buses": ["voice"], "tracks": {"left": {"file": "left.wav", "gainDb": -6}},
             "sounds": {"hit": {"file": "right.wav", "volume": 0.8}, "line": {"file": "right.wav", "bus": "voice"}})",
          stageFiles());
  rig.audio.applySettings(
      {.masterVolume = 0.9F, .musicVolume = 0.7F, .soundEffectsVolume = 0.6F, .busVolumes = {{"voice", 0.3F}}});
  rig.audio.playMusic("left");
  rig.audio.playSound("hit", {.volume = 0.5F});
  rig.run(ms(1100));
  rig.audio.playSound("line");
  rig.run(ms(100));
  CHECK(rig.leftAt(0) == about(kLevel * 0.9 * 0.7 * 0.5 * std::pow(10, -6 / 20.0)));
  CHECK(rig.rightAt(0) == about(kLevel * 0.9 * 0.6 * 0.8 * 0.5));
  CHECK(rig.rightAt(ms(1100)) == about(kLevel * 0.9 * 0.3));
}

TEST_CASE("a slider's 101 steps are 101 gains, each heard within 50 ms and without a click") {
  Rig rig(stageBank(), stageFiles());
  rig.audio.onScreenChanged("left");
  rig.run(ms(50));
  std::set<float> levels;
  for (int step = 0; step <= 100; ++step) {
    rig.audio.previewSettings({.musicVolume = static_cast<float>(step) / 100});
    rig.run(ms(50));
    CHECK(rig.latest() == about(kLevel * static_cast<double>(step) / 100));
    levels.insert(rig.latest());
  }
  CHECK(levels.size() == 101);
  CHECK(largestStep(rig.left()) < 0.004);
}

TEST_CASE("muted or unfocused is exact silence, even through a fade, and the music keeps its time") {
  Rig rig(stageBank(), stageFiles());
  rig.audio.onScreenChanged("left");
  rig.run(ms(100));
  Settings settings{.musicVolume = 1};
  SUBCASE("muted") { settings.muted = true; }
  SUBCASE("unfocused") { settings.muteWhenUnfocused = true; }
  rig.audio.onFocusChanged(false);
  rig.run(ms(100));
  rig.audio.applySettings(settings);
  rig.run(ms(100));
  rig.audio.onScreenChanged("count");
  rig.audio.playSound("beep");
  rig.run(ms(700));
  CHECK(rig.audio.settings() == settings);
  rig.audio.applySettings({.muteWhenUnfocused = true});
  rig.audio.onFocusChanged(true);
  rig.run(ms(300));
  CHECK(rig.leftAt(ms(199)) == kLevel);
  CHECK(peakOf(rig.left(ms(250), ms(1000))) == 0);
  CHECK(largestStep(rig.left()) < 0.004);
  CHECK(firstMiscount(rig, ms(1050), ms(1250), [](Frames frame) { return frame - ms(300); }) == -1);
}

TEST_CASE("mono gives both ears the mean of the two sides, and comes and goes without a click") {
  Rig rig(stageBank(), stageFiles());
  rig.audio.onScreenChanged("left");
  rig.run(ms(100));
  rig.audio.previewSettings({.mono = true});
  rig.run(ms(100));
  rig.audio.revertSettings();
  rig.run(ms(100));
  CHECK(std::ranges::equal(rig.left(ms(120), ms(200)), rig.right(ms(120), ms(200))));
  CHECK(rig.rightAt(ms(150)) == kLevel / 2);
  CHECK(largestStep(rig.right()) < 0.002);
  CHECK(rig.leftAt(ms(220)) == kLevel);
  CHECK(peakOf(rig.right(ms(220))) == 0);
}

TEST_CASE("a saved mono holds from the first sample, for a panned effect too") {
  Rig rig(stageBank(), stageFiles(), {World::untouched});
  rig.world->stored = R"({"mono": true})";
  rig.world->answerSettings();
  rig.world->finishAll();
  rig.audio.playSound("beep", {.pan = -1});
  rig.run(ms(80));
  CHECK(std::ranges::equal(rig.left(), rig.right()));
  CHECK(rig.rightAt(ms(40)) == about(kBeep / 2));
}

TEST_CASE("the limiter leaves a mix below -1 dBFS untouched, and holds a loud one within full scale") {
  const Signal music = tone(440, 0.89, kRate, kRate);
  Rig rig(R"("tracks": {"song": "song.wav"}, "sounds": {"boom": "boom.wav"})",
          {{"song.wav", wavOf(music)}, {"boom.wav", wavOf(tone(110, 1, ms(500), kRate))}});
  rig.audio.playMusic("song");
  rig.run(ms(1000));
  rig.audio.playSound("boom", {.volume = 10});
  rig.run(ms(3100));
  CHECK(std::ranges::equal(rig.left(0, ms(990)), Samples(music.left).first(ms(990))));
  CHECK(peakOf(rig.left()) <= 1);
  CHECK(fitTone(rig.left(ms(1100), ms(1400)), 110.0 / kRate).residueDb < -20);  // The music's share; clipping gives -9.
  CHECK(std::ranges::equal(rig.left(ms(3000), ms(4000)), music.left));
}

}  // namespace
}  // namespace segue::test
