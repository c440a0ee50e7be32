// A game can tell its problems apart without reading their words.
#include "play/stage.hpp"

namespace segue::test {
namespace {

/// The code, the name and the path of the first problem since the last look.
std::string nextProblemOf(Rig& rig) {
  rig.run(ms(10));
  REQUIRE_FALSE(rig.problems.empty());
  const Problem problem = rig.problems.front();
  rig.problems.clear();
  return std::string(nameOf(problem.code)) + "|" + problem.name + "|" + problem.path;
}

TEST_CASE("each kind of problem has its code, with the name and the path that it concerns") {
  Files files = stageFiles();
  files["right.wav"] = Bytes(100, 'x');
  files.erase("tune.wav");
  Rig rig(stageBank(), files);

  rig.audio.playSound("beep", {.pitch = -1});
  CHECK(nextProblemOf(rig) == "badCall||");
  rig.audio.playMusic("right");
  CHECK(nextProblemOf(rig) == "badFile|right|right.wav");
  rig.audio.playMusic("tune");
  CHECK(nextProblemOf(rig) == "unreadableFile|tune|tune.wav");
  rig.audio.stopMusic({}, "air");
  CHECK(nextProblemOf(rig) == "unknownName|air|");
  for (int count = 0; count < 5000; ++count) rig.audio.playSound("beep");
  CHECK(nextProblemOf(rig) == "tooMany||");
  rig.writeBank(R"("tracks": 7)");
  rig.audio.reload();
  CHECK(nextProblemOf(rig) == "badBank||audio.json");
  rig.files.erase("audio.json");
  rig.audio.reload();
  CHECK(nextProblemOf(rig) == "unreadableFile||audio.json");
}

}  // namespace
}  // namespace segue::test
