// Lines of music beside the game's own.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "play/stage.hpp"

namespace segue::test {
namespace {

/// The game's music is on the left, and the ambience on the right.
std::string forestBank(const std::string& channel = "", const std::string& more = "") {
  return R"("buses": ["air"],
    "tracks": {"walk": "left.wav", "fight": "fight.wav", "birds": "birds.wav", "drips": "right.wav", "tune": "tune.wav"},
    "sounds": {"talk": {"file": "silence.wav", "duckDb": 6.0206}, "beep": "beep.wav"},
    "rules": [{"when": {"fight": true}, "play": "fight"}, {"when": {"screen": "level"}, "play": "walk"}],
    "channels": {"ambience": {)" +
         channel + R"(
      "rules": [{"when": {"area": "forest"}, "play": "birds"}, {"when": {"area": "cave"}, "play": "drips"},
                {"when": {"area": "void"}, "stop": true, "sound": "beep"}]}})" +
         more;
}

Files forestFiles() {
  Files files = stageFiles();
  Signal birds = counting(ms(4000), kRate);
  birds.right = std::exchange(birds.left, std::vector<float>(ms(4000)));
  files["birds.wav"] = wavOf(birds);
  files["fight.wav"] = wavOf(constant(kBeep, 0, ms(1000), kRate));
  files["silence.wav"] = wavOf(constant(0, ms(1000), kRate));
  return files;
}

/// Whether the birds are untouched from `first` to `end`, as if they had started on the frame `origin`.
bool birdsSing(const Rig& rig, Frames first, Frames end, Frames origin = 0) {
  for (Frames frame = first; frame < end; ++frame) {
    if (countOf(rig.rightAt(frame)) != frame - origin) return false;
  }
  return true;
}

Names channelsOf(const Rig& rig, EventType type) {
  Names channels;
  for (const Event& event : rig.events) {
    if (event.type == type) channels.push_back(event.channel + ":" + event.track);
  }
  return channels;
}

TEST_CASE("a fight changes the music and leaves the forest alone") {
  Rig rig(forestBank(), forestFiles());
  rig.audio.onScreenChanged("level", {{"area", "forest"}});
  rig.run(ms(500));
  rig.audio.setFacts({{"fight", true}});
  rig.run(ms(1000));
  rig.audio.stopMusic();
  rig.run(ms(1000));
  CHECK(birdsSing(rig, 0, ms(2400)));
  CHECK(rig.leftAt(0) == kLevel);
  CHECK(rig.leftAt(ms(1400)) == kBeep);
  CHECK(channelsOf(rig, trackStarted) == Names{":walk", "ambience:birds", ":fight"});
  CHECK(rig.problemText().empty());
}

TEST_CASE("a channel starts at full level beside the music, and crossfades by its own transitions alone") {
  Files files = forestFiles();
  files["birds.wav"] = files["tune.wav"];
  Rig rig(forestBank(R"("transitions": [{"from": "birds", "fadeMs": 1000}],)", R"(, "transitions": [{"fadeMs": 50}])"),
          files);
  rig.audio.onScreenChanged("level");
  rig.run(ms(500));
  rig.audio.setFacts({{"area", "forest"}});
  rig.run(ms(500));
  rig.audio.setFacts({{"area", "cave"}});
  rig.run(ms(1500));
  rig.audio.setFacts({{"area", "void"}});
  rig.run(ms(1000));
  CHECK(rig.rightAt(ms(500)) == kTune);
  for (Frames frame = 0; frame <= ms(1000); frame += 500) {
    const double angle = std::numbers::pi / 2 * static_cast<double>(frame) / ms(1000);
    CHECK(rig.rightAt(ms(1000) + frame) == about(kTune * std::cos(angle) + kLevel * std::sin(angle)));
  }
  CHECK(rig.frames(trackStopped) == FrameList{ms(2000), ms(3100)});
  CHECK(rig.frames(soundStarted) == FrameList{ms(2500)});
  CHECK(largestStep(rig.left(0, ms(2500))) == 0);
}

