#include <doctest/doctest.h>

#include <utility>

#include "fixtures.hpp"
#include "segue/base/limits.hpp"

namespace segue::decode_test {
namespace {

void checkRefused(const File& file, const std::string& words) {
  const std::string cause = refusal(file);
  CHECK_MESSAGE(cause.find(words) != std::string::npos, cause << " should say " << words);
}

TEST_CASE("decode: a refusal says what the file really is") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"speex.ogg", "it is Speex, not Ogg Vorbis, Opus, WAV, FLAC, MP3 or a tracker module; convert it with `ffmpeg"},
      {"flac.ogg", "FLAC in an Ogg container"},
      {"video.ogg", "video with no sound"},
      {"aac.m4a", "M4A"},
      {"aac.aac", "AAC"},
      {"aiff.aiff", "AIFF"},
      {"yamaha.wav", "WAV container with encoding 32"},
      {"16_channels.wav", "16 channels"},
      {"lfs.ogg", "Git LFS pointer"},
      {"html.mp3", "HTML page"},
  };
  for (const auto& [name, words] : cases) checkRefused(fixture("refused_" + name), words);
  const File wav = fixture("s16le.wav");
  checkRefused(overwritten(wav, 24, littleEndianBytes(999)), "999 Hz, and must be from 1000 to 192000");
  checkRefused(overwritten(wav, 20, {0x50, 0x67}), "encoding 26448 at 16 bits, which Segue cannot decode; export it");
  checkRefused({}, "it is empty");
  checkRefused(File(5000, 0), "nothing but zeros");
  checkRefused(fileOf(R"({"error": "not found"})"), "text, not audio");
  checkRefused(fileOf("MThd"), "MIDI");
  checkRefused({1, 2, 3, 0xFF, 0xFB, 0x90, 0}, "it is not Ogg Vorbis, Opus, WAV");
}

TEST_CASE("decode: headers without samples are refused as empty") {
  const std::vector<File> pages = oggPages(fixture("stereo.ogg"));
  checkRefused(pages[0] + pages[1], "it is empty");
  const std::vector<File> opusPages = oggPages(fixture("stereo.opus"));
  checkRefused(opusPages[0] + opusPages[1], "it is empty");
  const File wav = fixture("s16le.wav");
  checkRefused(part(wav, 0, offsetOf(wav, "data") + 8), "it is empty");
  const File flac = fixture("stereo.flac");
  checkRefused(part(flac, 0, offsetOf(flac, "\xFF\xF8")), "it is empty");
  const File mp3 = fixture("stereo.mp3");
  checkRefused(part(mp3, 0, offsetOf(mp3, "\xFF\xFB")), "it is empty");
}

TEST_CASE("decode: damaged headers are refused with the format's name") {
  checkRefused(overwritten(fixture("stereo.ogg"), 1000, File(10, 0x55)), "Ogg Vorbis, but its headers are damaged");
  checkRefused(part(fixture("stereo.opus"), 0, 60), "Opus, but its headers are damaged");
  for (const std::string kind : {"it", "s3m", "xm"}) {
    checkRefused(part(fixture("tune." + kind), 0, 100), "a tracker module, but its header is damaged");
  }
  checkRefused(part(fixture("tune.mod"), 0, 1100), "a tracker module, but its header is damaged");
  checkRefused(part(fixture("stereo.flac"), 0, 30), "FLAC, but its header is damaged");
  checkRefused(part(fixture("s16le.wav"), 0, 30), "WAV, but its header is damaged");
}

TEST_CASE("decode: a Vorbis codebook of millions of entries is refused before it is built") {
  std::vector<File> pages = oggPages(fixture("stereo.ogg"));
  // One dimension and 2^22 entries, in order, all with codes of 22 bits.
  const std::uint64_t lengths = 1 | 21 << 1 | std::uint64_t{1} << 22 << 6;
  const File book = littleEndianBytes(1, 2) + littleEndianBytes(1 << 22, 3) + littleEndianBytes(lengths, 5);
  pages[1] = overwritten(pages[1], offsetOf(pages[1], "\5vorbis") + 11, book);
  checkRefused(oggFile(pages), "headers are damaged");
}

TEST_CASE("decode: a chain has a limit") {
  for (const std::string name : {"one_page.ogg", "one_page.opus", "mono_8k.mp3"}) {
    const File link = fixture(name);
    File file;
    for (std::size_t i = 0; i < kMaxChainedStreams; ++i) file = std::move(file) + link;
    CHECK(probe(file).format.frames == probe(link).format.frames * static_cast<Frames>(kMaxChainedStreams));
    checkRefused(file + link, "more than 64 streams");
  }
}

}  // namespace
}  // namespace segue::decode_test
