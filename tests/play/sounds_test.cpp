// Effects: handles, variation, voices, rules' sounds, ambience and ducking.
#include <algorithm>
#include <cmath>
#include <limits>

#include "play/stage.hpp"

namespace segue::test {
namespace {

std::string withSound(const std::string& sound, const std::string& more = "") {
  return R"("tracks": {"left": "left.wav"}, "sounds": {"beep": "beep.wav", "it": )" + sound + "}" + more;
}

TEST_CASE("a mono sound plays on its frame, untouched, at full level in both channels") {
  Rig rig(withSound(R"("count.wav")"), stageFiles());
  rig.run(77);
  const SoundHandle handle = rig.audio.playSound("it");
  rig.run(ms(1000));
  CHECK(handle.playing());
  rig.run(ms(1100));
  CHECK_FALSE(handle.playing());
  CHECK(firstMiscount(rig, 76, 77 + ms(2000), [](Frames frame) { return frame - 77; }) == -1);
  CHECK(peakOf(rig.left(77 + ms(2000))) == 0);
  CHECK(std::ranges::equal(rig.left(), rig.right()));
  CHECK(rig.events ==
        std::vector<Event>{
            {.type = soundStarted, .frame = 77, .sound = "it", .id = 1},
            {.type = soundFinished, .frame = 77 + ms(2000), .sound = "it", .id = 1, .reason = FinishReason::ended}});
}

TEST_CASE("a handle changes volume, pan and pitch, and stops, all without a click") {
  Files files = stageFiles();
  files["hum.wav"] = wavOf(tone(20, kLevel, kRate, kRate));
  Rig rig(withSound(R"({"file": "hum.wav", "loop": true})"), files);
  const SoundHandle handle = rig.audio.playSound("it", {.pan = -1});
  rig.run(ms(1010));
  CHECK(peakOf(rig.right()) == 0);
  handle.setVolume(0.5F);
  handle.setPan(0.5F);
  handle.setPitch(1.5F);
  rig.run(ms(1000));
  CHECK(fitTone(rig.left(ms(1100)), 30.0 / kRate).amplitude == doctest::Approx(kLevel / 4).epsilon(0.001));
  CHECK(fitTone(rig.right(ms(1100)), 30.0 / kRate).amplitude == doctest::Approx(kLevel / 2).epsilon(0.001));
  handle.stop();
  CHECK_FALSE(handle.playing());
  rig.run(ms(100));
  CHECK(peakOf(rig.left(ms(2020))) == 0);
  CHECK(largestStep(rig.left()) < 0.02);
}

TEST_CASE("of several files it never picks the last again, and pitch stays in its range") {
  Rig rig(withSound(R"({"files": ["a.wav", "b.wav", "c.wav"], "pitch": [0.5, 1]})"),
          {{"a.wav", wavOf(constant(0.1F, 400, kRate))},
           {"b.wav", wavOf(constant(0.2F, 400, kRate))},
           {"c.wav", wavOf(constant(0.3F, 400, kRate))}});
  std::vector<long> levels;
  std::vector<long> lengths;
  for (Frames start = 0; start < 30000; start += 1000) {
    rig.audio.playSound("it");
    rig.run(1000);
    levels.push_back(std::lround(rig.leftAt(start + 200) * 10));
    lengths.push_back(std::ranges::count_if(rig.left(start), [](float sample) { return sample != 0; }));
  }
  CHECK(std::ranges::adjacent_find(levels) == levels.end());
  for (const long level : {1, 2, 3}) CHECK(std::ranges::count(levels, level) > 0);
  CHECK(std::ranges::min(lengths) >= 400);
  CHECK(std::ranges::max(lengths) <= 800);
  CHECK(std::ranges::max(lengths) - std::ranges::min(lengths) > 200);
}

TEST_CASE("a cooldown drops a sound that comes too soon") {
  Rig rig(withSound(R"({"file": "beep.wav", "cooldownMs": 100})"), stageFiles());
  for (int call = 0; call < 5; ++call) {
    CHECK(rig.audio.playSound("it").playing() == (call % 2 == 0));
    rig.run(ms(50));
  }
  CHECK(rig.frames(soundStarted) == FrameList{0, ms(100), ms(200)});
}

TEST_CASE("past its voices a sound's oldest is stolen, without a click") {
  Rig rig(withSound(R"({"file": "left.wav", "volume": 0.1})"), stageFiles());
  std::vector<SoundHandle> handles;
  for (int call = 0; call < 10; ++call) {
    handles.push_back(rig.audio.playSound("it"));
    rig.run(ms(20));
  }
  CHECK(rig.latest() == about(8 * 0.1 * kLevel));
  CHECK(largestStep(rig.left(ms(160), ms(170))) < 0.002);
  CHECK_FALSE(handles[1].playing());
  CHECK(handles[2].playing());
}

TEST_CASE("a storm of effects takes no voice from the music or the ambience, and stays within full scale") {
  Rig rig(R"("tracks": {"right": "right.wav"}, "sounds": {"it": {"file": "left.wav", "maxVoices": 256},
             "wind": {"file": "tune.wav", "loop": true}})",
          stageFiles());
  rig.audio.playMusic("right");
  const SoundHandle wind = rig.audio.playSound("wind");
  for (int burst = 0; burst < 3; ++burst) {
    for (int call = 0; call < 1500; ++call) rig.audio.playSound("it");
    rig.run(ms(50));
    CHECK(rig.audio.inspect().voices == 256);
  }
  rig.run(ms(2500));
  CHECK(peakOf(rig.left()) <= 1);
  CHECK(peakOf(rig.left()) > 0.9);
  CHECK(std::ranges::min(rig.right()) > 0);
  CHECK(rig.rightAt(rig.now() - 100) == kLevel + kTune);
  CHECK(wind.playing());
  CHECK(rig.problems.size() == 1);
}

