// WAV files as editors, samplers and careless programs write them.
#include <doctest/doctest.h>

#include <bit>

#include "fixtures.hpp"
#include "support/rig.hpp"

namespace segue::decode_test {
namespace {

File words(std::initializer_list<std::uint64_t> values) {
  File bytes;
  for (const std::uint64_t value : values) bytes = std::move(bytes) + littleEndianBytes(value);
  return bytes;
}

File chunk(std::string_view name, const File& content) {
  return fileOf(name) + words({content.size()}) + content + File(content.size() % 2, 0);
}

File wavOf(const File& chunks) { return chunk("RIFF", fileOf("WAVE") + chunks); }

File samplerLoops(std::uint32_t count, std::uint32_t direction = 0) {
  return chunk("smpl", File(28, 0) + words({count, 0, 0, direction, 100, 499, 0, 0}));
}

struct Cue {
  std::uint32_t frame = 0;
  std::string name{};
  std::uint32_t length = 0;
};

/// A file of 600 frames.
File withCues(const std::vector<Cue>& cues) {
  File points = words({cues.size()});
  File list = fileOf("adtl");
  for (std::size_t id = 1; const Cue& cue : cues) {
    points = points + words({id, cue.frame}) + fileOf("data") + words({0, 0, cue.frame});
    if (!cue.name.empty()) list = list + chunk("labl", words({id}) + fileOf(cue.name) + File{0});
    if (cue.length > 0) list = list + chunk("ltxt", words({id, cue.length}) + fileOf("rgn ") + words({0, 0}));
    ++id;
  }
  return fixture("s16le.wav") + chunk("cue ", points) + chunk("LIST", list);
}

void checkLoop(const File& file, FrameRange loop, std::size_t warnings = 0) {
  const AudioFileInfo info = probe(file);
  CHECK(info.loop.start == loop.start);
  CHECK(info.loop.end == loop.end);
  CHECK(info.warnings.size() == warnings);
}

void checkPlaysAs(const File& file, const File& clean) {
  const Decoded decoded = decodeAll(file);
  CHECK(decoded.left == decodeAll(clean).left);
  CHECK_FALSE(decoded.damaged);
  CHECK(probe(file).warnings.empty());
}

TEST_CASE("wav: a sampler loop includes its last frame") {
  const File loop = samplerLoops(1);
  const File oddChunk = fileOf("note") + littleEndianBytes(3) + fileOf("abc");
  const File wav = fixture("s16le.wav");
  for (const File& file : {wav + loop, part(wav, 0, 12) + loop + part(wav, 12), wav + oddChunk + File{0} + loop,
                           wav + oddChunk + loop, fixture("rf64.wav") + loop}) {
    checkLoop(file, {100, 500});
  }
}

TEST_CASE("wav: sampler loops that cannot be played as written are reported") {
  checkLoop(fixture("s16le.wav") + samplerLoops(2), {100, 500}, 1);
  checkLoop(fixture("s16le.wav") + samplerLoops(1, 1), {100, 500}, 1);
}

TEST_CASE("wav: a region is the loop, and so are cue points that are named like loop tags") {
  checkLoop(withCues({{50, "hit"}, {200, "", 300}}), {200, 500});
  checkLoop(withCues({{0, "intro", 200}, {200, "Main loop", 300}}), {200, 500});
  checkLoop(withCues({{0, "verse", 200}, {200, "chorus", 300}}), {0, 600}, 1);
  checkLoop(withCues({{200, "Loop Start"}, {400, "loop_end"}}), {200, 400});
  checkLoop(withCues({{200, "loop here"}}), {0, 600}, 1);
  checkLoop(withCues({{200, "", 300}}) + samplerLoops(1), {100, 500});
}

TEST_CASE("wav: named cue points are markers, in order") {
  const AudioFileInfo info = probe(withCues({{400, "chorus"}, {300}, {100, "verse"}, {601, "late"}}));
  CHECK(info.markers == std::vector<FileMarker>{{"verse", 100}, {"chorus", 400}});
  CHECK(info.warnings == std::vector<std::string>{R"(its cue point "late" is past its end, and is not used)"});
}

TEST_CASE("wav: the ACID tempo is read, unless the file is a one-shot or the tempo is absurd") {
  const auto bpmOf = [](std::uint32_t flags, float bpm) {
    const File acid = chunk("acid", words({flags, 0, 0, 8, 0x40004, std::bit_cast<std::uint32_t>(bpm)}));
    return probe(fixture("s16le.wav") + acid).bpm;
  };
  CHECK(bpmOf(0, 137.5F) == 137.5);
  CHECK(bpmOf(1, 120) == 0);
  CHECK(bpmOf(0, NAN) == 0);
  CHECK(bpmOf(0, 1e6F) == 0);
}

TEST_CASE("wav: a track has its file's markers and tempo, unless the bank gives it others") {
  const File acid = chunk("acid", words({0, 0, 0, 8, 0x40004, std::bit_cast<std::uint32_t>(137.5F)}));
  const File file = withCues({{400, "chorus"}}) + acid;
  test::Rig rig(R"("tracks": {"plain": "it.wav", "own": {"file": "it.wav", "bpm": 90, "markers": {"verse": 100}}})",
                {{"it.wav", file}}, {.rate = probe(file).format.sampleRate});
  for (const auto& [track, bpm] : {std::pair{"plain", 137.5}, {"own", 90.0}}) {
    rig.audio.playMusic(track, {.transition = {.fadeMs = 0}});
    rig.run(500);
    CHECK(rig.audio.nowPlaying().bpm == bpm);
  }
  CHECK(rig.frames(EventType::marker) == std::vector<Frames>{400, 600});
  CHECK(rig.frames(EventType::beat) == std::vector<Frames>{0, 500});
}

TEST_CASE("wav: RF64 may give its size in either place, or in both") {
  const File clean = fixture("rf64.wav");
  const File withRealSize = overwritten(clean, offsetOf(clean, "data") + 4, words({2400}));
  const File after = chunk("note", File(100, 0x55));
  checkPlaysAs(clean + after, clean);
  checkPlaysAs(withRealSize + after, clean);
  checkPlaysAs(overwritten(withRealSize, offsetOf(clean, "ds64") + 8, File(24, 0)) + after, clean);
}

TEST_CASE("wav: a field that only repeats others may be wrong") {
  constexpr std::size_t kRiffSize = 4;
  constexpr std::size_t kBytesPerSecond = 28;
  constexpr std::size_t kBlockBytes = 32;
  constexpr std::size_t kBitsPerSample = 34;
  for (const std::string name :
       {"u8.wav", "s16le.wav", "s24le.wav", "f32le.wav", "alaw.wav", "ms_adpcm.wav", "ima_adpcm.wav"}) {
    CAPTURE(name);
    const File clean = fixture(name);
    for (const std::uint8_t wrong : File{0, 1, 77}) {
      checkPlaysAs(overwritten(clean, kRiffSize, words({wrong})), clean);
      checkPlaysAs(overwritten(clean, kBytesPerSecond, words({wrong})), clean);
      if (wrong == 0 || !name.ends_with("adpcm.wav")) checkPlaysAs(overwritten(clean, kBlockBytes, {wrong, 0}), clean);
    }
    if (!name.ends_with("adpcm.wav")) checkPlaysAs(overwritten(clean, kBitsPerSample, {0}), clean);
  }
}

TEST_CASE("wav: an Ogg file inside plays, with its loop tags") {
  const File ogg = fixture("stereo.ogg");
  for (const std::uint32_t encoding : {0x674FU, 0x6771U}) {
    const File file = wavOf(chunk("fmt ", words({encoding | 2 << 16, 22050, 0, 1 | 16 << 16})) + chunk("data", ogg));
    checkPlaysAs(file, ogg);
    checkLoop(file, {1000, 6000});
  }
}

TEST_CASE("wav: a rate as low as 1 kHz plays at its pitch, as a track and as a sound") {
  for (const int rate : {1000, 4143}) {
    const auto tone = [](int sampleRate) {
      Samples samples(static_cast<std::size_t>(sampleRate));
      for (std::size_t i = 0; i < samples.size(); ++i) {
        samples[i] = static_cast<float>(0.25 * std::sin(600.0 * static_cast<double>(i) / sampleRate));
      }
      return samples;
    };
    test::Signal low = test::constant(0, rate, rate);
    low.left = low.right = tone(rate);
    for (const bool isSound : {false, true}) {
      CAPTURE(rate);
      CAPTURE(isSound);
      test::Rig rig(R"("transitions": [{"fadeMs": 0}], "tracks": {"song": "low.wav"}, "sounds": {"beep": "low.wav"})",
                    {{"low.wav", test::wavOf(low)}}, {.rate = 48000});
      if (isSound) rig.audio.playSound("beep");
      if (!isSound) rig.audio.playMusic("song");
      rig.run(48000);
      CHECK(rig.problemText() == "");
      const Samples expected = tone(48000);
      const test::Samples heard = rig.left(12000);
      CHECK(signalToErrorDb({expected.begin() + 12000, expected.begin() + 36000}, {heard.begin(), heard.end()}) > 60);
    }
  }
}

}  // namespace
}  // namespace segue::decode_test
