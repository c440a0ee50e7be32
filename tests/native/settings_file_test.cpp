#include <cmath>
#include <fstream>
#include <thread>

#include "native/harness.hpp"
#include "system/files.hpp"
#include "system/os/os.hpp"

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

TEST_CASE_FIXTURE(Game, "the saved settings are known straight after opening, and can be changed at once") {
  files.write("settings.json", R"({"muted": true, "musicVolume": 0.25, "voiceVolume": 0.5})");
  Options slow = options();
  Latch bank;
  slow.read = [&](const std::string&) {
    bank.wait();
    return std::optional<Bytes>();
  };
  audio = openForMixer(slow, kRate);
  CHECK(audio.settings() == Settings{.musicVolume = 0.25F, .muted = true, .busVolumes = {{"voice", 0.5F}}});
  audio.applySettings({.musicVolume = 1, .muted = false});
  bank.open();
  audio = {};
  CHECK(files.read("settings.json") == R"({"muted": false, "musicVolume": 1.0, "voiceVolume": 0.5})");
}

TEST_CASE_FIXTURE(Game, "a slider that is dragged away and back is saved over another program's value") {
  files.write("settings.json", R"({"musicVolume": 0.5})");
  audio = openForMixer(options(), kRate);
  REQUIRE(finishesLoading());
  openForMixer(options(), kRate).applySettings({.musicVolume = 0.82F});
  audio.previewSettings({.musicVolume = 0.7F});
  audio.previewSettings({.musicVolume = 0.5F});
  audio.applySettings(audio.settings());
  audio = {};
  CHECK(files.read("settings.json") == R"({"musicVolume": 0.5})");
}

TEST_CASE_FIXTURE(Game, "opening while the game writes its own keys never harms the file, and finds the volume") {
  const std::string text = R"({"musicVolume": 0.25, "language": "de"})";
  files.write("settings.json", text);
  for (int run = 0; run < 300; ++run) {
    std::thread game([&] { files.write("settings.json", text); });
    audio = openForMixer(options(), kRate);
    game.join();
    REQUIRE(runUntil([&] { return audio.settings().musicVolume == 0.25F; }));
    audio = {};
    REQUIRE(files.read("settings.json") == text);
  }
  CHECK_FALSE(files.has("settings.json.bad"));
}

TEST_CASE_FIXTURE(Game, "a file that the game finishes only after opening is taken then, and the game is told") {
  std::ofstream games(pathFromUtf8(files.path("settings.json")));
  games << R"({"language": "de", )" << std::flush;
  audio = openForMixer(options(), kRate);
  games << R"("muted": true})";
  games.close();
  REQUIRE(runUntil([&] { return count(EventType::settingsChanged) == 1; }));
  CHECK(audio.settings().muted);
}

TEST_CASE_FIXTURE(Game, "a save waits for a game that is in the middle of writing the file") {
  audio = openForMixer(options(), kRate);
  REQUIRE(finishesLoading());
  std::ofstream games(pathFromUtf8(files.path("settings.json")));
  games << R"({"language": )" << std::flush;
  audio.applySettings({.muted = true});
  // In all this takes longer than a damaged file has to stay still.
  for (int piece = 0; piece < 24; ++piece) {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    games << ' ' << std::flush;
  }
  games << R"("de"})";
  games.close();
  audio = {};
  CHECK(files.read("settings.json") == R"({"language": )" + std::string(24, ' ') + R"("de", "muted": true})");
  CHECK_FALSE(files.has("settings.json.bad"));
}

TEST_CASE_FIXTURE(Game, "a Latin-1 byte in one of the game's own keys is no damage") {
  files.write("settings.json", "{\"name\": \"Zo\xEB\", \"musicVolume\": 0.5}");
  audio = openForMixer(options(), kRate);
  audio.onScreenChanged("high");
  REQUIRE(finishesLoading());
  REQUIRE(audio.settings().musicVolume == 0.5F);
  audio.applySettings({.musicVolume = 0.25F});
  CHECK(allProblems() == "");
  audio = {};
  CHECK(files.read("settings.json") == "{\"name\": \"Zo\xEB\", \"musicVolume\": 0.25}");
  CHECK_FALSE(files.has("settings.json.bad"));
}

TEST_CASE_FIXTURE(Game, "each save ends in settingsSaved or in a problem") {
  audio = openForMixer(options(), kRate);
  audio.applySettings({});
  REQUIRE(runUntil([&] { return count(EventType::settingsSaved) == 1; }));
  CHECK_FALSE(files.has("settings.json"));
  audio.applySettings({.mono = true});
  REQUIRE(runUntil([&] { return count(EventType::settingsSaved) == 2; }));
  CHECK(contains(files.read("settings.json"), R"("mono": true)"));

  const std::filesystem::path file = pathFromUtf8(files.path("settings.json"));
  std::filesystem::remove(file);
  std::filesystem::create_directory(file);
  for (const std::size_t failures : {1U, 2U}) {
    audio.applySettings({.muted = true});
    REQUIRE(runUntil([&] { return problems.size() == failures; }));
  }
  CHECK(count(EventType::settingsSaved) == 2);

  std::filesystem::remove(file);
  audio.applySettings({.muted = true});
  REQUIRE(runUntil([&] { return count(EventType::settingsSaved) == 3; }));
  CHECK(contains(files.read("settings.json"), R"("muted": true)"));
  CHECK(count(EventType::settingsChanged) == 0);
}

TEST_CASE_FIXTURE(Game, "a damaged settings file is reported and kept, and the game starts with the defaults") {
  for (const std::string& damaged : {std::string(), std::string(R"({"musicVolume": 0.)"), std::string(64, '\0')}) {
    problems.clear();
    files.write("settings.json", damaged);
    audio = openForMixer(options(), kRate);
    audio.onScreenChanged("low");
    CHECK(settlesAt(0.25F));
    CHECK(reports("settings.json"));
    CHECK(files.has("settings.json"));
    CHECK(files.read("settings.json") == damaged);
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
