// The device is a pipe here. Closing it makes SDL's driver report an unplugged device; not reading it stops the clock.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "native/sdl_game.hpp"

namespace segue::test::native {
namespace {

struct PipedGame : SdlGame {
  PipedGame() {
    REQUIRE(mkfifo(files.path("device").c_str(), 0600) == 0);
    pipe = ::open(files.path("device").c_str(), O_RDONLY | O_NONBLOCK);
    REQUIRE(fcntl(pipe, F_SETPIPE_SZ, 4096) > 0);  // What it holds when it closes is lost, as in a real device.
    recordTo("device");
  }

  ~PipedGame() {
    unplug();
    audio = {};
    Mix_CloseAudio();
    std::signal(SIGPIPE, pipeHandler);
  }

  /// Takes all that the pipe holds, and gives the probe as heard so far.
  std::vector<float> listen() {
    std::array<char, 4096> bytes{};
    for (ssize_t count = 0; (count = ::read(pipe, bytes.data(), bytes.size())) > 0;) {
      played.append(bytes.data(), static_cast<std::size_t>(count));
    }
    return withoutSilence(samplesIn(played));
  }

  /// The device after the pipe will be "speakers.raw", at this rate.
  void playProbeAWhile(int nextRate) {
    audio = segue::open(options());
    recordTo("speakers.raw");
    setDeviceRate(nextRate);
    playProbe();
    REQUIRE(runUntil([&] { return std::ssize(listen()) >= kRate; }));
  }

  void unplug() {
    listen();
    close(std::exchange(pipe, -1));
  }

  void (*pipeHandler)(int) = std::signal(SIGPIPE, SIG_IGN);
  int pipe = -1;
  std::string played;
};

TEST_CASE_FIXTURE(PipedGame, "an unplugged device is replaced, at another rate too, keeping place, pitch and volume") {
  int rate = kRate;
  SUBCASE("the same rate") {}
  SUBCASE("another") { rate = 32000; }
  playProbeAWhile(rate);
  unplug();
  checkProbeCarriesOn(listen(), recordProbe("speakers.raw", rate), rate);
  CHECK(audio.inspect().sampleRate == rate);
  CHECK(count(EventType::trackStarted) == 1);
  CHECK(allProblems() == "");
}

TEST_CASE_FIXTURE(PipedGame, "a song that a pause is holding survives a change of device") {
  playProbeAWhile(44100);
  audio.define(R"({"pause": {"play": "low"}})");
  audio.onGamePaused();
  REQUIRE(runUntil([&] { return listen().back() == 0.25F; }));
  const double heldAt = audio.inspect().tracks.at(0).positionSeconds;
  unplug();
  REQUIRE(runUntil([&] { return !recording("speakers.raw").empty() && recording("speakers.raw").back() > 0.249F; }));
  CHECK(audio.nowPlaying().heldTrack == "probe");

  const std::size_t resumedFrom = recording("speakers.raw").size();
  audio.onGameResumed();
  // The recording lags the events. It falls for as long as the pause track is fading, and rises once the probe is
  // alone.
  std::vector<float> heard;
  REQUIRE(runUntil([&] {
    heard = recording("speakers.raw");
    const bool rises = heard.size() > resumedFrom + 100 && heard.back() > heard[heard.size() - 101];
    return rises && heard.back() < 0.1F && count(EventType::trackStopped) == 1;
  }));
  const double atMostSinceResume = static_cast<double>(heard.size() - resumedFrom) / 2 / 44100;
  CHECK(heard.back() / kProbeRisePerSecond > heldAt);
  CHECK(heard.back() / kProbeRisePerSecond < heldAt + atMostSinceResume);
}

TEST_CASE_FIXTURE(PipedGame, "a frozen device is replaced, and no call waits while it hangs") {
  playProbeAWhile(44100);
  // SDL cannot close the old device until its write returns, which is not before the pipe is read again.
  REQUIRE(runUntil([&] { return audio.status() == Status::noDevice; }));
  audio.applySettings({.soundEffectsVolume = 0.5F});
  CHECK(runUntil([&] { return files.has("settings.json"); }));

  REQUIRE(runUntil([&] { return !listen().empty() && files.has("speakers.raw"); }));
  checkProbeCarriesOn(listen(), recordProbe("speakers.raw", 44100), 44100);
}

TEST_CASE_FIXTURE(PipedGame, "a game's own device is the game's to reopen") {
  REQUIRE(Mix_OpenAudioDevice(kRate, AUDIO_F32SYS, 2, 512, nullptr, 0) == 0);
  playProbeAWhile(kRate);
  unplug();
  CHECK(reports("the game's sound device has stopped"));
  CHECK(audio.status() == Status::noDevice);
  CHECK_FALSE(files.has("speakers.raw"));

  Mix_CloseAudio();
  REQUIRE(Mix_OpenAudioDevice(kRate, AUDIO_F32SYS, 2, 512, nullptr, 0) == 0);
  checkProbeCarriesOn(listen(), recordProbe("speakers.raw", kRate), kRate);
  CHECK(problems.size() == 1);
}

}  // namespace
}  // namespace segue::test::native
