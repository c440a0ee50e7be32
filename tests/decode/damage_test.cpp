#include <doctest/doctest.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <random>

#include "fixtures.hpp"

namespace segue::decode_test {
namespace {

File noise(std::size_t count) {
  std::minstd_rand random(7);
  File bytes(count);
  for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random() >> 8);
  return bytes;
}

bool isFinite(const Samples& samples) {
  return std::ranges::all_of(samples, [](float sample) { return std::isfinite(sample); });
}

void checkOnlyTheMiddleIsLost(const File& clean, const File& file) {
  const Decoded expected = decodeAll(clean);
  const auto decoder = open(file);
  REQUIRE(decoder->format().frames == expected.format.frames);
  const Frames edge = expected.format.frames / 6;

  const Decoded start = readFrames(*decoder, edge);
  CHECK(std::equal(start.left.begin(), start.left.end(), expected.left.begin()));
  CHECK_FALSE(start.damaged);
  const Decoded rest = readFrames(*decoder, expected.format.frames - edge);
  CHECK(std::equal(rest.left.end() - edge, rest.left.end(), expected.left.end() - edge));
  CHECK(rest.damaged);
  CHECK(isFinite(rest.left));
}

TEST_CASE("decode: after damage in the middle the rest plays in its place") {
  for (const std::string name :
       {"stereo.ogg", "stereo.opus", "stereo.flac", "stereo.mp3", "variable.mp3", "untagged.mp3"}) {
    CAPTURE(name);
    const File clean = fixture(name);
    const std::size_t middle = clean.size() / 2 + (name == "stereo.ogg" ? 1500 : 0);  // Vorbis has long headers.
    checkOnlyTheMiddleIsLost(clean, overwritten(clean, middle, File(500, 0)));
    checkOnlyTheMiddleIsLost(clean, overwritten(clean, middle, noise(500)));
    if (name == "untagged.mp3") continue;  // Nothing in it tells how much is missing.
    checkOnlyTheMiddleIsLost(clean, part(clean, 0, middle) + part(clean, middle + 500));
    if (name != "stereo.opus") CHECK(seeksExactly(overwritten(clean, middle, File(500, 0))));
  }
}

TEST_CASE("decode: a whole Ogg page that is missing leaves a silence of its length") {
  for (const std::string name : {"stereo.ogg", "stereo.opus"}) {
    const File clean = fixture(name);
    std::vector<File> pages = oggPages(clean);
    pages.erase(pages.begin() + std::ssize(pages) / 2);
    checkOnlyTheMiddleIsLost(clean, oggFile(pages));
  }
}

TEST_CASE("decode: a damaged FLAC frame is silent, and the next does not take its place") {
  const File clean = fixture("stereo.flac");
  const std::size_t middle = clean.size() / 2;
  const Samples expected = decodeAll(clean).left;
  const Samples actual = decodeAll(overwritten(clean, middle, {static_cast<std::uint8_t>(clean[middle] ^ 1)})).left;
  REQUIRE(actual != expected);
  CHECK(std::ranges::equal(actual, expected, [](float heard, float right) { return heard == right || heard == 0; }));
}

TEST_CASE("decode: a damaged ADPCM block costs only that block") {
  const File clean = fixture("ms_adpcm.wav");
  checkOnlyTheMiddleIsLost(clean, overwritten(clean, offsetOf(clean, "data") + 8 + std::size_t{4} * 256, {0xFF}));
}

TEST_CASE("decode: a float sample that is not a number, or is absurd, becomes 0") {
  const File clean = fixture("f32le.wav");
  for (const float sample : {NAN, INFINITY, -INFINITY, 3e38F}) {
    const File file = overwritten(clean, offsetOf(clean, "data") + 8 + std::size_t{300} * 8,
                                  littleEndianBytes(std::bit_cast<std::uint32_t>(sample)));
    checkOnlyTheMiddleIsLost(clean, file);
    CHECK(decodeAll(file).left[300] == 0);
  }
}

TEST_CASE("decode: a file cut short plays what is there, with a warning") {
  for (const std::string name :
       {"stereo.ogg", "stereo.opus", "stereo.flac", "stereo.mp3", "s16le.wav", "ms_adpcm.wav"}) {
    CAPTURE(name);
    const File clean = fixture(name);
    const File file = part(clean, 0, clean.size() * 3 / 4);
    const Samples expected = decodeAll(clean).left;
    const Samples actual = decodeAll(file).left;
    REQUIRE(actual.size() > expected.size() / 3);
    CHECK(actual.size() < expected.size());
    CHECK(std::equal(actual.begin(), actual.begin() + std::ssize(actual) * 9 / 10, expected.begin()));
    REQUIRE(probe(file).warnings.size() == 1);
    CHECK(probe(file).warnings[0].starts_with("it is cut short"));
  }
}

TEST_CASE("decode: a chain plays on past a link whose headers are damaged, with a warning") {
  const File link = fixture("one_page.ogg");
  const File file = link + overwritten(link, 1000, File(10, 0x55)) + link;
  CHECK(decodeAll(file).left == decodeAll(link + link).left);
  CHECK(probe(file).warnings.size() == 1);
}

TEST_CASE("decode: a file cut anywhere is refused or plays") {
  for (const std::string name : {"theora_first.ogg", "cover_art.flac", "cover_art.mp3", "ima_adpcm.wav",
                                 "one_page.opus", "tune.mod", "tune.xm", "tune.s3m", "tune.it"}) {
    const File clean = fixture(name);
    for (std::size_t size = 0; size < clean.size(); size += size < 100 ? 1 : 197) {
      const File file = part(clean, 0, size);
      if (refusal(file) == "accepted") CHECK_MESSAGE(isFinite(decodeAll(file).left), name << " cut at " << size);
    }
  }
}

TEST_CASE("decode: a false length is not believed") {
  File clean;
  File file;
  SUBCASE("Ogg") {
    clean = fixture("stereo.ogg");
    std::vector<File> pages = oggPages(clean);
    pages.back() = overwritten(pages.back(), 6, littleEndianBytes(Frames{1} << 50, 8));
    file = oggFile(pages);
  }
  SUBCASE("Opus") {
    clean = fixture("stereo.opus");
    std::vector<File> pages = oggPages(clean);
    pages.back() = overwritten(pages.back(), 6, littleEndianBytes(Frames{1} << 50, 8));
    file = oggFile(pages);
  }
  SUBCASE("FLAC") {
    clean = fixture("stereo.flac");
    file = overwritten(clean, 22, File(4, 0xFF));
  }
  SUBCASE("MP3") {
    clean = fixture("stereo.mp3");
    file = overwritten(clean, offsetOf(clean, "Info") + 8, File(4, 0xFF));
  }
  SUBCASE("WAV") {
    clean = fixture("s16le.wav");
    file = overwritten(clean, offsetOf(clean, "data") + 4, littleEndianBytes(2'000'000'000));
  }
  const Samples expected = decodeAll(clean).left;
  const Frames frames = probe(file).format.frames;
  REQUIRE(frames >= std::ssize(expected));
  REQUIRE(frames < std::ssize(expected) + 4096);
  CHECK(std::equal(expected.begin(), expected.end(), decodeAll(file).left.begin()));
}

}  // namespace
}  // namespace segue::decode_test
