#include <cmath>

#include "native/harness.hpp"
#include "platform-native/files.hpp"
#include "platform-native/os/os.hpp"

namespace segue::test::native {
namespace {

bool contains(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

TEST_CASE_FIXTURE(Game, "a save keeps the game's own keys, also one that it wrote after Segue had loaded") {
  files.write("settings.json", R"({"language": "de", "masterVolume": 0.5})");
  audio = openForMixer(options(), kRate);
  REQUIRE(finishesLoading());
  files.write("settings.json", R"({"language": "fr", "masterVolume": 0.75, "musicVolume": 1})");
  audio.applySettings({.masterVolume = 0.5F, .musicVolume = 0.25F});
  audio = {};
  CHECK(files.read("settings.json") == R"({"language": "fr", "masterVolume": 0.75, "musicVolume": 0.25})");
  CHECK_FALSE(files.has("settings.json.tmp"));
}

TEST_CASE_FIXTURE(Game, "a damaged settings file is reported and kept, and the game starts with the defaults") {
  for (const std::string& damaged : {std::string(), std::string(R"({"musicVolume": 0.)"), std::string(64, '\0')}) {
    problems.clear();
    files.write("settings.json", damaged);
    audio = openForMixer(options(), kRate);
    audio.onScreenChanged("low");
    CHECK(settlesAt(0.25F));
    CHECK(reports("settings.json"));
    audio.applySettings({.muted = true});
    audio = {};
    CHECK(problems.size() == 1);
    CHECK(files.has("settings.json.bad"));
    CHECK(files.read("settings.json.bad") == damaged);
    CHECK(contains(files.read("settings.json"), R"("muted": true)"));
  }
  CHECK(files.read("settings.json.bad.2") == R"({"musicVolume": 0.)");
}

TEST_CASE_FIXTURE(Game, "a settings file that is damaged while the game runs is kept by the next save") {
  audio = openForMixer(options(), kRate);
  REQUIRE(finishesLoading());
  files.write("settings.json", R"({"language": )");
  audio.applySettings({.muted = true});
  CHECK(reports("kept as its .bad copy"));
  CHECK(files.read("settings.json.bad") == R"({"language": )");
}

TEST_CASE_FIXTURE(Game, "a settings file that cannot be read is never overwritten") {
  const std::string tooLarge = R"({"notes": ")" + std::string(9 << 20, 'x') + R"("})";
  files.write("settings.json", tooLarge);
  audio = openForMixer(options(), kRate);
  CHECK(reports("settings.json: it is larger than the limit of 8 MiB; using the default settings"));
  audio.applySettings({.muted = true});
  CHECK(reports("could not be saved"));
  audio = {};
  CHECK((files.read("settings.json") == tooLarge));
}

TEST_CASE_FIXTURE(Game, "changes that could not be saved go with the next save") {
  files.write("prefs", "a file where the folder should be");
  Options blocked = options();
  blocked.settingsFile = files.path("prefs/settings.json");
  audio = openForMixer(blocked, kRate);
  REQUIRE(finishesLoading());
  audio.applySettings({.musicVolume = 0.25F});
  REQUIRE(reports("could not be saved: its folder cannot be made"));

  std::filesystem::remove(pathFromUtf8(files.path("prefs")));
  audio.applySettings({.musicVolume = 0.25F, .muted = true});
  audio = {};
  CHECK(contains(files.read("prefs/settings.json"), R"("musicVolume": 0.25)"));
  CHECK(contains(files.read("prefs/settings.json"), R"("muted": true)"));
}

TEST_CASE_FIXTURE(Game, "a save waits for another saver, and no call waits for the save") {
  audio = openForMixer(options(), kRate);
  REQUIRE(finishesLoading());
  {
    SaveLock otherSaver(pathFromUtf8(files.path("settings.json")));
    REQUIRE(otherSaver.tryLock());
    audio.applySettings({.musicVolume = 0.5F});
    audio.onScreenChanged("low");
    CHECK(settlesAt(0.125F));
    CHECK_FALSE(files.has("settings.json"));
    files.write("settings.json", R"({"language": "fr"})");
  }
  audio = {};
  CHECK(contains(files.read("settings.json"), R"("language": "fr")"));
  CHECK(contains(files.read("settings.json"), R"("musicVolume": 0.5)"));
}

TEST_CASE_FIXTURE(Game, "with no place for settings, the first save says so") {
  Options placeless = options();
  placeless.settingsFile = "";
  std::string cause = "neither a game nor a settingsFile";
  for (const char* name : {"../other", "..", "a/b", "a\\b", "/root", "C:", ". ", "a\nb"}) {
    SUBCASE(name) {
      placeless.game = name;
      cause = "cannot be a folder's name";
    }
  }
  SUBCASE("no name") {}
  audio = openForMixer(placeless, kRate);
  audio.onScreenChanged("high");
  REQUIRE(settlesAt(0.5F));
  audio.update();
  CHECK(allProblems() == "");

  for (const float volume : {0.5F, 0.25F}) {
    audio.applySettings({.musicVolume = volume});
    CHECK(reports(cause));
    CHECK(settlesAt(0.5F * volume));
  }
  audio.update();
  CHECK(problems.size() == 1);
}

TEST_CASE_FIXTURE(Game, "a game that gives its own settings has no file read or written") {
  files.write("settings.json", R"({"musicVolume": 0})");
  Options own = options();
  own.settings = Settings{.musicVolume = 0.5F};
  audio = openForMixer(own, kRate);
  audio.onScreenChanged("high");
  CHECK(settlesAt(0.25F));
  audio.applySettings({.muted = true});
  audio = {};
  CHECK(files.read("settings.json") == R"({"musicVolume": 0})");
}

}  // namespace
}  // namespace segue::test::native
