// Changes on the beat, the bar and the loop's end, and the events of the grid.
#include <cmath>

#include "play/stage.hpp"

namespace segue::test {
namespace {

constexpr double kBeatSeconds = 60.0 / 137;

/// Silent, so that the new track's first frame stands out: an intro of one bar, then a loop of two.
struct GridSong {
  int rate;
  Frames loopStart = std::llround(4 * kBeatSeconds * rate);
  Frames loopEnd = std::llround(12 * kBeatSeconds * rate);

  [[nodiscard]] Files files() const {
    Files files = stageFiles();
    files["song.wav"] = wavOf(constant(0, loopEnd + 100, rate), FrameRange{loopStart, loopEnd});
    return files;
  }

  /// The first output frame, not rounded, at or after `frame` that is on a multiple of `beats`.
  [[nodiscard]] double nextPoint(Frames frame, int beats, int outputRate) const {
    for (std::int64_t beat = 0;; beat += beats) {
      const std::int64_t wraps = beat < 12 ? 0 : (beat - 4) / 8;
      const double seconds = static_cast<double>(wraps * (loopEnd - loopStart)) / rate +
                             static_cast<double>(beat - wraps * 8) * kBeatSeconds;
      if (seconds * outputRate >= static_cast<double>(frame)) return seconds * outputRate;
    }
  }
};

std::string gridBank(const std::string& at) {
  return R"("tracks": {"song": {"file": "song.wav", "bpm": 137}, "left": "left.wav", "plain": "tune.wav"},
            "transitions": [{"at": ")" +
         at + R"(", "fadeMs": 0}])";
}

TEST_CASE("a quantised change lands within one frame of the grid, when the rates differ too") {
  for (const int fileRate : {kRate, 11025, 6000}) {
    for (const auto& [at, beats] : {std::pair("beat", 1), std::pair("bar", 4)}) {
      for (const Frames askedAt : {ms(100), ms(5100), ms(9876)}) {
        const GridSong song{fileRate};
        Rig rig(gridBank(at), song.files());
        rig.audio.playMusic("song");
        rig.run(askedAt);
        rig.audio.playMusic("left");
        rig.run(ms(1900));
        CHECK(std::abs(static_cast<double>(firstSound(rig.left())) - song.nextPoint(askedAt, beats, kRate)) <= 1);
      }
    }
  }
}

TEST_CASE("it still does after an hour of looping") {
  const GridSong song{6000};
  Rig rig(gridBank("bar"), song.files(), {.block = 4096});
  rig.audio.playMusic("song");
  constexpr Frames kHour = ms(3600000);
  std::vector<float> unheard(2 * ms(1000));
  for (Frames frame = 0; frame < kHour; frame += ms(1000)) rig.audio.render(unheard.data(), ms(1000));
  rig.audio.playMusic("left");
  rig.run(ms(1900));
  CHECK(std::abs(static_cast<double>(kHour + firstSound(rig.left())) - song.nextPoint(kHour, 4, kRate)) <= 1);
  CHECK(rig.names(beat).size() / 4 == rig.names(bar).size());
  CHECK(std::abs(static_cast<double>(rig.names(beat).size()) - 3600 / kBeatSeconds) < 5);
}

TEST_CASE("end is the loop's end, and with no bpm a bar is now") {
  const GridSong song{kRate};
  Rig rig(gridBank("end"), song.files());
  rig.audio.playMusic("song");
  rig.run(song.loopEnd + 1000);
  rig.audio.playMusic("plain");
  rig.run(ms(4000));
  const Frames askedAt = rig.now();
  rig.audio.playMusic("left", {.transition = {.at = At::bar}});
  rig.run(ms(100));
  CHECK(firstSound(rig.right()) == 2 * song.loopEnd - song.loopStart);
  CHECK(firstSound(rig.left()) == askedAt);
}

TEST_CASE("a change that waits for its bar") {
  const GridSong song{kRate};
  Rig rig(gridBank("bar"), song.files(), {World::started});
  rig.audio.playMusic("song");
  rig.world->finishAll();
  rig.run(ms(500));
  rig.audio.playMusic("left");
  double expected = -1;
  SUBCASE("is counted once the track has loaded") {
    rig.run(ms(1500));
    rig.world->finishAll();
    expected = song.nextPoint(ms(2000), 4, kRate);
  }
  SUBCASE("is put off by a pause") {
    rig.world->finishAll();
    rig.run(ms(100));
    CHECK(rig.audio.inspect().secondsUntilChange.value_or(0) == doctest::Approx(4 * kBeatSeconds - 0.6).epsilon(0.001));
    rig.audio.onGamePaused();
    rig.run(ms(1100));
    rig.audio.onGameResumed();
    expected = song.nextPoint(ms(500), 4, kRate) + ms(1000);
  }
  SUBCASE("is cancelled by a return") {
    rig.world->finishAll();
    rig.run(ms(100));
    rig.audio.playMusic("song");
  }
  rig.run(ms(2000));
  CHECK(std::abs(static_cast<double>(firstSound(rig.left())) - expected) <= 1);
}

TEST_CASE("beats and bars follow the grid from its first beat, with one at the loop's seam") {
  Rig rig(R"("tracks": {"song": {"file": "count.wav", "bpm": 120, "beatsPerBar": 3, "firstBeat": "0.5s",
                                "loop": {"start": 4001, "end": 16000}}})",
          stageFiles());
  rig.audio.playMusic("song");
  rig.run(ms(2900));
  CHECK(rig.frames(beat) == FrameList{4000, 8000, 12000, 15999, 19999});
  CHECK(rig.frames(bar) == FrameList{4000, 15999});
  CHECK(rig.events.back().beat == 1);
  CHECK(rig.audio.nowPlaying().beat == doctest::Approx(1.8).epsilon(0.001));
}

TEST_CASE("beats and the position allow for the output's latency") {
  Rig rig(R"("tracks": {"song": {"file": "count.wav", "bpm": 120}})", stageFiles(), {World::started});
  rig.world->latencyFrames = ms(200);
  rig.audio.playMusic("song");
  rig.world->finishAll();
  rig.run(ms(2100));
  CHECK(rig.frames(beat).back() == ms(1500));
  CHECK(rig.audio.nowPlaying().positionSeconds == about(1.9));
  rig.run(ms(100));
  CHECK(rig.frames(beat).back() == ms(2000));
}

}  // namespace
}  // namespace segue::test
