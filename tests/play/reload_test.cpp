// Edits to the bank and its files while the game runs.
#include "play/stage.hpp"

namespace segue::test {
namespace {

struct Editing : Rig {
  Editing() : Rig(stageBank(), stageFiles(), {World::started}) {
    audio.onScreenChanged("count");
    play();
  }

  void play() {
    world->finishAll();
    run(ms(500));
  }

  void editBank(const std::string& from, const std::string& to) {
    std::string bank = stageBank();
    writeBank(bank.replace(bank.find(from), from.size(), to));
    world->changeFile("audio.json");
    play();
  }

  [[nodiscard]] bool playedOn() const {
    return firstMiscount(*this, 0, now() - 100, [](Frames frame) { return frame % ms(2000); }) == -1;
  }
};

TEST_CASE_FIXTURE(Editing, "an edit does not restart music that it does not affect") {
  editBank(R"("left": "left.wav")", R"("left": "right.wav")");
  audio.reload();
  play();
  world->changeFile("count.wav");
  play();
  CHECK(playedOn());
  CHECK(events.size() == 1);
  CHECK(audio.inspect().bankRevision == 3);
}

TEST_CASE_FIXTURE(Editing, "an edited gain is heard in the song that is playing") {
  editBank(R"("count.wav")", R"({"file": "count.wav", "gainDb": -6.0206})");
  CHECK(countOf(2 * leftAt(ms(900))) == ms(900));
  CHECK(events.size() == 1);
}

TEST_CASE_FIXTURE(Editing, "an edited rule changes the music") {
  editBank(R"("play": "count")", R"("play": "left")");
  CHECK(names(trackStarted) == Names{"count", "left"});
}

TEST_CASE_FIXTURE(Editing, "an edited loop or file takes over at the same place") {
  editBank(R"("count.wav")", R"({"file": "count.wav", "loop": {"start": 100, "end": 7000}})");
  CHECK(countOf(leftAt(6999)) == 6999);
  CHECK(countOf(leftAt(7000)) == 100);
  files["count.wav"] = files["left.wav"];
  world->changeFile("count.wav");
  play();
  CHECK(latest() == kLevel);
  CHECK(largestStep(left(7100)) < 0.002);
}

TEST_CASE_FIXTURE(Editing, "a broken edit is reported, and the last good bank or file stays") {
  SUBCASE("syntax") { editBank(R"("play": "count")", R"("play" "left")"); }
  SUBCASE("key") { editBank(R"("play": "count")", R"("paly": "left")"); }
  SUBCASE("name") { editBank(R"("play": "count")", R"("play": "letf")"); }
  SUBCASE("file") {
    files["count.wav"].clear();
    world->changeFile("count.wav");
  }
  audio.onScreenChanged("count");
  play();
  CHECK(problems.size() == 1);
  CHECK(playedOn());
  CHECK(audio.inspect().bankRevision == 1);
}

TEST_CASE_FIXTURE(Editing, "a missing file plays when it appears") {
  files.erase("left.wav");
  audio.onScreenChanged("left");
  play();
  play();
  CHECK(latest() == 0);
  files["left.wav"] = stageFiles()["left.wav"];
  world->changeFile("left.wav");
  play();
  CHECK(latest() == kLevel);
}

TEST_CASE_FIXTURE(Editing, "an edited sound is used from its next playing") {
  audio.stopMusic({.fadeMs = 0});
  audio.playSound("beep");
  files["beep.wav"] = wavOf(constant(kTune, ms(100), kRate));
  world->changeFile("beep.wav");
  play();
  audio.playSound("beep");
  play();
  CHECK(leftAt(ms(550)) == kBeep);
  CHECK(leftAt(ms(1050)) == kTune);
}

TEST_CASE_FIXTURE(Editing, "what a reload adds can be asked for straight after the call") {
  writeBank(stageBank(
      R"(, "playlists": {"new": {"tracks": ["left", "right"], "order": "sequence"}}, "channels": {"more": {}})"));
  audio.reload();
  Names expected{"count", "left"};
  SUBCASE("a playlist") { audio.playMusic("new"); }
  SUBCASE("a channel") { audio.playMusic("left", {.channel = "more"}); }
  SUBCASE("and skipped") {
    audio.playMusic("new");
    audio.skip();
    expected.back() = "right";
  }
  SUBCASE("unless a later call has asked for something else") {
    audio.playMusic("new");
    audio.playMusic("tune");
    expected.back() = "tune";
  }
  SUBCASE("or the screen has changed") {
    audio.playMusic("new");
    audio.onScreenChanged("campfire");
    expected.pop_back();
  }
  play();
  CHECK(names(trackStarted) == expected);
  CHECK(problemText().empty());
}

TEST_CASE_FIXTURE(Editing, "a rule that a reload adds plays its sound for a screen that came straight after") {
  std::string bank = stageBank();
  writeBank(bank.replace(bank.find("victory"), 7, "triumph"));
  audio.reload();
  audio.onScreenChanged("triumph");
  play();
  CHECK(names(soundStarted) == Names{"beep"});
}

TEST_CASE_FIXTURE(Editing,
                  "a reload that hangs holds up no other call, and a name that it lacks is reported after it") {
  audio.reload();
  audio.playMusic("nothing");
  audio.onGamePaused();
  run(ms(500));
  CHECK(names(trackHeld) == Names{"count"});
  CHECK(problems.empty());
  play();
  CHECK(problemText() == "unknown track or playlist \"nothing\"\n");
}

TEST_CASE("a loop keeps its bus through a reload that reorders, adds or removes buses") {
  const auto bankWith = [](const std::string& buses) {
    return R"("sounds": {"wind": {"file": "left.wav", "loop": true, "bus": "air"}}, "buses": )" + buses;
  };
  Rig rig(bankWith(R"(["air", "voice"])"), stageFiles());
  rig.audio.applySettings({.busVolumes = {{"air", 0.5F}, {"voice", 0.125F}}});
  rig.audio.playSound("wind");
  for (const char* buses : {R"(["voice", "air"])", R"(["one", "two", "air"])", R"(["air"])"}) {
    rig.run(ms(100));
    rig.writeBank(bankWith(buses));
    rig.audio.reload();
  }
  rig.run(ms(100));
  CHECK(rig.audio.inspect().bankRevision == 4);
  CHECK(rig.leftAt(0) == kLevel / 2);
  CHECK(largestStep(rig.left()) == 0);
  CHECK(rig.audio.inspect().buses.at(3).gain == 0.5F);
}

TEST_CASE_FIXTURE(Editing, "a track that is edited while a change waits is swapped if the change is taken back") {
  audio.playMusic("right", {.transition = {.at = At::end}});
  play();
  files["count.wav"] = files["left.wav"];
  world->changeFile("count.wav");
  play();
  audio.releaseMusic();
  play();
  CHECK(latest() == kLevel);
}

}  // namespace
}  // namespace segue::test
