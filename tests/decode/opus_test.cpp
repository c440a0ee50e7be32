// What only Opus has. The other tests here hold it to what every format does.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "fixtures.hpp"
#include "support/rig.hpp"

namespace segue::decode_test {
namespace {

/// Of the identification header's fields, in the first page.
constexpr std::size_t kPreSkipOffset = 28 + 10;
constexpr std::size_t kGainOffset = 28 + 16;
constexpr std::size_t kFamilyOffset = 28 + 18;

File withHeaderField(const std::string& name, std::size_t offset, const File& bytes) {
  return oggFile(oggPages(overwritten(fixture(name), offset, bytes)));
}

Samples stretch(const Samples& samples, Frames start, Frames frames) {
  return {samples.begin() + start, samples.begin() + start + frames};
}

TEST_CASE("opus: the end is trimmed, whatever the length of a packet") {
  CHECK(probe(fixture("speech.opus")).format.frames == 48000);
  CHECK(probe(fixture("one_page.opus")).format.frames == 700);
}

TEST_CASE("opus: the header's pre-skip is left out, however long it is") {
  const File clean = fixture("stereo.opus");
  const Frames preSkip = clean[kPreSkipOffset] | clean[kPreSkipOffset + 1] << 8;
  const File file = withHeaderField("stereo.opus", kPreSkipOffset, littleEndianBytes(preSkip + 12000, 2));
  const Samples expected = stretch(decodeAll(clean).left, 12000, 96100 - 12000);
  const auto decoder = open(file);
  CHECK(readFrames(*decoder, decoder->format().frames).left == expected);
  decoder->seek(0);
  CHECK(readFrames(*decoder, 2000).left == stretch(expected, 0, 2000));
}

TEST_CASE("opus: the header's output gain is applied") {
  Samples expected = decodeAll(fixture("stereo.opus")).left;
  for (float& sample : expected) sample *= std::pow(10.0F, -6.0F / 20);
  const File file = withHeaderField("stereo.opus", kGainOffset, littleEndianBytes(-6 * 256, 2));
  CHECK(signalToErrorDb(expected, decodeAll(file).left) > 70);
}

TEST_CASE("opus: a recording that joined a broadcast late starts at frame 0") {
  std::vector<File> pages = oggPages(fixture("stereo.opus"));
  for (File& page : std::span(pages).subspan(2)) page[10] = 1;
  CHECK(decodeAll(oggFile(pages)).left == decodeAll(fixture("stereo.opus")).left);
}

TEST_CASE("opus: channels that are not speakers, or that have no stream, are refused") {
  CHECK(refusal(withHeaderField("surround.opus", kFamilyOffset, {2})).starts_with("it is ambisonic Opus"));
  CHECK(refusal(withHeaderField("surround.opus", kFamilyOffset + 3, {99})).starts_with("it is Opus, but its header"));
}

TEST_CASE("opus: a chain may hold Vorbis too") {
  const File file = fixture("stereo.ogg") + fixture("stereo.opus");
  const Decoded decoded = decodeAll(file);
  const Frames vorbisFrames = (33000 * 48000 + 11025) / 22050;
  REQUIRE(decoded.format.frames == vorbisFrames + 96100);
  CHECK(stretch(decoded.left, vorbisFrames, 96100) == decodeAll(fixture("stereo.opus")).left);
}

TEST_CASE("opus: a seek lands on its frame, and differs too little from a decode from the start to click") {
  for (const std::string name : {"stereo.opus", "speech.opus", "surround.opus", "chain.opus"}) {
    const File file = fixture(name);
    const Samples whole = decodeAll(file).left;
    const auto decoder = open(file);
    std::minstd_rand random(1);
    float worst = 0;
    for (int i = 0; i < 60; ++i) {
      const Frames target = static_cast<Frames>(random()) % (std::ssize(whole) - 300);
      decoder->seek(target);
      const Samples piece = readFrames(*decoder, 300).left;
      for (Frames at = 0; at < 300; ++at) worst = std::max(worst, std::abs(piece[at] - whole[target + at]));
    }
    // One frame early or late would be off by more than 0.01.
    CHECK_MESSAGE(worst < 0.002F, name);
    CHECK_FALSE(decoder->damaged());
  }
}

TEST_CASE("opus: every pass of a loop has the very samples of the first") {
  const File file = fixture("stereo.opus");
  const Samples whole = decodeAll(file).left;
  CHECK(probe(file).loop == FrameRange{30000, 54000});
  for (const FrameRange loop : {FrameRange{30000, 54000}, FrameRange{0, 96100}, FrameRange{50001, 96100}}) {
    CAPTURE(loop.start);
    const std::string points = R"({"start": )" + std::to_string(loop.start) + R"(, "end": )" + std::to_string(loop.end);
    test::Rig rig(R"("transitions": [{"fadeMs": 0}], "tracks": {"song": {"file": "song", "loop": )" + points + "}}}",
                  {{"song", file}}, {.rate = 48000});
    rig.audio.playMusic("song");
    rig.run(loop.end + 3 * loop.length());
    for (int pass = 1; pass <= 2; ++pass) {
      const Frames start = loop.start + pass * loop.length();
      CHECK(std::ranges::equal(rig.left(start, start + loop.length()), stretch(whole, loop.start, loop.length())));
    }
  }
}

}  // namespace
}  // namespace segue::decode_test
