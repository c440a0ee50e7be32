#include <algorithm>
#include <atomic>
#include <memory>
#include <set>
#include <thread>

#include "native/harness.hpp"
#include "system/files.hpp"

namespace segue::test::native {
namespace {

/// A game whose `read` callback stops at the track "high" until the latch is opened.
struct StuckGame : Game {
  StuckGame() {
    Options stuck = options();
    stuck.read = [this](const std::string& path) -> std::optional<Bytes> {
      ++reads;
      if (path.ends_with("high.wav")) latch.wait();
      return *readFile(path, SIZE_MAX);
    };
    audio = openForMixer(stuck, kRate);
    audio.onScreenChanged("low");
    REQUIRE(settlesAt(0.25F));
    audio.onScreenChanged("high");
    REQUIRE(eventually([&] { return latch.hasHeldAThread(); }));
  }

  ~StuckGame() {
    latch.open();
    audio = {};
  }

  Latch latch;
  std::atomic<int> reads = 0;
};

TEST_CASE_FIXTURE(Game, "read serves the bank and its files, all on one thread that is not the game's") {
  std::set<std::thread::id> threads;
  std::set<std::string> paths;
  Options archived = options();
  archived.bank = "pack/audio.json";
  archived.read = [&](const std::string& path) -> std::optional<Bytes> {
    threads.insert(std::this_thread::get_id());
    paths.insert(path);
    if (path == "pack/high.wav") return std::nullopt;
    return *readFile(files.path(path.substr(5)), SIZE_MAX);
  };
  audio = openForMixer(archived, kRate);
  audio.onScreenChanged("low");
  CHECK(settlesAt(0.25F));
  audio.onScreenChanged("high");
  CHECK(reports("pack/high.wav"));
  audio = {};

  CHECK(paths == std::set<std::string>{"pack/audio.json", "pack/high.wav", "pack/low.wav", "pack/tick.wav"});
  CHECK(threads.size() == 1);
  CHECK_FALSE(threads.contains(std::this_thread::get_id()));
}

// Nothing opens the latch before the end, so a call that waited for the loader would hang the test.
TEST_CASE_FIXTURE(StuckGame, "every call returns while the loader is blocked, and the old song plays on") {
  audio.setFacts({{"health", 0.5}});
  audio.onButtonPressed();
  audio.onFocusChanged(true);
  audio.onGamePaused();
  audio.onGameResumed();
  audio.playSound("tick").stop();
  audio.stopSounds();
  audio.playMusic("high");
  audio.skip();
  audio.releaseMusic();
  audio.define(R"({"sounds": {"tock": "tick.wav"}})");
  audio.reload();
  audio.previewSettings({.muted = true});
  audio.revertSettings();
  audio.update();
  CHECK(audio.settings() == Settings{});
  CHECK(audio.status() == Status::playing);
  CHECK(audio.nowPlaying().pendingTrack == "high");
  CHECK(audio.inspect().facts.contains("health"));
  CHECK(settlesAt(0.25F));

  latch.open();
  CHECK(settlesAt(0.5F));
}

TEST_CASE_FIXTURE(StuckGame, "settings save, and a song that is in memory starts, while the loader is blocked") {
  audio.applySettings({.musicVolume = 0.5F});
  CHECK(eventually([&] { return files.read("settings.json").find("0.5") != std::string::npos; }));
  audio.stopMusic();
  CHECK(settlesAt(0));
  audio.playMusic("low");
  CHECK(settlesAt(0.125F));
}

TEST_CASE_FIXTURE(StuckGame, "destruction saves first, waits for the read under way, and starts no other") {
  audio.define(R"({"sounds": {"a": "low.wav", "b": "audio.json"}})");
  audio.applySettings({.muted = true});
  const int readsBefore = reads;
  std::atomic<bool> destroyed = false;
  std::thread destroyer([&] {
    audio = {};
    destroyed = true;
  });
  CHECK(eventually([&] { return files.read("settings.json").find("true") != std::string::npos; }));
  std::this_thread::sleep_for(std::chrono::milliseconds(400));  // Longer than it waits for any other load.
  CHECK_FALSE(destroyed);
  latch.open();
  destroyer.join();
  CHECK(reads == readsBefore);
}

TEST_CASE_FIXTURE(Game, "a service can be destroyed at any point of loading and saving") {
  for (int round = 1; round <= 40; ++round) {
    audio = openForMixer(options(), kRate);
    audio.onScreenChanged("low");
    const float volume = static_cast<float>(round) / 64;
    audio.applySettings({.musicVolume = volume});
    std::this_thread::sleep_for(std::chrono::microseconds(round * round));
    audio = {};

    audio = openForMixer(options(), kRate);
    REQUIRE(finishesLoading());
    REQUIRE(audio.settings().musicVolume == volume);
    audio = {};
  }
  CHECK(allProblems() == "");
}

TEST_CASE_FIXTURE(Game, "a playlist advances though update is never called") {
  files.write("first.wav", steadyFile(0.125F));
  audio = openForMixer(options(), kRate);
  audio.define(R"({"tracks": {"first": "first.wav"},
                   "playlists": {"album": {"tracks": ["first", "low", "high"], "order": "sequence", "advance": true}}})");
  audio.playMusic("album");
  for (const float level : {0.125F, 0.25F, 0.5F, 0.125F, 0.25F}) CHECK(settlesAt(level));
}

TEST_CASE_FIXTURE(Game, "tracks still load after the game has changed its working folder") {
  const std::filesystem::path checkout = std::filesystem::current_path();
  std::filesystem::current_path(pathFromUtf8(files.path("")));
  audio = openForMixer({.bank = "audio.json", .settingsFile = "settings.json"}, kRate);
  std::filesystem::current_path(checkout);
  audio.onScreenChanged("high");
  CHECK(settlesAt(0.5F));
  audio.applySettings({.muted = true});
  audio = {};
  CHECK(files.has("settings.json"));
}

TEST_CASE_FIXTURE(Game, "a mixer's rate that is out of range is reported") {
  audio = openForMixer(options(), 0);
  CHECK(reports("a sample rate of 0 Hz is out of range"));
  audio.onScreenChanged("low");
  CHECK(runUntil([&] { return nextLevel() > 0.2F; }));
}

}  // namespace
}  // namespace segue::test::native
