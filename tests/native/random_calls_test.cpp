#include <array>
#include <atomic>
#include <cmath>
#include <random>
#include <thread>

#include "native/harness.hpp"

namespace segue::test::native {
namespace {

constexpr std::string_view kAdaptiveNames = R"({
  "tracks": {
    "short": "short.wav", "gone": "gone.wav",
    "layered": {"file": "low.wav", "bpm": 480, "layers": [{"file": "high.wav", "when": {"danger": true}, "fadeMs": 10}]}
  },
  "playlists": {"album": {"tracks": ["short", "gone", "high"], "advance": true, "remember": true}},
  "sounds": {"wind": {"file": "tick.wav", "loop": true, "pausesWithGame": true, "duckDb": -6}},
  "pause": {"play": "short"}
})";

void callAtRandom(AudioService& audio, SoundHandle& sound, std::mt19937& random) {
  const auto pick = [&](auto... choices) { return std::array{choices...}[random() % sizeof...(choices)]; };
  const auto share = [&] { return static_cast<float>(random() % 101) / 100; };
  const Transition transition{.at = pick(At::now, At::beat, At::bar, At::end), .fadeMs = 50 * share()};
  const std::function<void()> calls[] = {
      [&] { audio.onScreenChanged(pick("low", "high", "other")); },
      [&] {
        audio.setFacts({{"danger", pick(true, false)}});
      },
      [&] { audio.onGamePaused(); },
      [&] { audio.onGameResumed(); },
      [&] { audio.onFocusChanged(pick(true, false)); },
      [&] { sound = audio.playSound(pick("tick", "wind"), {.volume = 4 * share(), .pitch = 0.5F + share()}); },
      [&] { sound.setPitch(0.5F + share()); },
      [&] { sound.stop(); },
      [&] { audio.playMusic(pick("album", "layered", "gone"), {.once = pick(true, false), .transition = transition}); },
      [&] { audio.stopMusic(transition); },
      [&] { audio.releaseMusic(transition); },
      [&] { audio.skip(transition); },
      [&] { audio.previewSettings({.masterVolume = share()}); },
      [&] { audio.applySettings({.musicVolume = share(), .muteWhenUnfocused = pick(true, false)}); },
      [&] { static_cast<void>(audio.nowPlaying()); },
      [&] { static_cast<void>(audio.inspect()); },
      [&] { audio.update(); },
      [&] { random() % 8 == 0 ? audio.reload() : audio.define(kAdaptiveNames); },
  };
  calls[random() % std::size(calls)]();
}

TEST_CASE("random calls against a rendering thread stay within full scale, and leave nothing stuck") {
  for (const unsigned seed : {1U, 2U, 3U}) {
    CAPTURE(seed);
    Game game;
    game.files.write("short.wav", steadyFile(0.125F, 0.05));
    Options options = game.options();
    options.seed = seed;
    options.trackCacheBytes = 0;
    game.audio = openForMixer(options, 44100);
    game.audio.define(kAdaptiveNames);

    std::atomic<bool> rendering = true;
    std::atomic<int> blocks = 0;
    int samplesOutOfRange = 0;
    std::thread audioThread([&] {
      for (std::array<float, 2 * 128> block{}; rendering; ++blocks) {
        game.audio.render(block.data(), block.size() / 2);
        for (const float sample : block) samplesOutOfRange += std::abs(sample) <= 1 ? 0 : 1;
        std::this_thread::sleep_for(std::chrono::microseconds(100));
      }
    });
    std::mt19937 random(seed);
    SoundHandle sound;
    for (int call = 0; call < 2000; ++call) {
      callAtRandom(game.audio, sound, random);
      if (call % 10 == 0) eventually([&, before = blocks.load()] { return blocks > before; });
    }
    rendering = false;
    audioThread.join();
    CHECK(samplesOutOfRange == 0);

    game.audio.stopSounds();
    game.audio.applySettings({});
    game.audio.onScreenChanged("high");
    CHECK(game.runUntil([&] {
      const bool isAtLevel = std::abs(game.nextLevel() - 0.5F) < 1e-3F;
      const Inspection seen = game.audio.inspect();
      return isAtLevel && seen.voices == 0 && seen.tracks.size() == 1;
    }));
  }
}

}  // namespace
}  // namespace segue::test::native
