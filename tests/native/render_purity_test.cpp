// A program of its own, since it replaces malloc. render_purity.test.mjs runs it.
#include <array>
#include <memory>
#include <mutex>

#include "native/call_counter.hpp"
#include "native/harness.hpp"
#include "system/files.hpp"

namespace segue::test::native {
namespace {

constexpr std::string_view kBank = R"({
  "version": 1,
  "buses": ["ambience"],
  "tracks": {
    "ogg": {"file": "stereo.ogg", "bpm": 600, "loop": {"start": "0.01s"}},
    "mp3": {"file": "variable.mp3", "loop": {"start": "0.1s"}},
    "flac": "surround.flac",
    "opus": "stereo.opus",
    "module": {"file": "tune.it", "loop": {"start": "0.9s", "end": "1.1s"}},
    "chain": "chain_of_formats.ogg",
    "adpcm": "ima_adpcm.wav",
    "tiny": {"file": "low.wav", "loop": {"start": 10, "end": 50}},
    "stems": {"file": "low.wav", "bpm": 300, "layers": [{"file": "high.wav", "when": {"danger": true}, "fadeMs": 30}]}
  },
  "playlists": {"album": {"tracks": ["ogg", "mp3", "flac"], "advance": true, "remember": true}},
  "sounds": {
    "hit": {"files": ["stereo.ogg", "tick.wav"], "pitch": [0.5, 3], "maxVoices": 256},
    "wind": {"file": "tick.wav", "loop": true, "pausesWithGame": true, "duckDb": -6, "bus": "ambience"}
  },
  "transitions": [{"to": "stems", "at": "beat", "via": "adpcm"}, {"fadeMs": 80}],
  "pause": {"play": "mp3"}
})";

constexpr std::string_view kScoreAndMix = R"({
  "tracks": {
    "ringing": {"file": "low.wav", "bpm": 600, "entry": "0.05s", "exit": "0.35s", "markers": {"hit": "0.2s"},
                "layers": [{"file": "high.wav", "when": {"danger": true}, "at": "beat"}]},
    "opening": {"intro": "stereo.ogg", "file": "stereo.ogg", "bpm": 600},
    "outro": {"file": "high.wav", "bpm": 600, "loop": {"start": "0.1s", "end": "0.3s"}, "exit": "0.5s"}
  },
  "playlists": {
    "spaced": {"tracks": ["ogg", "ringing"], "advance": true, "gapMs": [10, 50]},
    "blended": {"tracks": ["ogg", "mp3"], "advance": true, "crossfadeMs": 40}
  },
  "groups": {"stings": {"maxVoices": 2, "steal": "quietest"}},
  "sounds": {"sting": {"file": "tick.wav", "at": "beat", "entry": 100, "group": "stings", "range": [1, 9],
                       "duckDb": {"music": 9, "ambience": 6}}},
  "mixes": [
    {"when": {"danger": true}, "bus": "music", "lowpassHz": 800, "highpassHz": 90, "reverb": 0.4, "fadeMs": 30},
    {"when": {"danger": true}, "bus": "soundEffects", "reverb": 1, "volume": 0.5},
    {"bus": "master", "speed": {"fact": "pace", "curve": [[1, 1], [0, 0.25], [4, 4]]}, "fadeMs": 30}
  ],
  "pause": {"hold": false, "lowpassHz": 600}
})";

struct CountedGame : Game {
  CountedGame() {
    for (const std::string name : {"stereo.ogg", "variable.mp3", "surround.flac", "chain_of_formats.ogg",
                                   "ima_adpcm.wav", "stereo.opus", "tune.it"}) {
      const Result<Bytes> fixture = readFile("tests/decode/fixtures/" + name, SIZE_MAX);
      REQUIRE(fixture);
      files.write(name, *fixture);
    }
    files.write("audio.json", kBank);
  }

  void renderBlocks(int blocks) {
    for (int block = 0; block < blocks; ++block) {
      countCalls(counts, [&] { nextLevel(); });
      audio.update();
    }
  }

  void renderUntil(const std::function<bool()>& condition) {
    REQUIRE(eventually([&] {
      renderBlocks(4);
      return condition();
    }));
  }

  void renderThrough(EventType type, int times = 1) {
    renderUntil([&, wanted = count(type) + times] { return count(type) >= wanted; });
  }

  CallCounts counts;
};

TEST_CASE("the counter sees an allocation, a free and a lock") {
  CallCounts counts;
  std::mutex mutex;
  std::unique_ptr<int> kept;
  countCalls(counts, [&] {
    const std::lock_guard lock(mutex);
    kept = std::make_unique<int>();
  });
  countCalls(counts, [&] { kept.reset(); });
  CHECK(counts.allocations == 1);
  CHECK(counts.frees == 1);
  CHECK(counts.locks == 1);
}

