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
    "layered": {"file": "low.wav", "bpm": 480,
                "layers": [{"file": "high.wav", "when": {"danger": true}, "fadeMs": 10}]},
    "ringing": {"file": "low.wav", "bpm": 480, "entry": "0.02s", "exit": "0.4s", "markers": {"hit": "0.1s"},
                "layers": [{"file": "high.wav", "when": {"danger": true}, "at": "beat"}]},
    "opening": {"intro": "short.wav", "file": "low.wav", "loop": {"start": "0.1s", "end": "0.2s"}, "exit": "0.3s"}
  },
  "playlists": {
    "album": {"tracks": ["short", "gone", "high"], "advance": true, "remember": true},
    "spaced": {"tracks": [{"play": "short", "weight": 3}, "ringing", "album"], "order": "random", "advance": true,
               "gapMs": [0, 20]},
    "blended": {"tracks": [{"play": "short", "repeat": 2}, "opening"], "advance": true, "crossfadeMs": 20}
  },
  "groups": {"stings": {"maxVoices": 2, "steal": "quietest"}},
  "sounds": {
    "wind": {"file": "tick.wav", "loop": true, "pausesWithGame": true, "duckDb": -6},
    "sting": {"file": "tick.wav", "at": "beat", "entry": 100, "group": "stings", "range": [0.2, 2],
              "duckDb": {"music": 9}}
  },
  "mixes": [
    {"when": {"danger": true}, "bus": "music", "lowpassHz": 800, "highpassHz": 90, "reverb": 0.4, "fadeMs": 10},
    {"when": {"danger": true}, "bus": "master", "speed": {"fact": "pace", "curve": [[0, 0.25], [1, 4]]}, "fadeMs": 10}
  ],
  "reverbSeconds": 0.3,
  "pause": {"play": "short"}
})";

void callAtRandom(AudioService& audio, SoundHandle& sound, std::string& saved, std::mt19937& random) {
  const auto pick = [&](auto... choices) { return std::array{choices...}[random() % sizeof...(choices)]; };
  const auto share = [&] { return static_cast<float>(random() % 101) / 100; };
  const At at = pick(At::now, At::beat, At::bar, At::end, At::marker);
  Transition transition{.at = at, .fadeMs = 50 * share(), .curve = pick(FadeCurve::equalPower, FadeCurve::linear)};
  if (random() % 3 == 0) transition.enter = pick("samePosition", "hit", "0.03s");
  const char* const music = pick("album", "layered", "gone", "ringing", "opening", "spaced", "blended");
  const std::function<void()> calls[] = {
      [&] { audio.onScreenChanged(pick("low", "high", "other")); },
      [&] {
        audio.setFacts({{"danger", pick(true, false)}, {"pace", share()}});
      },
      [&] { audio.onGamePaused(); },
      [&] { audio.onGameResumed(); },
      [&] { audio.onFocusChanged(pick(true, false)); },
      [&] { sound = audio.playSound(pick("tick", "wind"), {.volume = 4 * share(), .pitch = 0.5F + share()}); },
      [&] { sound.setPitch(0.5F + share()); },
      [&] { sound.stop(); },
      [&] { sound = audio.playSound("sting", {.at = at, .loop = pick(true, false), .position = Position{share()}}); },
      [&] { sound = audio.playSound("sting", {.atBeat = 8 * share()}); },
      [&] {
        sound.setPosition({share(), share()});
      },
      [&] {
        audio.setListener({share(), share()});
      },
      [&] { audio.playMusic(music, {.startAt = share()}); },
      [&] { audio.seek(share()); },
      [&] { saved = audio.saveState(); },
      [&] { audio.restoreState(saved); },
      [&] { audio.playMusic(music, {.once = pick(true, false), .transition = transition}); },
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
    std::string saved;
    for (int call = 0; call < 3000; ++call) {
      callAtRandom(game.audio, sound, saved, random);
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