TEST_CASE("a channel's gain is the master's, its bus's and its track's; with no bus it has the music's, and ducks") {
  const auto levelWith = [](const std::string& channel) {
    Rig rig(forestBank(channel, R"(, "musicLevel": 0.5)"), forestFiles());
    rig.audio.define(R"({"tracks": {"drips": {"file": "right.wav", "gainDb": -20}}})");
    rig.audio.applySettings(
        {.masterVolume = 0.9F, .musicVolume = 0.7F, .soundEffectsVolume = 0.6F, .busVolumes = {{"air", 0.3F}}});
    rig.audio.setFacts({{"area", "cave"}});
    rig.audio.playSound("talk");
    rig.run(ms(200));
    CHECK(rig.problemText().empty());
    return rig.rightAt(ms(100)) / (kLevel * 0.9 * 0.1);
  };
  CHECK(levelWith(R"("bus": "air",)") == about(0.3));
  CHECK(levelWith(R"("bus": "soundEffects",)") == about(0.6));
  CHECK(levelWith("") == about(0.7 * 0.5 * 0.5));
}

TEST_CASE("a pause holds a channel, unless it does not pause with the game") {
  const auto pauseWith = [](Rig& rig) {
    rig.audio.onScreenChanged("level", {{"area", "forest"}});
    rig.run(ms(500));
    rig.audio.onGamePaused();
    rig.run(ms(1000));
  };
  SUBCASE("held") {
    Rig rig(forestBank(R"("bus": "air",)"), forestFiles());
    pauseWith(rig);
    const NowPlaying now = rig.audio.nowPlaying("ambience");
    CHECK((now.paused && now.track.empty() && now.heldTrack == "birds"));
    Frames origin = ms(900);
    SUBCASE("and resumed") { rig.audio.onGameResumed(); }
    SUBCASE("and dropped by a screen change") {
      rig.audio.onScreenChanged("level", {{"area", "forest"}});
      origin = ms(1500);
    }
    rig.run(ms(600));
    CHECK(peakOf(rig.right(ms(600), ms(1500))) == 0);
    CHECK(birdsSing(rig, ms(1600), ms(2000), origin));
    CHECK(channelsOf(rig, trackHeld) == Names{":walk", "ambience:birds"});
  }
  SUBCASE("not held: it plays on, through a screen change too") {
    Rig rig(forestBank(R"("pausesWithGame": false,)"), forestFiles());
    pauseWith(rig);
    CHECK(rig.audio.nowPlaying("ambience").track == "birds");
    rig.audio.onScreenChanged("menu");
    rig.run(ms(600));
    CHECK(birdsSing(rig, 0, ms(2000)));
    CHECK(peakOf(rig.left(ms(600))) == 0);
  }
  SUBCASE("not held: it follows its rules meanwhile") {
    Rig rig(forestBank(R"("pausesWithGame": false,)"), forestFiles());
    pauseWith(rig);
    rig.audio.setFacts({{"area", "cave"}});
    rig.run(ms(700));
    CHECK(rig.rightAt(ms(2100)) == kLevel);
  }
}

TEST_CASE("the music calls and nowPlaying take a channel, and leave the others alone") {
  Rig rig(forestBank("", R"(, "playlists": {"both": {"tracks": ["tune", "drips"], "order": "sequence"}})"),
          forestFiles());
  const auto settle = [&] {
    rig.run(ms(700));
    return rig.audio.nowPlaying("ambience");
  };
  rig.audio.onScreenChanged("level", {{"area", "forest"}});
  CHECK(settle().reason == "area=forest");
  rig.audio.playMusic("both", {.channel = "ambience"});
  CHECK(settle().track == "tune");
  const Inspection seen = rig.audio.inspect();
  REQUIRE(seen.channels.size() == 1);
  CHECK((seen.channels[0].name == "ambience" && seen.channels[0].bus == "music" && seen.channels[0].overridden));
  CHECK(seen.channels[0].rules.at(0).verdict == Verdict::won);
  CHECK(seen.tracks.at(1).channel == "ambience");
  CHECK_FALSE(seen.overridden);
  rig.audio.skip({}, "ambience");
  CHECK(settle().track == "drips");
  rig.audio.stopMusic({}, "ambience");
  CHECK(settle().track.empty());
  rig.audio.releaseMusic({}, "ambience");
  CHECK(settle().track == "birds");
  rig.audio.playMusic("tune", {.once = true, .channel = "ambience"});
  CHECK(settle().track == "tune");
  CHECK(settle().track == "birds");
  CHECK(rig.audio.nowPlaying().track == "walk");
  CHECK(largestStep(rig.left()) == 0);
}