TEST_CASE("volumes and pitches that make no sense never reach the mix") {
  Rig rig(stageBank(), stageFiles());
  constexpr float kInfinity = std::numeric_limits<float>::infinity();
  for (const float bad : {std::nanf(""), kInfinity, -kInfinity, -1.0F, 0.0F, 1e30F, 1e-40F}) {
    rig.audio.playSound("beep", {.volume = bad});
    rig.audio.playSound("beep", {.pitch = bad, .pan = bad}).setVolume(bad);
    rig.audio.playSound("beep", {.pitch = bad}).stop(bad);
    rig.audio.playMusic("left", {.restart = true, .transition = {.fadeMs = bad, .delayMs = bad}});
    rig.audio.previewSettings({.masterVolume = 1, .musicVolume = bad, .soundEffectsVolume = bad});
    rig.run(ms(200));
  }
  CHECK(peakOf(rig.left()) <= 1);
  CHECK(std::ranges::min(rig.left(0, ms(800))) >= 0);
  CHECK(has(rig.problemText(), "volume"));
  CHECK(has(rig.problemText(), "pitch"));
}

TEST_CASE("buttons click on the screens that the bank lists") {
  Rig rig(stageBank(R"(, "buttons": {"sound": "beep", "screens": ["menu"]})"), stageFiles());
  for (const char* screen : {"battle", "menu", "battle"}) {
    rig.audio.onScreenChanged(screen);
    rig.audio.onButtonPressed();
    rig.run(ms(200));
  }
  CHECK(rig.frames(soundStarted) == FrameList{ms(200)});
}

TEST_CASE("a rule's sound plays when it wins on a screen change, or newly wins on a change of facts") {
  Rig rig(withSound(R"("beep.wav")", R"(, "rules": [{"when": {"won": true}, "sound": "it"}])"), stageFiles());
  rig.audio.applySettings({.musicVolume = 0, .soundEffectsVolume = 0.5F});
  const auto step = [&](const Facts& facts) {
    rig.audio.setFacts(facts);
    rig.run(1000);
  };
  rig.audio.onScreenChanged("a", {{"won", true}});
  step({});
  step({{"gold", 1}});
  step({{"won", false}});
  step({{"won", true}});
  rig.audio.onScreenChanged("a", {{"won", true}});
  step({});
  CHECK(rig.frames(soundStarted) == FrameList{0, 3000, 4000});
  CHECK(rig.leftAt(0) == kBeep / 2);
}

TEST_CASE("a rule's sound waits for its file until the screen changes; other sounds do not wait") {
  Rig rig(stageBank(), stageFiles(), {World::untouched});
  rig.world->answerSettings();
  rig.world->finishAll("beep.wav");
  CHECK_FALSE(rig.audio.playSound("beep").playing());
  rig.audio.onScreenChanged("victory");
  rig.run(1000);
  FrameList expected;
  SUBCASE("same screen") { expected = {1000}; }
  SUBCASE("next screen") { rig.audio.onScreenChanged("campfire"); }
  rig.world->finishAll();
  rig.run(1000);
  CHECK(rig.frames(soundStarted) == expected);
}

