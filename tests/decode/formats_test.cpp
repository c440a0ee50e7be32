#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <numbers>
#include <span>

#include "fixtures.hpp"

namespace segue::decode_test {
namespace {

struct Encoding {
  std::string name;
  int sampleRate;
  int channels;
  Frames frames;
  double fidelityDb;
};

std::vector<Encoding> encodings() {
  return {
      {"stereo.ogg", 22050, 2, 33000, 20},       {"mono_6k.ogg", 6000, 1, 3000, 20},
      {"stereo_192k.ogg", 192000, 2, 11000, 20}, {"one_page.ogg", 22050, 2, 700, 20},
      {"theora_first.ogg", 22050, 2, 11000, 20}, {"large_comment.ogg", 22050, 2, 11000, 20},
      {"stereo.opus", 48000, 2, 96100, 20},      {"stereo.flac", 22050, 2, 33000, 80},
      {"mono_24bit.flac", 11025, 1, 5000, 120},  {"cover_art.flac", 22050, 2, 2000, 120},
      {"stereo.mp3", 44100, 2, 44000, 20},       {"variable.mp3", 32000, 2, 33000, 20},
      {"mpeg2.mp3", 22050, 2, 33000, 20},        {"mono_8k.mp3", 8000, 1, 11000, 20},
      {"cover_art.mp3", 22050, 2, 11000, 20},    {"u8.wav", 22050, 2, 600, 30},
      {"s16le.wav", 22050, 2, 600, 80},          {"s24le.wav", 22050, 2, 600, 120},
      {"s32le.wav", 22050, 2, 600, 120},         {"f32le.wav", 22050, 2, 600, 120},
      {"f64le.wav", 22050, 2, 600, 120},         {"alaw.wav", 22050, 2, 600, 30},
      {"mulaw.wav", 22050, 2, 600, 30},          {"rf64.wav", 22050, 2, 600, 80},
  };
}

/// Close enough, and closer than it would be a frame earlier or later.
void checkIsSignal(const Samples& expected, const Samples& actual, double fidelityDb, std::ptrdiff_t offset = 0) {
  const double inPlace = signalToErrorDb(expected, actual, offset);
  CHECK(inPlace > fidelityDb);
  CHECK(inPlace > signalToErrorDb(expected, actual, offset - 1));
  CHECK(inPlace > signalToErrorDb(expected, actual, offset + 1));
}

bool silent(const Samples& samples) {
  return std::ranges::all_of(samples, [](float sample) { return sample == 0; });
}

TEST_CASE("decode: frames out equal frames in, each in its place") {
  for (const Encoding& encoding : encodings()) {
    CAPTURE(encoding.name);
    const File file = fixture(encoding.name);
    const Decoded decoded = decodeAll(file);
    CHECK(decoded.format.sampleRate == encoding.sampleRate);
    CHECK(decoded.format.channels == encoding.channels);
    CHECK(decoded.format.frames == encoding.frames);
    CHECK_FALSE(decoded.damaged);
    CHECK(probe(file).format.frames == encoding.frames);
    CHECK(probe(file).warnings.empty());
    for (int channel = 0; channel < encoding.channels; ++channel) {
      checkIsSignal(signal(channel, encoding.sampleRate, encoding.frames), channel == 0 ? decoded.left : decoded.right,
                    encoding.fidelityDb);
    }
  }
}

TEST_CASE("decode: a seek gives the very samples of a decode from the start") {
  for (const Encoding& encoding : encodings()) {
    // Opus cannot, and opus_test.cpp says how near it comes.
    if (!encoding.name.ends_with(".opus")) CHECK_MESSAGE(seeksExactly(fixture(encoding.name)), encoding.name);
  }
  for (const std::string name :
       {"untagged.mp3", "layer2.mp2", "mp3_inside.wav", "ms_adpcm.wav", "ima_adpcm.wav", "ima_adpcm_mono.wav",
        "surround.ogg", "chain.ogg", "chain_of_formats.ogg", "chain_of_formats.mp3"}) {
    CHECK_MESSAGE(seeksExactly(fixture(name)), name);
  }
}

TEST_CASE("decode: past the end come zeros, which are not damage") {
  for (const std::string name :
       {"stereo.ogg", "stereo.flac", "stereo.mp3", "s16le.wav", "chain_of_formats.ogg", "stereo.opus", "tune.it"}) {
    CAPTURE(name);
    const File file = fixture(name);
    const auto decoder = open(file);
    readFrames(*decoder, decoder->format().frames);
    const Decoded after = readFrames(*decoder, 5000);
    CHECK((silent(after.left) && silent(after.right)));
    CHECK_FALSE(after.damaged);
  }
}

TEST_CASE("decode: ADPCM plays, and its fact chunk trims the last block") {
  for (const std::string name : {"ms_adpcm.wav", "ima_adpcm.wav", "ima_adpcm_mono.wav"}) {
    CAPTURE(name);
    const File file = fixture(name);
    const Decoded decoded = decodeAll(overwritten(file, offsetOf(file, "fact") + 8, littleEndianBytes(2000)));
    CHECK(decoded.format.frames == 2000);
    CHECK_FALSE(decoded.damaged);
    checkIsSignal(signal(0, 22050, 2000), decoded.left, 25);
    if (decoded.format.channels == 2) checkIsSignal(signal(1, 22050, 2000), decoded.right, 25);
  }
}

TEST_CASE("decode: MPEG audio that does not state its delay keeps all its frames") {
  checkIsSignal(signal(1, 44100, 44000), decodeAll(fixture("untagged.mp3")).right, 20, 1105);
  checkIsSignal(signal(1, 22050, 11000), decodeAll(fixture("mp3_inside.wav")).right, 20, 1105);
  checkIsSignal(signal(1, 44100, 11000), decodeAll(fixture("layer2.mp2")).right, 20, 481);
}

TEST_CASE("decode: Apple's tag iTunSMPB trims an MP3 that has no other record of its padding") {
  const auto tagged = [](const std::string& name, std::string_view frameName, const std::string& text) {
    const File frame = fileOf(frameName) + File{0, 0, static_cast<std::uint8_t>(text.size())} + fileOf(text);
    return fileOf("ID3") + File{2, 0, 0, 0, 0, 0, static_cast<std::uint8_t>(frame.size())} + frame + fixture(name);
  };
  using namespace std::string_literals;
  // 576 frames before, 1,504 after and 44,000 between make the file's 40 blocks.
  const std::string record = "iTunSMPB\0 00000000 00000240 000005E0 000000000000ABE0 00000000 00003000"s;
  for (const File& file :
       {tagged("untagged.mp3", "COM", "\0eng"s + record), tagged("untagged.mp3", "TXX", '\0' + record)}) {
    const Decoded decoded = decodeAll(file);
    REQUIRE(decoded.format.frames == 44000);
    checkIsSignal(signal(1, 44100, 44000), decoded.right, 20);
    CHECK(seeksExactly(file));
    CHECK(probe(file).warnings.empty());
    CHECK_FALSE(probe(file).keepsPadding);
  }
  const std::string ofAac = "\0engiTunSMPB\0 00000000 00000840 000003E0 000000000000A7E0"s;
  CHECK(probe(tagged("untagged.mp3", "COM", ofAac)).format.frames == 40 * 1152);
  CHECK(probe(fixture("untagged.mp3")).keepsPadding);
  CHECK_FALSE(probe(fixture("stereo.mp3")).keepsPadding);
}

TEST_CASE("decode: surround is mixed down by each format's channel order") {
  for (const std::string name : {"surround.ogg", "surround.opus", "surround.flac", "surround.wav"}) {
    CAPTURE(name);
    const Decoded decoded = decodeAll(fixture(name));
    REQUIRE(decoded.format.channels == 2);
    // The signal's channels are left, right, centre, low-frequency, left behind and right behind.
    std::array<Samples, 6> source;
    for (int c = 0; c < 6; ++c) source[c] = signal(c, decoded.format.sampleRate, decoded.format.frames);
    for (int side = 0; side < 2; ++side) {
      Samples expected = source[side];
      for (std::size_t i = 0; i < expected.size(); ++i) {
        expected[i] += (source[2][i] + source[4 + side][i]) / std::numbers::sqrt2_v<float>;
      }
      checkIsSignal(expected, side == 0 ? decoded.left : decoded.right, name.starts_with("surround.o") ? 20 : 80);
    }
  }
}

TEST_CASE("decode: a chain plays every link, though they share a serial number") {
  for (const std::string kind : {"ogg", "opus"}) {
    const Samples jingle = decodeAll(fixture("one_page." + kind)).right;
    const Samples song = decodeAll(fixture("stereo." + kind)).right;
    Samples expected;
    for (const Samples* link : {&jingle, &song, &jingle}) expected.insert(expected.end(), link->begin(), link->end());
    CHECK_MESSAGE(decodeAll(fixture("chain." + kind)).right == expected, kind);
  }
}

TEST_CASE("decode: a chain of formats comes out at its highest rate, in stereo") {
  struct Chain {
    std::string name;
    std::string secondLink;
    Frames firstLinkFrames;
  };
  for (const Chain& chain : {Chain{"chain_of_formats.ogg", "stereo.ogg", 3000 * 22050 / 6000},
                             Chain{"chain_of_formats.mp3", "mpeg2.mp3", (11000 * 22050 + 4000) / 8000}}) {
    CAPTURE(chain.name);
    const Decoded decoded = decodeAll(fixture(chain.name));
    CHECK(decoded.format.sampleRate == 22050);
    REQUIRE(decoded.format.frames == chain.firstLinkFrames + 33000);
    CHECK_FALSE(decoded.damaged);
    checkIsSignal(signal(0, 22050, chain.firstLinkFrames), decoded.right, 18);
    CHECK(Samples(decoded.right.end() - 33000, decoded.right.end()) == decodeAll(fixture(chain.secondLink)).right);
  }
}

TEST_CASE("decode: tags and junk around the audio change nothing") {
  const File id3 = fileOf(std::string_view("ID3\3\0\0\0\0\0\x14", 10)) + File(20, 0);
  const File id3v1 = fileOf("TAG") + File(125, ' ');
  for (const std::string name :
       {"stereo.ogg", "stereo.flac", "stereo.mp3", "untagged.mp3", "s16le.wav", "stereo.opus", "tune.xm"}) {
    CAPTURE(name);
    const File clean = fixture(name);
    const Samples expected = decodeAll(clean).left;
    for (const File& file : {id3 + clean, id3 + id3 + File(7, 0) + clean, clean + id3v1, clean + File(3000, 0xFF)}) {
      const Decoded decoded = decodeAll(file);
      CHECK(decoded.left == expected);
      CHECK_FALSE(decoded.damaged);
      CHECK(probe(file).warnings.empty());
    }
  }
}

TEST_CASE("decode: Ogg as other tools write it") {
  const File clean = fixture("stereo.ogg");
  Samples expected = decodeAll(clean).left;
  std::vector<File> pages = oggPages(clean);
  const auto shiftPositions = [&pages](Frames frames) {
    for (std::size_t i = 2; i < pages.size(); ++i) {
      const Frames granule = pages[i][6] | pages[i][7] << 8;
      pages[i] = overwritten(pages[i], 6, littleEndianBytes(granule + frames, 8));
    }
  };

  SUBCASE("pages after the last") { pages.push_back(pages[5]); }
  SUBCASE("an end flag on the last two pages") { pages[pages.size() - 2][5] |= 4; }
  SUBCASE("an end flag on every page of audio") {
    for (File& page : std::span(pages).subspan(2)) page[5] |= 4;
  }
  SUBCASE("no last page") { pages.back()[5] = 0; }
  SUBCASE("a negative bitrate") { pages[0] = overwritten(pages[0], 28 + 20, littleEndianBytes(-1000)); }
  SUBCASE("a flawed comment header") { pages[1][offsetOf(pages[1], "\3vorbis") + 10] = 0x7F; }
  SUBCASE("a recording that joined a broadcast late") { shiftPositions(5'000'000'000); }
  SUBCASE("a start that is to be trimmed") {
    shiftPositions(-100);
    expected.erase(expected.begin(), expected.begin() + 100);
  }
  SUBCASE("a Skeleton stream first") {
    const File skeleton = overwritten(overwritten(pages[0], 14, {9}), 28, fileOf("fishead"));
    pages.insert(pages.begin() + 1, overwritten(overwritten(skeleton, 5, {4}), 18, {1}));
    pages.insert(pages.begin(), skeleton);
  }
  const File file = oggFile(pages);
  const Decoded decoded = decodeAll(file);
  CHECK(decoded.left == expected);
  CHECK_FALSE(decoded.damaged);
  CHECK(seeksExactly(file));
}

TEST_CASE("decode: a length that the encoder never filled in is found from the data") {
  const File wav = fixture("s16le.wav");
  for (const std::uint32_t size : {0U, 0x7FFFFFFFU, 0xFFFFFFFFU}) {
    const File bytes = littleEndianBytes(size);
    const File file = overwritten(overwritten(wav, 4, bytes), offsetOf(wav, "data") + 4, bytes);
    CHECK(decodeAll(file).left == decodeAll(wav).left);
    CHECK(probe(file).warnings.empty());
  }
  const File flac = fixture("stereo.flac");
  CHECK(decodeAll(overwritten(flac, 22, File(4, 0))).left == decodeAll(flac).left);
}

TEST_CASE("decode: an MP3 cut from a longer one is not damaged") {
  const File whole = fixture("untagged.mp3");
  const Decoded decoded = decodeAll(part(whole, 3000));
  CHECK_FALSE(decoded.damaged);
  const Samples expected = decodeAll(whole).left;
  CHECK(std::equal(expected.end() - 25000, expected.end(), decoded.left.end() - 25000));
}

TEST_CASE("decode: 8-bit silence is exactly 0") {
  const File file = fixture("u8.wav");
  CHECK(silent(decodeAll(overwritten(file, offsetOf(file, "data") + 8, File(1200, 128))).left));
}

}  // namespace
}  // namespace segue::decode_test