TEST_CASE_FIXTURE(CountedGame, "Segue's code neither allocates, frees nor locks in the render call") {
  Options uncached = options();
  uncached.trackCacheBytes = 0;
  audio = openForMixer(uncached, 44100);
  renderUntil([&] { return audio.loading().done && audio.status() == Status::playing; });
  REQUIRE(audio.playSound("wind").playing());

  for (const char* track : {"ogg", "mp3", "flac", "opus", "module", "chain", "tiny", "stems"}) {
    audio.playMusic(track);
    renderUntil([&] { return audio.nowPlaying().track == track; });
    for (const bool danger : {true, false}) {
      audio.setFacts({{"danger", danger}});
      audio.previewSettings({.masterVolume = danger ? 0.5F : 1});
      renderBlocks(400);
    }
    audio.onGamePaused();
    renderThrough(EventType::trackHeld);
    audio.onGameResumed();
    renderThrough(EventType::trackResumed);
  }

  audio.playMusic("album");
  renderThrough(EventType::trackFinished, 4);
  for (int volley = 0; volley < 4; ++volley) {
    for (int hit = 0; hit < 300; ++hit) audio.playSound("hit", {.volume = 4}).setPan(0.5F);
    renderBlocks(1);
  }
  CHECK(audio.inspect().voices >= 256);
  CHECK(audio.inspect().limiterGain < 1);
  audio.reload();
  audio.stopSounds();
  audio.stopMusic();
  renderUntil([&] { return audio.inspect().tracks.empty() && audio.inspect().voices == 0; });

  CHECK(count(EventType::beat) > 0);
  CHECK(allProblems() == "");
  CHECK(counts.allocations == 0);
  CHECK(counts.frees == 0);
  CHECK(counts.locks == 0);
  MESSAGE("libvorbis and libogg allocated or freed " << counts.codecAllocations << " times");
}

TEST_CASE_FIXTURE(CountedGame, "nor does it for a score's joins, stingers, filters, the reverb and speed") {
  audio = openForMixer(options(), 44100);
  renderUntil([&] { return audio.loading().done && audio.status() == Status::playing; });
  audio.playMusic("ogg");
  renderThrough(EventType::trackStarted);
  audio.define(kScoreAndMix);
  renderUntil([&] { return audio.loading({"sting"}).done; });

  for (const char* track : {"ringing", "opening", "outro", "ringing"}) {
    audio.playMusic(track, {.transition = {.at = At::end}});
    renderThrough(EventType::trackStarted);
    for (const double pace : {4.0, 0.0, 1.0}) {
      audio.setFacts({{"danger", pace != 1}, {"pace", pace}});
      for (const float x : {-3.0F, 0.0F, 5.0F}) audio.playSound("sting", {.position = Position{x, 1}});
      renderBlocks(100);
    }
  }
  renderThrough(EventType::marker, 4);
  const std::string saved = audio.saveState();
  audio.playMusic("outro", {.transition = {.enter = "samePosition"}});
  renderThrough(EventType::trackStarted);
  audio.seek(0.2);
  audio.onGamePaused();
  renderBlocks(100);
  audio.restoreState(saved);
  renderUntil([&] { return audio.nowPlaying().track == "ringing"; });
  audio.define(R"({"reverbSeconds": 4})");
  for (const char* playlist : {"spaced", "blended"}) {
    audio.playMusic(playlist, {.restart = true});
    renderThrough(EventType::trackFinished, 4);
  }

  CHECK(count(EventType::marker) > 0);
  CHECK(count(EventType::soundStarted) > 0);
  CHECK(allProblems() == "");
  CHECK(counts.allocations == 0);
  CHECK(counts.frees == 0);
  CHECK(counts.locks == 0);
}

TEST_CASE_FIXTURE(CountedGame, "nor does it for sounds that are decoded as they play") {
  Options streaming = options();
  streaming.soundCacheBytes = 0;
  audio = openForMixer(streaming, 44100);
  renderUntil([&] { return audio.loading().done && audio.status() == Status::playing; });
  audio.playSound("wind");
  for (int hit = 0; hit < 20; ++hit) audio.playSound("hit");
  renderUntil([&] { return count(EventType::soundStarted) == 21; });
  renderBlocks(400);
  audio.stopSounds();
  renderUntil([&] { return audio.inspect().voices == 0; });
  CHECK(counts.allocations + counts.frees + counts.locks == 0);
}

}  // namespace
}  // namespace segue::test::native
