// What has to wait for what, on a link that all downloads share.
#include "play/stage.hpp"

namespace segue::test {
namespace {

TEST_CASE("sounds wait until the track that is arriving is well ahead") {
  Files files = stageFiles();
  files["count.wav"] = wavOf(counting(ms(30000), kRate));
  Rig rig(stageBank(), files, {World::untouched});
  const auto deliverSeconds = [&](std::size_t seconds) {
    rig.world->deliverStart("count.wav", seconds * kRate * sizeof(float));
    rig.run(ms(10));
    return rig.world->loadsUnderWay();
  };
  rig.audio.playMusic("count");
  rig.world->answerSettings();
  rig.world->finish(0);
  CHECK(deliverSeconds(5) == Names{"count.wav"});
  CHECK(deliverSeconds(15) == Names{"count.wav", "beep.wav"});
}

TEST_CASE("where no size is known, the buttons' click loads first and a loop last") {
  Rig rig(R"("sounds": {"a": {"file": "left.wav", "loop": true}, "b": "right.wav", "c": "beep.wav"},
             "buttons": {"sound": "c", "screens": ["menu"]})",
          stageFiles(), {World::started});
  CHECK(rig.world->loadedPaths == Names{"audio.json", "beep.wav", "right.wav", "left.wav"});
}

TEST_CASE("sounds that the network keeps failing do not hold up one that is played") {
  Files files = stageFiles();
  std::string sounds = R"("line": {"file": "beep.wav", "load": "onDemand"})";
  for (int index = 0; index < 20; ++index) {
    const std::string name = "stuck" + std::to_string(index);
    sounds.append(", \"").append(name).append("\": \"").append(name).append("\"");
  }
  Rig rig(R"("sounds": {)" + sounds + "}", files, {World::untouched});
  rig.world->answerSettings();
  rig.world->finish(0);
  for (const std::string& path : rig.world->loadsUnderWay()) rig.world->delay(path, "HTTP 503");
  rig.audio.playSound("line");
  CHECK(rig.world->loadsUnderWay().back() == "beep.wav");
}

TEST_CASE("small sounds that have loaded do not fill the bar while a song is still to come") {
  Rig rig(stageBank(), stageFiles(), {World::started});
  rig.audio.preload({"count"});
  const Loading loading = rig.audio.loading();
  CHECK(loading.bytesDone == rig.files["beep.wav"].size());
  CHECK(loading.bytesExpected >= rig.files["count.wav"].size());
}

TEST_CASE("a bank that is missing counts as a file that has failed") {
  Rig rig(stageBank(), stageFiles(), {World::untouched});
  rig.files.erase("audio.json");
  rig.world->answerSettings();
  rig.runLive(ms(10));
  CHECK(rig.audio.loading({""}) == Loading{.done = true, .filesDone = 1, .filesFailed = 1, .filesExpected = 1});
}

TEST_CASE("a track that a reload adds, with a file of its own, can be asked for straight after the call") {
  for (const World world : {World::offline, World::started}) {
    Rig rig(R"("tracks": {"left": "left.wav"})", stageFiles(), {world});
    rig.writeBank(R"("tracks": {"left": "left.wav", "added": "right.wav"})");
    rig.audio.reload();
    rig.audio.playMusic("added");
    rig.runLive(ms(200));
    CHECK(rig.rightAt(0) == kLevel);
    CHECK(rig.problemText() == "");
  }
}

}  // namespace
}  // namespace segue::test
