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

}  // namespace
}  // namespace segue::test
