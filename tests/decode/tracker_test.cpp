// Modules. Each fixture holds the tune that modules.mjs describes.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "fixtures.hpp"
#include "support/fake_platform.hpp"
#include "support/rig.hpp"

namespace segue::decode_test {
namespace {

constexpr Frames kLoopStart = 46080;
constexpr Frames kFifthStart = 57600;
constexpr Frames kOctaveStart = 138240;
constexpr Frames kEnd = 176640;
constexpr Frames kLoopFrames = kEnd - kLoopStart;
constexpr std::array kModules{"tune.mod", "six_channels.mod", "tune.xm", "tune.s3m", "tune.it"};

/// How many semitones above the tune's first note the next 3,000 frames are.
long semitonesAt(std::span<const float> samples, Frames start) {
  std::vector<Frames> rises;
  for (Frames at = start; at < start + 3000; ++at) {
    if (samples[at] <= 0 && samples[at + 1] > 0) rises.push_back(at);
  }
  if (rises.size() < 2) return -99;
  const double hertz = 48000.0 * static_cast<double>(rises.size() - 1) / static_cast<double>(rises.back() - rises[0]);
  return std::lround(12 * std::log2(hertz / 260));
}

float peakOf(std::span<const float> samples) { return std::ranges::max(samples); }

/// The octave's own steepest step is 0.07 of its peak.
void checkHasNoClick(std::span<const float> samples) { CHECK(test::largestStep(samples) < 0.1 * peakOf(samples)); }

TEST_CASE("tracker: a module has its song's length, loop and notes") {
  for (const std::string name : kModules) {
    CAPTURE(name);
    const File file = fixture(name);
    const AudioFileInfo info = probe(file);
    CHECK(info.format.sampleRate == 48000);
    REQUIRE(info.format.frames == kEnd);
    CHECK(info.loop == FrameRange{kLoopStart, kEnd});
    CHECK(info.warnings.empty());

    const Decoded decoded = decodeAll(file);
    CHECK_FALSE(decoded.damaged);
    CHECK(semitonesAt(decoded.left, 0) == 0);
    CHECK(semitonesAt(decoded.left, kFifthStart - 3001) == 0);
    CHECK(semitonesAt(decoded.left, kFifthStart + 200) == 7);
    CHECK(semitonesAt(decoded.left, kOctaveStart + 200) == 12);
    CHECK(readFrames(**openDecoder(file, info.seekIndex), kEnd).left == decoded.left);
  }
}

TEST_CASE("tracker: a MOD of four channels plays under each of its marks") {
  const File clean = fixture("tune.mod");
  for (const char* mark : {"M!K!", "M&K!", "N.T.", "FLT4"}) {
    CHECK(decodeAll(overwritten(clean, 1080, fileOf(mark))).left == decodeAll(clean).left);
  }
}

TEST_CASE("tracker: a module loops where its song does, and the last note rings on over the seam") {
  for (const std::string name : kModules) {
    CAPTURE(name);
    test::Rig rig(R"("transitions": [{"fadeMs": 0}], "tracks": {"song": "song"})", {{"song", fixture(name)}},
                  {.rate = 48000});
    rig.audio.playMusic("song");
    rig.run(kEnd + 2 * kLoopFrames);
    CHECK(rig.problemText() == "");
    for (const Frames seam : {kEnd, kEnd + kLoopFrames}) {
      checkHasNoClick(rig.left(seam - 2000, seam + 2000));
      const Frames fifth = seam + kFifthStart - kLoopStart;
      CHECK(semitonesAt(rig.left(), seam) == 12);
      CHECK(semitonesAt(rig.left(), fifth - 3001) == 12);
      CHECK(semitonesAt(rig.left(), fifth + 200) == 7);
    }
  }
}

TEST_CASE("tracker: a seek from anywhere lands on its frame, after a brief silence and with no click") {
  constexpr Frames kSettledFrames = 1000;
  for (const std::string name : kModules) {
    const File file = fixture(name);
    const Samples whole = decodeAll(file).left;
    const auto decoder = open(file);
    for (const Frames target : {Frames{130000}, Frames{60001}, Frames{170000}, Frames{0}, kOctaveStart, Frames{40000},
                                Frames{39000}, Frames{100000}, Frames{120000}}) {
      CAPTURE(name);
      CAPTURE(target);
      decoder->seek(target);
      const Samples piece = readFrames(*decoder, 4000).left;
      checkHasNoClick(piece);
      CHECK(signalToErrorDb({piece.begin() + kSettledFrames, piece.end()}, whole, target + kSettledFrames) > 60);
    }
    CHECK_FALSE(decoder->damaged());
  }
}

TEST_CASE("tracker: a module crossfades, pauses and ducks as its own samples in a WAV file do") {
  const File module = fixture("tune.it");
  const Decoded decoded = decodeAll(module);
  test::Signal samples = test::constant(0, kEnd, 48000);
  samples.left = decoded.left;
  samples.right = decoded.right;
  const auto play = [](const File& song) {
    test::Rig rig(R"("transitions": [{"fadeMs": 200}], "tracks": {"song": "song", "other": "quiet.wav"},
                     "sounds": {"voice": {"file": "quiet.wav", "duckDb": 9}})",
                  {{"song", song}, {"quiet.wav", test::wavOf(test::constant(0, 2000))}}, {.rate = 44100});
    rig.audio.playMusic("song");
    rig.run(20000);
    rig.audio.playSound("voice");
    rig.run(20000);
    rig.audio.onGamePaused();
    rig.run(25000);
    rig.audio.onGameResumed();
    rig.run(25000);
    rig.audio.playMusic("other");
    rig.run(20000);
    CHECK(rig.problemText() == "");
    return Samples(rig.left().begin(), rig.left().end());
  };
  const Samples heard = play(module);
  CHECK(peakOf(heard) > 0.05F);
  CHECK(heard == play(test::wavOf(samples)));
}

TEST_CASE("tracker: a module that lacks some of its samples plays, with a warning") {
  for (const std::string name : kModules) {
    CAPTURE(name);
    const File clean = fixture(name);
    const AudioFileInfo info = probe(part(clean, 0, clean.size() - 256));
    CHECK(info.format.frames == kEnd);
    REQUIRE(info.warnings.size() == 1);
    CHECK(info.warnings[0].starts_with("it is cut short"));
  }
}

TEST_CASE("tracker: a module waits for all of its file") {
  for (const std::string name : kModules) CHECK_FALSE(probeStart(part(fixture(name), 0, fixture(name).size() - 1)));
}

TEST_CASE("tracker: a song of more than an hour is refused") {
  // 128 orders of a pattern with 64 rows, at 31 ticks a row, last 85 minutes.
  File file = overwritten(fixture("tune.mod"), 950, File{128, 127} + File(128, 0));
  file = overwritten(overwritten(file, 1084, File(1024, 0)), 1084, {0, 0, 0x0F, 31});
  CHECK(refusal(file) == "it is a tracker module that is longer than the limit of 60 minutes");
}

}  // namespace
}  // namespace segue::decode_test