TEST_CASE("ambience loops by its file's tags, and pauses with the game") {
  Rig rig(withSound(R"({"file": "wind.wav", "loop": true, "pausesWithGame": true})"),
          {{"wind.wav", wavOf(counting(3000, kRate), FrameRange{500, 2500})}});
  const auto countAt = [](Frames played) { return played < 500 ? played : 500 + (played - 500) % 2000; };
  rig.audio.playSound("it");
  rig.run(9000);
  rig.audio.onGamePaused();
  rig.run(5000);
  rig.audio.onGameResumed();
  rig.run(5000);
  CHECK(firstMiscount(rig, 0, 9000, countAt) == -1);
  CHECK(peakOf(rig.left(9000 + ms(100), 14000)) == 0);
  CHECK(firstMiscount(rig, 14000 + ms(100), 18900, [&](Frames frame) { return countAt(frame - 5000 + ms(100)); }) ==
        -1);
}

TEST_CASE("a rule's looping sound plays for as long as a rule that names it wins") {
  Rig rig(withSound(
              R"({"file": "beep.wav", "loop": true})",
              R"(, "rules": [{"when": {"fight": true}, "sound": "it"}, {"when": {"screen": "cave"}, "sound": "it"}])"),
          stageFiles());
  rig.audio.onScreenChanged("cave");
  rig.run(ms(500));
  rig.audio.setFacts({{"fight", true}});
  rig.run(ms(500));
  rig.audio.onScreenChanged("menu");
  rig.run(ms(1000));
  CHECK(rig.leftAt(ms(999)) == kBeep);
  CHECK(largestStep(rig.left()) < 0.001);
  CHECK(peakOf(rig.left(ms(1600))) == 0);
}

TEST_CASE("the music dips by the deepest duck that is playing") {
  Rig rig(R"("tracks": {"left": "left.wav"}, "sounds": {"talk": {"file": "tune.wav", "duckDb": 6},
             "shout": {"file": "tune.wav", "duckDb": -20}})",
          stageFiles());
  rig.audio.playMusic("left");
  rig.run(ms(100));
  rig.audio.playSound("talk");
  rig.run(ms(200));
  const SoundHandle shout = rig.audio.playSound("shout");
  rig.run(ms(200));
  shout.stop();
  rig.run(ms(1200));
  CHECK(rig.leftAt(ms(250)) == about(kLevel * std::pow(10, -6 / 20.0)));
  CHECK(rig.leftAt(ms(450)) == about(kLevel / 10));
  CHECK(rig.leftAt(ms(1000)) == rig.leftAt(ms(250)));
  CHECK(rig.leftAt(ms(1500)) == kLevel);
  CHECK(largestStep(rig.left()) < 0.002);
}

TEST_CASE("a rule's sound whose file failed is fetched again, and waited for") {
  Files files = stageFiles();
  files.erase("beep.wav");
  Rig rig(stageBank(), files, {World::started});
  rig.files["beep.wav"] = stageFiles()["beep.wav"];
  rig.audio.onScreenChanged("victory");
  rig.world->finishAll();
  rig.run(ms(50));
  CHECK(rig.latest() == kBeep);
}

TEST_CASE("a line that a pause holds is dropped if the screen changes") {
  Rig rig(withSound(R"({"file": "left.wav", "pausesWithGame": true})"), stageFiles());
  rig.audio.playSound("it");
  rig.run(ms(100));
  rig.audio.onGamePaused();
  rig.run(ms(300));
  rig.audio.onScreenChanged("menu");
  rig.run(ms(300));
  CHECK(peakOf(rig.left(ms(200))) == 0);
}

TEST_CASE("however many changes are made while the output is stalled, the last counts and the next sound plays") {
  Rig rig(withSound(R"({"file": "left.wav", "loop": true})"), stageFiles(), {World::started});
  const SoundHandle loop = rig.audio.playSound("it");
  rig.run(ms(100));
  for (int call = 0; call < 5000; ++call) loop.setVolume(0.5F + static_cast<float>(call % 2) / 4);
  loop.setVolume(0);
  rig.audio.playSound("beep");
  rig.run(ms(300));
  CHECK(rig.rightAt(ms(150)) == kBeep);
  CHECK(peakOf(rig.left(ms(200))) == 0);
}

}  // namespace
}  // namespace segue::test