TEST_CASE("an unknown channel changes nothing, and is reported once") {
  Rig rig(forestBank(), forestFiles());
  rig.audio.onScreenChanged("level");
  rig.audio.playMusic("tune", {.channel = "ambiance"});
  rig.audio.stopMusic({}, "ambiance");
  CHECK(rig.audio.nowPlaying("ambiance").track.empty());
  rig.run(ms(100));
  CHECK(rig.names(trackStarted) == Names{"walk"});
  CHECK(rig.problemText() == "unknown channel \"ambiance\"; did you mean \"ambience\"?\n");
}

TEST_CASE("an edit that adds, moves or removes a channel disturbs no other") {
  Rig rig(forestBank(), forestFiles());
  const auto edit = [&](const std::string& bank) {
    rig.writeBank(bank);
    rig.audio.reload();
    rig.run(ms(700));
  };
  rig.audio.onScreenChanged("level", {{"area", "forest"}});
  rig.run(ms(300));
  std::string bank = forestBank();
  edit(bank.replace(bank.find(R"("ambience")"), 0, R"("a first one": {}, )"));
  CHECK(birdsSing(rig, 0, ms(900)));

  rig.audio.applySettings({.busVolumes = {{"air", 0.5F}}});
  edit(forestBank(R"("bus": "air",)"));
  CHECK(countOf(2 * rig.rightAt(ms(1500))) == ms(1500));

  bank = forestBank();
  edit(bank.erase(bank.rfind(',', bank.find(R"("channels")"))));
  CHECK(rig.rightAt(ms(2000)) > 0);
  CHECK(peakOf(rig.right(ms(2300))) == 0);
  CHECK(largestStep(rig.left()) == 0);
  CHECK(rig.audio.inspect().channels.empty());
  CHECK(rig.problemText().empty());
}

TEST_CASE("define adds rules to a channel, and channels up to the limit, which all play at once") {
  Rig rig(forestBank(R"("bus": "air",)"), forestFiles());
  rig.audio.setFacts({{"area", "swamp"}});
  rig.audio.define(R"({"channels": {"ambience": {"rules": [{"when": {"area": "swamp"}, "play": "tune"}]}}})");
  for (int index = 0; index < 7; ++index) {
    rig.audio.define(R"({"channels": {"c)" + std::to_string(index) + R"(": {"rules": [{"play": "tune"}]}}})");
  }
  rig.run(ms(100));
  CHECK(rig.rightAt(0) == 7 * kTune);
  CHECK(rig.audio.inspect().channels.at(0).rules.size() == 4);
  CHECK(rig.audio.inspect().channels.at(0).bus == "air");
  CHECK(rig.problemText() == "define: the channel \"c6\" is past the limit of 7 channels\n");
}

TEST_CASE("each channel has its own looping sound, beat events and place in a new engine") {
  Files files = forestFiles();
  Rig rig(R"("tracks": {"birds": {"file": "birds.wav", "bpm": 120}},
             "sounds": {"hum": {"file": "left.wav", "loop": true}, "buzz": {"file": "fight.wav", "loop": true}},
             "rules": [{"when": {"near": true}, "sound": "buzz"}],
             "channels": {"ambience": {"rules": [{"when": {"screen": "level"}, "play": "birds", "sound": "hum"}]}})",
          files, {World::started});
  rig.audio.onScreenChanged("level", {{"near", true}});
  rig.runLive(ms(400));
  CHECK(rig.latest() == kLevel + kBeep);
  rig.audio.setFacts({{"near", false}});
  rig.world->replaceEngine(kRate);
  rig.runLive(ms(1000));
  CHECK(rig.latest() == kLevel);
  CHECK(birdsSing(rig, ms(500), ms(1300)));
  CHECK(channelsOf(rig, beat) == Names(3, "ambience:birds"));
  CHECK(rig.names(trackStarted) == Names{"birds"});
}

}  // namespace
}  // namespace segue::test
