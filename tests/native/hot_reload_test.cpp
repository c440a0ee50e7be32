#include "native/harness.hpp"
#include "system/files.hpp"

namespace segue::test::native {
namespace {

struct PlayingGame : Game {
  void play(Options with) {
    audio = openForMixer(std::move(with), kRate);
    audio.onScreenChanged("low");
    REQUIRE(settlesAt(0.25F));
  }

  void editBank(std::string_view from, std::string_view to) {
    std::string bank = files.read("audio.json");
    files.write("audio.json", bank.replace(bank.find(from), from.size(), to));
  }
};

TEST_CASE_FIXTURE(PlayingGame, "saving the bank changes the running game, and restarts nothing") {
  play(options());
  editBank(R"("musicLevel": 1)", R"("musicLevel": 0.5)");
  CHECK(settlesAt(0.125F));
  audio.update();
  CHECK(count(EventType::trackStarted) == 1);
  CHECK(count(EventType::trackStopped) == 0);
  CHECK(allProblems() == "");
}

TEST_CASE_FIXTURE(PlayingGame, "a broken edit is reported, the last good bank stays, and its mend is picked up") {
  play(options());
  editBank(R"("version": 1,)", R"("version": 1,,)");
  REQUIRE(reports("audio.json:2:"));
  CHECK(nextLevel() == 0.25F);
  audio.onScreenChanged("high");
  CHECK(settlesAt(0.5F));

  editBank(R"(,, "musicLevel": 1)", R"(, "musicLevel": 0.25)");
  CHECK(settlesAt(0.125F));
  audio.update();
  CHECK(problems.size() == 1);
}

TEST_CASE_FIXTURE(PlayingGame, "saving a track or a sound changes what is heard") {
  play(options());
  files.write("low.wav", steadyFile(0.375F));
  CHECK(settlesAt(0.375F));

  audio.stopMusic();
  REQUIRE(settlesAt(0));
  files.write("tick.wav", steadyFile(0.0625F, 0.2));
  CHECK(eventually([&] {
    const SoundHandle tick = audio.playSound("tick");
    const float level = nextLevel();
    tick.stop(0);
    return level == 0.0625F;
  }));
}

TEST_CASE_FIXTURE(PlayingGame, "a track that was missing plays once its file appears") {
  std::filesystem::remove(pathFromUtf8(files.path("high.wav")));
  play(options());
  audio.onScreenChanged("high");
  REQUIRE(reports("high.wav: no such file"));
  REQUIRE(settlesAt(0));
  files.write("high.wav", steadyFile(0.5F));
  CHECK(settlesAt(0.5F));
}

TEST_CASE_FIXTURE(PlayingGame, "with hot reload off, only reload picks up an edit") {
  Options still = options();
  still.hotReload = false;
  play(still);
  // A second service that does watch shows when enough time has passed.
  const AudioService watching = openForMixer({.bank = still.bank}, kRate);
  REQUIRE(eventually([&] { return watching.inspect().bankRevision == 1; }));
  for (const int revision : {2, 3}) {
    editBank(R"("musicLevel": )" + std::string(revision == 2 ? "1" : "0.25"),
             R"("musicLevel": )" + std::string(revision == 2 ? "0.25" : "0.5"));
    REQUIRE(eventually([&] { return watching.inspect().bankRevision == revision; }));
  }
  CHECK(audio.inspect().bankRevision == 1);
  audio.reload();
  CHECK(settlesAt(0.125F));
}

}  // namespace
}  // namespace segue::test::native
