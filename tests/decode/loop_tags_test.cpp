#include "segue/decode/loop_tags.hpp"

#include <doctest/doctest.h>

#include "fixtures.hpp"

namespace segue::decode_test {
namespace {

using namespace std::string_view_literals;

constexpr Frames kFrames = 10'000'000;

/// "start to end", with an exclamation mark for each warning. The file has 1,000 frames a second.
std::string loopOf(const std::vector<Tag>& tags) {
  std::vector<std::string> warnings;
  const FrameRange loop = loopFromTags(tags, {1000, 2, kFrames}, warnings);
  return std::to_string(loop.start) + " to " + (loop.end == kFrames ? "end" : std::to_string(loop.end)) +
         std::string(warnings.size(), '!');
}

TEST_CASE("loop tags: any case, order and separator") {
  CHECK(loopOf({}) == "0 to end");
  CHECK(loopOf({{"LOOPSTART", "10"}, {"LOOPEND", "30"}}) == "10 to 30");
  CHECK(loopOf({{"Loop_Length", "30"}, {"loop-start", "10"}}) == "10 to 40");
  CHECK(loopOf({{"LOOPSTART", " 010\r\n"}}) == "10 to end");
  CHECK(loopOf({{"LOOP_BEGIN", "1000"}, {"LOOP_END", "3000"}}) == "1000 to 3000");
  CHECK(loopOf({{"Loop Start", "10"}}) == "10 to end");
}

TEST_CASE("loop tags: a bare LOOP is a start, unless it is a flag or another tag gives one") {
  CHECK(loopOf({{"LOOP", "500"}}) == "500 to end");
  CHECK(loopOf({{"loop", "1:02"}, {"LOOPEND", "70000"}}) == "62000 to 70000");
  CHECK(loopOf({{"LOOP", "1"}}) == "0 to end");
  CHECK(loopOf({{"LOOP", "1"}, {"LOOPSTART", "500"}}) == "500 to end");
  CHECK(loopOf({{"LOOP", "100"}, {"LOOPSTART", "500"}}) == "500 to end!");
  CHECK(loopOf({{"LOOP", "100-500"}}) == "0 to end!");
}

TEST_CASE("loop tags: any other tag that looks like a loop point is named") {
  CHECK(loopOf({{"LOOP_POINT", "500"}, {"XLOOPIN", "1.5"}, {"COMMENT", "loop_start=500"}}) == "0 to end!!!");
  CHECK(loopOf({{"LOOPMODE", "forward"}, {"TITLE", "Loop 2"}}) == "0 to end");

  const File clean = fixture("stereo.flac");
  const AudioFileInfo info = probe(overwritten(clean, offsetOf(clean, "LOOPSTART"), fileOf("LOOPPOINT")));
  REQUIRE(info.warnings.size() == 1);
  CHECK(info.warnings[0].starts_with(R"(its tag "LOOPPOINT" is "1000", which looks like a loop point)"));
}

TEST_CASE("loop tags: a whole number with a decimal point is frames where it cannot be seconds") {
  CHECK(loopOf({{"LOOPSTART", "44100.0"}}) == "44100 to end");
  CHECK(loopOf({{"LOOPSTART", "100.00"}, {"LOOPEND", "88200.00"}}) == "100 to 88200");
  CHECK(loopOf({{"LOOPSTART", "100.0"}, {"LOOPEND", "200.0"}}) == "100000 to 200000");
  CHECK(loopOf({{"LOOPSTART", "100.0"}, {"LOOPEND", "10001.0"}}) == "100000 to end!");
  CHECK(loopOf({{"LOOPSTART", "44100.5"}}) == "0 to end!");
}

TEST_CASE("loop tags: frames, seconds and times") {
  CHECK(loopOf({{"LOOPSTART", "1.5"}, {"LOOPEND", "1:05.5"}}) == "1500 to 65500");
  CHECK(loopOf({{"LOOPSTART", "0:02"}, {"LOOPEND", "1:00:01.25"}}) == "2000 to 3601250");
  CHECK(loopOf({{"LOOPSTART", ".0016"}}) == "2 to end");
  for (const std::string bad : {"", "abc", "-5", "1,5", "1e3", "0x10", "12s", "1.2.3", "1:", ":5", "1:2:3:4", "nan"}) {
    CAPTURE(bad);
    CHECK(loopOf({{"LOOPSTART", bad}, {"LOOPEND", "30"}}) == "0 to 30!");
  }
}

TEST_CASE("loop tags: an end that is missing, zero or too late is the file's") {
  CHECK(loopOf({{"LOOPSTART", "10"}, {"LOOPEND", "0"}}) == "10 to end");
  CHECK(loopOf({{"LOOPSTART", "10"}, {"LOOPLENGTH", "0"}}) == "10 to end");
  CHECK(loopOf({{"LOOPSTART", "10"}, {"LOOPLENGTH", std::string(40, '9')}}) == "10 to end!");
  CHECK(loopOf({{"LOOPSTART", "10"}, {"LOOPEND", "10000001"}}) == "10 to end");
}

TEST_CASE("loop tags: integers win over times, and then the length over the end, with a warning") {
  CHECK(loopOf({{"LOOPSTART", "1.5"}, {"LOOP_START", "10"}}) == "10 to end!");
  CHECK(loopOf({{"LOOPEND", "30"}, {"LOOPLENGTH", "50"}}) == "0 to 50!");
  CHECK(loopOf({{"LOOPEND", "30"}, {"LOOPLENGTH", "5.0"}}) == "0 to 30!");
  CHECK(loopOf({{"LOOPEND", "3.0"}, {"LOOPLENGTH", "5.0"}}) == "0 to 5000!");
  // Those that only round one point differently are no conflict.
  CHECK(loopOf({{"LOOPSTART", "1.5"}, {"LOOP_START", "1501"}, {"LOOPEND", "2000"}, {"LOOPLENGTH", "500"}}) ==
        "1501 to 2001");
}

TEST_CASE("loop tags: a loop with nothing in it is reported, and the whole file loops") {
  CHECK(loopOf({{"LOOPSTART", "30"}, {"LOOPEND", "30"}}) == "0 to end!");
  CHECK(loopOf({{"LOOPSTART", "10000000"}}) == "0 to end!");
  const AudioFileInfo info = probe(fixture("backward_loop.ogg"));
  CHECK(info.loop == FrameRange{0, 2000});
  CHECK(info.warnings == std::vector<std::string>{"its loop tags start the loop at frame 900, which is not before its "
                                                  "end at frame 100, so the whole file loops"});
}

TEST_CASE("loop tags: read from each format") {
  for (const std::string name : {"stereo.ogg", "large_comment.ogg", "stereo.flac", "stereo.mp3", "variable.mp3"}) {
    CHECK_MESSAGE((probe(fixture(name)).loop == FrameRange{1000, 6000}), name);
  }
}

TEST_CASE("loop tags: each version and encoding of ID3") {
  const auto size = [](std::string_view text) { return static_cast<std::uint8_t>(text.size()); };
  const auto tag = [](std::uint8_t version, std::uint8_t flags, const File& frames) {
    return fileOf("ID3") + File{version, 0, flags, 0, 0, 0, static_cast<std::uint8_t>(frames.size())} + frames;
  };
  const auto frame = [](std::uint8_t bytes, std::uint8_t flags, std::string_view content) {
    return fileOf("TXXX") + File{0, 0, 0, bytes, 0, flags} + fileOf(content);
  };
  constexpr auto kLatin1 =
      "\0LOOPEND\0"
      "7"sv;
  constexpr auto kUtf16 =
      "\1\xFF\xFEL\0O\0O\0P\0E\0N\0D\0\0\0\xFF\xFE"
      "7\0\0\0"sv;
  constexpr auto kUtf16BigEndian =
      "\2\0L\0O\0O\0P\0E\0N\0D\0\0\0"
      "7"sv;
  constexpr auto kUnsynchronised =
      "\1\xFF\0\xFEL\0O\0O\0P\0E\0N\0D\0\0\0\xFF\0\xFE"
      "7\0"sv;

  const File mp3 = fixture("untagged.mp3");
  for (const File& id3 : {tag(2, 0, fileOf("TXX") + File{0, 0, size(kLatin1)} + fileOf(kLatin1)),
                          tag(3, 0, frame(size(kUtf16), 0, kUtf16)),
                          tag(3, 0x40, File{0, 0, 0, 6} + File(6, 0) + frame(size(kLatin1), 0, kLatin1)),
                          tag(3, 0x80, frame(size(kUnsynchronised) - 2, 0, kUnsynchronised)),
                          tag(4, 0, frame(size(kUnsynchronised), 2, kUnsynchronised)),
                          tag(4, 0, frame(size(kUtf16BigEndian), 0, kUtf16BigEndian))}) {
    CHECK(probe(id3 + mp3).loop == FrameRange{0, 7});
    CHECK(probe(fixture("s16le.wav") + fileOf("id3 ") + littleEndianBytes(id3.size()) + id3).loop == FrameRange{0, 7});
  }
}

}  // namespace
}  // namespace segue::decode_test
