// Eight hours of the demo's bank, with 100,000 calls of every kind at random times.
#include <algorithm>
#include <array>
#include <cmath>
#include <random>
#include <span>

#include "inputs.hpp"
#include "measure.hpp"
#include "rows.hpp"

namespace segue::bench {
namespace {

class RandomGame {
 public:
  explicit RandomGame(AudioService& audio) : audio_(audio), names_(audio.inspect()) {
    require(!names_.musicNames.empty() && !names_.soundNames.empty(), "the demo's bank loads");
  }

  std::size_t below(std::size_t count) { return random_() % count; }

  void call() { calls_[below(calls_.size())](); }

 private:
  template <typename Items>
  typename Items::value_type oneOf(const Items& items) {
    return items[below(items.size())];
  }

  bool chance(std::size_t oneIn) { return below(oneIn) == 0; }

  /// Now and then, one that no game should give.
  float number(float most) {
    if (chance(20)) return oneOf(std::array{NAN, INFINITY, -INFINITY, -1.0F, 0.0F, 1e30F, 1e-40F});
    return most * static_cast<float>(below(1001)) / 1000;
  }

  std::string music() { return chance(50) ? "no such music" : oneOf(names_.musicNames); }

  Facts facts() {
    return {{"room", oneOf(std::array<FactValue, 5>{"elite", "final", "shop", "event", nullptr})},
            {"dungeon", oneOf(std::array<FactValue, 3>{"final", "crypt", nullptr})},
            {"cleared", chance(2)},
            {"health", number(1)}};
  }

  Transition transition() {
    if (chance(2)) return {};
    return {.at = oneOf(std::array{At::now, At::beat, At::bar, At::end}),
            .fadeMs = number(2000),
            .delayMs = number(300),
            .via = chance(8) ? music() : ""};
  }

  Settings settings() { return {1 - number(0.5F), 1 - number(0.5F), 1 - number(0.5F), chance(20), chance(10)}; }

  void playSound() {
    const std::string name = oneOf(names_.soundNames);
    handles_[below(handles_.size())] = audio_.playSound(name, {number(8), 0.5F + number(1.5F), number(2) - 1});
  }

  AudioService& audio_;
  Inspection names_;
  std::mt19937 random_{1};
  std::array<SoundHandle, 8> handles_;
  const std::array<const char*, 9> screens_{"main_menu", "map",      "battle",  "encounter", "library",
                                            "dungeon",   "settings", "victory", "defeat"};
  const std::vector<Work> calls_{
      [this] { audio_.onScreenChanged(oneOf(screens_), facts()); },
      [this] { audio_.setFacts(facts()); },
      [this] { audio_.onGamePaused(); },
      [this] { audio_.onGameResumed(); },
      [this] { audio_.onButtonPressed(); },
      [this] { audio_.onFocusChanged(!chance(4)); },
      [this] { playSound(); },
      [this] { playSound(); },
      [this] { oneOf(handles_).stop(number(500)); },
      [this] { oneOf(handles_).setVolume(number(16)); },
      [this] { oneOf(handles_).setPitch(number(8)); },
      [this] { oneOf(handles_).setPan(number(2) - 1); },
      [this] { chance(4) ? audio_.stopSounds(number(500)) : audio_.skip(transition()); },
      [this] {
        audio_.playMusic(music(), {chance(4), chance(4), chance(8), transition()});
      },
      [this] { chance(4) ? audio_.stopMusic(transition()) : audio_.releaseMusic(transition()); },
      [this] { chance(2) ? audio_.previewSettings(settings()) : audio_.applySettings(settings()); },
      [this] { chance(200) ? audio_.reload() : audio_.revertSettings(); },
      [this] { audio_.define(R"({"playlists": {"mod": [")" + music() + R"("]}})"); },
      [this] { require(std::isfinite(audio_.nowPlaying().positionSeconds), "the position is a number"); },
  };
};

struct Tally {
  double frames = 0;
  double soundingFrames = 0;
  double notFinite = 0;
  float peak = 0;

  void render(AudioService& audio, std::size_t count) {
    std::array<float, 2 * 1024> block{};
    for (std::size_t done = 0; done < count; done += block.size() / 2) {
      const std::size_t size = std::min(count - done, block.size() / 2);
      audio.render(block.data(), size);
      for (const float sample : std::span(block).first(2 * size)) {
        if (std::abs(sample) <= peak) continue;
        if (std::isfinite(sample)) peak = std::abs(sample);
        notFinite += std::isfinite(sample) ? 0 : 1;
      }
      frames += static_cast<double>(size);
      soundingFrames += block[0] != 0 ? static_cast<double>(size) : 0;
    }
    audio.update();
  }
};

/// With nothing playing, and apart from the cache of tracks, which has a budget of its own.
double heapAtRest(AudioService& audio) {
  audio.onScreenChanged("settings");
  audio.stopMusic({.at = At::now, .fadeMs = 0, .delayMs = 0, .via = ""});
  audio.stopSounds();
  renderSeconds(audio, 10);
  const auto cached = static_cast<double>(audio.inspect().trackBytes);
  return heapBytes() - cached;
}

}  // namespace

void soak() {
  constexpr int kHours = 8;
  constexpr int kCallsAnHour = 100000 / kHours;
  constexpr std::size_t kFramesAnHour = std::size_t{3600} * kRate;
  AudioService audio = openOffline({.bank = "assets/audio.json", .onProblem = [](const Problem&) {}}, kRate);
  RandomGame game(audio);
  Tally tally;
  for (int hour = 1; hour <= kHours; ++hour) {
    // Half of the calls share a frame with another.
    std::vector<std::size_t> times{0};
    while (times.size() < kCallsAnHour) times.push_back(game.below(2) == 0 ? times.back() : game.below(kFramesAnHour));
    times.push_back(kFramesAnHour);
    std::ranges::sort(times);
    for (std::size_t i = 0; i + 1 < times.size(); ++i) {
      game.call();
      tally.render(audio, times[i + 1] - times[i]);
    }
    report("heap." + std::to_string(hour), heapAtRest(audio));
  }
  report("hours", tally.frames / kFramesAnHour);
  report("calls", kHours * kCallsAnHour);
  report("soundingShare", tally.soundingFrames / tally.frames);
  report("notFinite", tally.notFinite);
  report("peak", tally.peak);
}

}  // namespace segue::bench
