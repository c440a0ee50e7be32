// Every format, played while it arrives: cut, stalled and slowed at seeded places.
#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <random>

#include "fixtures.hpp"
#include "support/fake_platform.hpp"
#include "support/rig.hpp"

namespace segue::decode_test {
namespace {

using test::Rig;

/// The stem "ruler" tells, in its samples, which frame is being played and at what gain.
constexpr const char* kBank = R"("transitions": [{"fadeMs": 0}], "tracks": {"song": {"file": "silence.wav", "layers": [
    {"file": "song", "when": {"hear": "song"}}, {"file": "ruler.wav", "when": {"hear": "ruler"}}]}})";
constexpr float kRulerLevel = 0.5F;

/// The fixtures of WAV are too brief to start before they have arrived, so their data is repeated.
File longWav(const std::string& name, int times) {
  const File file = fixture(name);
  const std::size_t sizeAt = offsetOf(file, "data") + 4;
  File data;
  for (int copy = 0; copy < times; ++copy) data = std::move(data) + part(file, sizeAt + 4);
  File result = part(file, 0, sizeAt) + littleEndianBytes(data.size()) + data;
  if (name.find("adpcm") != std::string::npos) result = overwritten(result, offsetOf(result, "fact"), fileOf("junk"));
  return overwritten(result, 4, littleEndianBytes(result.size() - 8));
}

struct Playing {
  std::unique_ptr<Rig> rig;
  Frames arrivedFrame = 0;  ///< When the last file was whole.
};

/// The same seed gives the same deliveries, whichever stem is heard.
Playing playAsItArrives(const File& file, const AudioFormat& format, const char* heard, unsigned seed) {
  test::Signal ruler = test::counting(format.frames, format.sampleRate);
  ruler.right.assign(ruler.left.size(), kRulerLevel);
  const test::Files files{{"song", file},
                          {"ruler.wav", test::wavOf(ruler)},
                          {"silence.wav", test::wavOf(test::constant(0, format.frames, format.sampleRate))}};
  auto rig = std::make_unique<Rig>(kBank, files, test::RigOptions{test::World::started, format.sampleRate});
  rig->audio.setFacts({{"hear", heard}});
  rig->audio.playMusic("song");
  rig->world->finish(0);

  std::mt19937 random(seed);
  std::array<std::pair<std::string, std::size_t>, 2> downloads{{{"song", 0}, {"ruler.wav", 0}}};
  const auto isWhole = [&](const auto& download) { return download.second >= files.at(download.first).size(); };
  while (!std::ranges::all_of(downloads, isWhole)) {
    for (auto& [path, bytes] : downloads) {
      const std::size_t size = files.at(path).size();
      bytes = std::min(size, bytes + 1 + random() % (size / (path == "song" ? 8 : 4)));
      rig->world->deliverStart(path, bytes);
    }
    rig->world->finishAll("*");
    const bool stalls = random() % 5 == 0;
    rig->run(format.sampleRate * static_cast<Frames>(stalls ? 700 : 1 + random() % 60) / 1000);
  }
  const Frames arrivedFrame = rig->now();
  rig->runLive(2 * format.frames);
  return {std::move(rig), arrivedFrame};
}

struct Tally {
  int earlyStarts = 0;
  int waits = 0;
};

void checkArrival(const File& file, unsigned seed, Tally& tally) {
  const Decoded whole = decodeAll(file);
  const Playing song = playAsItArrives(file, whole.format, "song", seed);
  const Playing ruler = playAsItArrives(file, whole.format, "ruler", seed);
  CHECK(song.rig->problemText() == "");
  const test::Samples gains = ruler.rig->right();
  const Frames start = test::firstSound(gains);
  REQUIRE(start >= 0);
  tally.earlyStarts += start < ruler.arrivedFrame ? 1 : 0;
  // No fade is shorter than 10 ms.
  CHECK(test::largestStep(ruler.rig->right(start)) < kRulerLevel * 200.0 / whole.format.sampleRate);

  Frames expected = 0;
  Frames wrongFrames = 0;
  for (Frames frame = start; frame < std::ssize(gains); ++frame) {
    const float gain = ruler.rig->rightAt(frame) / kRulerLevel;
    const bool wasSilent = frame > start && ruler.rig->rightAt(frame - 1) == 0;
    if (gain == 0) {
      tally.waits += wasSilent ? 0 : 1;
      wrongFrames += song.rig->leftAt(frame) == 0 ? 0 : 1;
      continue;
    }
    const Frames place = test::countOf(ruler.rig->leftAt(frame) / gain);
    // The last frame of a fade out, or the first of a fade in, has a gain of 0.
    if (wasSilent && place > expected && place <= expected + 2) expected = place;
    const float sample = whole.left[static_cast<std::size_t>(expected)];
    wrongFrames += place == expected && std::abs(song.rig->leftAt(frame) - gain * sample) < 1e-6F ? 0 : 1;
    expected = (expected + 1) % whole.format.frames;
  }
  CHECK(wrongFrames == 0);
}

TEST_CASE("arrival: what is heard is the file's own frames in order, in step with the other stems, with no click") {
  std::vector<std::pair<std::string, File>> files;
  for (const char* name : {"stereo.ogg", "chain.ogg", "stereo.opus", "chain.opus", "stereo.flac", "stereo.mp3",
                           "variable.mp3", "mpeg2.mp3", "mono_8k.mp3", "untagged.mp3"}) {
    files.emplace_back(name, fixture(name));
  }
  for (const char* name : {"s16le.wav", "s24le.wav", "mulaw.wav"}) files.emplace_back(name, longWav(name, 60));
  for (const char* name : {"ima_adpcm.wav", "ms_adpcm.wav"}) files.emplace_back(name, longWav(name, 20));

  int waits = 0;
  for (const auto& each : files) {
    CAPTURE(each.first);
    Tally tally;
    for (unsigned seed = 0; seed < 6; ++seed) {
      CAPTURE(seed);
      checkArrival(each.second, seed, tally);
    }
    CHECK(tally.earlyStarts > 0);
    waits += tally.waits;
  }
  CHECK(waits > std::ssize(files));
}

TEST_CASE("arrival: the frames that a file's start is sure of are those of the whole file") {
  for (const std::string name :
       {"stereo.ogg",        "chain.ogg",      "surround.ogg",    "theora_first.ogg", "large_comment.ogg",
        "backward_loop.ogg", "stereo.opus",    "speech.opus",     "chain.opus",       "surround.opus",
        "stereo.flac",       "cover_art.flac", "mono_24bit.flac", "surround.flac",    "stereo.mp3",
        "cover_art.mp3",     "untagged.mp3",   "layer2.mp2",      "mp3_inside.wav",   "rf64.wav",
        "surround.wav",      "ms_adpcm.wav"}) {
    CAPTURE(name);
    const File file = fixture(name);
    const Decoded whole = decodeAll(file);
    for (std::size_t bytes = 0; bytes < file.size(); bytes += 1 + file.size() / 37) {
      CAPTURE(bytes);
      const File start = part(file, 0, bytes);
      const std::optional<AudioFileStart> found = probeStart(start);
      if (!found || found->sureFrames == 0) continue;
      REQUIRE(found->sureFrames <= whole.format.frames);
      const Samples sure = readFrames(*open(start), found->sureFrames).left;
      CHECK(std::equal(sure.begin(), sure.end(), whole.left.begin()));
    }
  }
}

}  // namespace
}  // namespace segue::decode_test
