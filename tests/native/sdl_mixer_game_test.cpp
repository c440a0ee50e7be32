// Games that use SDL2_mixer themselves.
#include <array>
#include <cstdint>

#include "native/sdl_game.hpp"
#include "sdl/sample_format.hpp"

namespace segue::test::native {
namespace {

constexpr Sint16 kQuarterScale = 8192;

void openMixer(int sampleRate, SDL_AudioFormat encoding, int channels = 2) {
  REQUIRE(Mix_OpenAudioDevice(sampleRate, encoding, channels, 2048, nullptr, 0) == 0);
}

TEST_CASE_FIXTURE(SdlGame, "a game at 44.1 kHz and 16 bits hears its chunks with the music, outside Segue's volumes") {
  openMixer(44100, AUDIO_S16SYS);
  std::vector<Sint16> samples(2000, 1000);
  Mix_Chunk* chunk = Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(samples.data()), 4000);
  REQUIRE(Mix_PlayChannel(-1, chunk, -1) >= 0);

  audio = segue::open(options());
  audio.onScreenChanged("low");
  CHECK(hears<Sint16>(kQuarterScale + 1000));
  CHECK(audio.inspect().sampleRate == 44100);
  audio.previewSettings({.muted = true});
  CHECK(hears<Sint16>(1000));

  audio = {};
  CHECK(Mix_QuerySpec(nullptr, nullptr, nullptr) == 1);
  Mix_VolumeChunk(chunk, MIX_MAX_VOLUME / 2);
  CHECK(hears<Sint16>(500));
  CHECK(allProblems() == "");
  Mix_FreeChunk(chunk);
}

TEST_CASE_FIXTURE(SdlGame, "the music follows a game that reopens its mixer at another rate") {
  openMixer(kRate, AUDIO_F32SYS);
  audio = segue::open(options());
  playProbe();
  recordProbe("out.raw", kRate);
  Mix_CloseAudio();
  CHECK(runUntil([&] { return audio.status() == Status::noDevice; }));
  CHECK(Mix_QuerySpec(nullptr, nullptr, nullptr) == 0);

  recordTo("reopened.raw");
  openMixer(22050, AUDIO_F32SYS);
  checkProbeCarriesOn(withoutSilence(recording()), recordProbe("reopened.raw", 22050), 22050);
  CHECK(allProblems() == "");
}

TEST_CASE_FIXTURE(SdlGame, "a game may open its mixer after the service, and it is then the game's") {
  audio = segue::open(options());
  audio.onScreenChanged("low");
  REQUIRE(hears(0.25F));
  recordTo("games.raw");
  openMixer(44100, AUDIO_S16SYS);
  CHECK(hears(kQuarterScale, "games.raw"));
  audio = {};
  CHECK(Mix_QuerySpec(nullptr, nullptr, nullptr) == 1);
}

TEST_CASE_FIXTURE(SdlGame, "unplugging a device that nobody has opened does not silence a joined game") {
  openMixer(kRate, AUDIO_F32SYS);
  // With a second device open, Segue cannot tell which is the mixer's.
  recordTo("second.raw");
  const SDL_AudioSpec wanted = [] {
    SDL_AudioSpec spec{};
    spec.freq = kRate;
    spec.format = AUDIO_F32SYS;
    return spec;
  }();
  REQUIRE(SDL_OpenAudioDevice(nullptr, SDL_FALSE, &wanted, nullptr, 0) != 0);
  audio = segue::open(options());
  audio.onScreenChanged("low");
  REQUIRE(hears(0.25F));

  for (const Uint8 isMicrophone : {0, 1}) {
    SDL_Event removal{};
    removal.adevice.type = SDL_AUDIODEVICEREMOVED;
    removal.adevice.iscapture = isMicrophone;
    SDL_PushEvent(&removal);
  }
  audio.onScreenChanged("high");
  CHECK(hears(0.5F));
  CHECK(audio.status() == Status::playing);
  CHECK(allProblems() == "");
}

TEST_CASE_FIXTURE(SdlGame, "a surround device gets the music in its front pair") {
  openMixer(kRate, AUDIO_S16SYS, 6);
  audio = segue::open(options());
  audio.onScreenChanged("low");
  const std::array<Sint16, 6> frame{kQuarterScale, kQuarterScale, 0, 0, 0, 0};
  CHECK(runUntil([&] {
    const std::vector<Sint16> heard = recording<Sint16>();
    return heard.size() >= 6 && std::equal(frame.begin(), frame.end(), &heard[(heard.size() / 6 - 1) * 6]);
  }));
}

TEST_CASE("samples are written in each of SDL's encodings") {
  const auto encode = [](SDL_AudioFormat encoding, float left, float right, int channels = 2) {
    const SampleFormat format{kRate, encoding, channels};
    const std::array stereo{left, right};
    Bytes bytes(format.bytesPerFrame());
    encodeFrames(stereo.data(), 1, format, bytes.data());
    return bytes;
  };
  CHECK(encode(AUDIO_U8, 0, -1) == Bytes{0x80, 0});
  CHECK(encode(AUDIO_S8, 1, -0.5F) == Bytes{0x7F, 0xC0});
  CHECK(encode(AUDIO_S16LSB, 1, -1) == Bytes{0xFF, 0x7F, 0, 0x80});
  CHECK(encode(AUDIO_S16MSB, 0.5F, 0) == Bytes{0x40, 0, 0, 0});
  CHECK(encode(AUDIO_U16LSB, 0, 1) == Bytes{0, 0x80, 0xFF, 0xFF});
  CHECK(encode(AUDIO_U16MSB, -0.5F, 0, 3) == Bytes{0x40, 0, 0x80, 0, 0x80, 0});
  CHECK(encode(AUDIO_S32LSB, 1, -1) == Bytes{0xFF, 0xFF, 0xFF, 0x7F, 0, 0, 0, 0x80});
  CHECK(encode(AUDIO_S32MSB, 0.75F, 0.25F, 1) == Bytes{0x40, 0, 0, 0});
  CHECK(encode(AUDIO_F32LSB, 1, 1, 1) == Bytes{0, 0, 0x80, 0x3F});
  CHECK(encode(AUDIO_F32MSB, -2, 0, 1) == Bytes{0xBF, 0x80, 0, 0});
}

}  // namespace
}  // namespace segue::test::native
