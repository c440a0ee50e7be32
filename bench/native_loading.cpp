// A real-sized bank on the desktop: what it costs in memory, and how soon things sound.
#include <sys/resource.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <thread>

#include "inputs.hpp"
#include "measure.hpp"
#include "rows.hpp"

namespace segue::bench {
namespace {

using namespace std::chrono_literals;
namespace fs = std::filesystem;

constexpr int kBeds = 10;
constexpr int kLines = 500;

/// A service whose sound is pulled in real time, in blocks of 5 ms, by a game that updates every millisecond.
class RunningGame {
 public:
  explicit RunningGame(Options options) : audio(openForMixer(std::move(options), kRate)) {}

  /// The seconds until `isDone`.
  double waitFor(const std::function<bool()>& isDone) {
    return wallSeconds([&] {
      for (int tries = 0; !isDone(); ++tries) {
        require(tries < 60000, "what is awaited comes");
        std::this_thread::sleep_for(1ms);
        audio.update();
      }
    });
  }

  /// The seconds from the call to its first sample, with nothing else playing.
  double secondsToSound(const std::string& track) {
    isSounding_ = false;
    audio.playMusic(track);
    return waitFor([this] { return isSounding_.load(); });
  }

  void waitForBank() {
    waitFor([this] { return audio.status() == Status::playing && audio.inspect().bankRevision > 0; });
  }

  AudioService audio;

 private:
  void pull(const std::stop_token& stop) {
    Samples block(2 * kBlockFrames);
    for (; !stop.stop_requested(); std::this_thread::sleep_for(5ms)) {
      audio.render(block.data(), kBlockFrames);
      if (std::ranges::max(block) > 0) isSounding_ = true;
    }
  }

  std::atomic<bool> isSounding_ = false;
  std::jthread device_{[this](const std::stop_token& stop) { pull(stop); }};
};

/// Writes a bank whose files are links to the few that scripts/bench has encoded, and gives their total size.
double writeGame(const fs::path& folder, int beds, int lines) {
  fs::remove_all(folder);
  fs::create_directories(folder);
  double bytes = 0;
  const auto link = [&](const std::string& kind, const std::string& name) {
    fs::create_hard_link(folder.parent_path() / (kind + ".ogg"), folder / (name + ".ogg"));
    bytes += static_cast<double>(fs::file_size(folder / (name + ".ogg")));
    return '"' + name + ".ogg\"";
  };
  const auto bed = [&](const std::string& index) {
    return "\"bed" + index + R"(": {"loop": true, "file": )" + link("bed", "bed" + index) + "}";
  };
  const auto line = [&](const std::string& index) { return "\"line" + index + "\": " + link("line", "line" + index); };
  std::ofstream bank(folder / "audio.json");
  bank << R"({"version": 1, "tracks": {"song": )" << link("song", "song") << R"(}, "sounds": {)"
       << (beds > 0 ? listOf(beds, bed) + "," + listOf(lines, line) + "," : "") << R"("menuClick": )"
       << link("click", "click") << "}}";
  return bytes;
}

Options optionsOf(const fs::path& folder) {
  return {.bank = (folder / "audio.json").string(), .settings = Settings{}, .onProblem = [](const Problem& problem) {
            require(problem.code == ProblemCode::notLoaded, problem.message);
          }};
}

double peakBytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return 1024.0 * static_cast<double>(usage.ru_maxrss);
}

/// It must be the first thing that the process does, since the peak never falls.
void measureMemory(const fs::path& folder) {
  const double before = peakBytes();
  RunningGame game(optionsOf(folder));
  report("loaded", game.waitFor([&] { return game.audio.loading().done; }));
  game.secondsToSound("song");
  for (int index = 0; index < kBeds; ++index) {
    require(game.audio.playSound("bed" + std::to_string(index)).playing(), "a bed plays");
    require(game.audio.playSound("line" + std::to_string(index * 50)).playing(), "a line plays");
  }
  std::this_thread::sleep_for(1s);
  report("peak", peakBytes() - before);
}

double medianOf(const std::function<double()>& trial) {
  std::vector<double> seconds(9);
  std::ranges::generate(seconds, trial);
  return percentile(seconds, 0.5);
}

double secondsToClick(const fs::path& folder) {
  return wallSeconds([&] {
    // Trying to play it would move it up the queue, so the game only asks.
    RunningGame game(optionsOf(folder));
    game.waitFor([&] { return game.audio.loading({"menuClick"}).filesDone == 1; });
    require(game.audio.playSound("menuClick").playing(), "the click plays");
  });
}

double secondsToSong(const fs::path& folder, bool isPreloaded) {
  RunningGame game(optionsOf(folder));
  if (isPreloaded) game.audio.preload({"song"});
  game.waitForBank();
  if (isPreloaded) game.waitFor([&] { return game.audio.loading({"song"}).done; });
  return game.secondsToSound("song");
}

void hurryThroughScreens() {
  constexpr int kScreens = 24;
  const auto track = [](const std::string& index) { return '"' + index + "\": \"" + index + '"'; };
  const auto rule = [](const std::string& index) {
    return R"({"when": {"screen": ")" + index + R"("}, "play": ")" + index + "\"}";
  };
  Options options =
      optionsFor(R"("tracks": {)" + listOf(kScreens, track) + R"(}, "rules": [)" + listOf(kScreens, rule) + "]");
  std::atomic<int> reads = 0;
  options.read = [&reads, readBank = options.read, song = encodedFile("stem0.ogg")](const std::string& path) {
    if (path == "audio.json") return readBank(path);
    ++reads;
    std::this_thread::sleep_for(100ms);
    return std::optional(song);
  };
  RunningGame game(options);
  game.waitForBank();
  for (int screen = 0; screen < kScreens; ++screen) {
    game.audio.onScreenChanged(std::to_string(screen));
    game.audio.update();
    std::this_thread::sleep_for(16667us);
  }
  report("hurry.seconds", game.waitFor([&] { return game.audio.nowPlaying().track == std::to_string(kScreens - 1); }));
  report("hurry.reads", reads);
}

}  // namespace

void loading() {
  const fs::path large = "build/bench-audio/large-game";
  const fs::path small = "build/bench-audio/small-game";
  report("files", writeGame(large, kBeds, kLines));
  writeGame(small, 0, 0);
  measureMemory(large);
  report("click", medianOf([&] { return secondsToClick(large); }));
  report("songAmongSounds", medianOf([&] { return secondsToSong(large, false); }));
  report("songAlone", medianOf([&] { return secondsToSong(small, false); }));
  report("preloaded", medianOf([&] { return secondsToSong(small, true); }));
  hurryThroughScreens();
}

}  // namespace segue::bench
