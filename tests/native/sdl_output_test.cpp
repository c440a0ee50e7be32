#include <algorithm>
#include <csignal>

#include "native/sdl_game.hpp"
#include "segue/segue.h"

namespace segue::test::native {
namespace {

void pushFocus(bool focused) {
  SDL_Event event{};
  event.window.type = SDL_WINDOWEVENT;
  event.window.event = focused ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST;
  REQUIRE(SDL_PushEvent(&event) == 1);
}

TEST_CASE_FIXTURE(SdlGame, "music reaches the device, and the service can tell where it is") {
  audio = segue::open(options());
  playProbe();
  const std::vector<float> heard = recordProbe("out.raw", kRate);
  for (std::size_t frame = 1; frame < heard.size() / 2; ++frame) {
    const double step = heard[2 * frame + 1] - heard[2 * frame - 1];
    REQUIRE(std::abs(step * kRate / kProbeRisePerSecond - 1) < 0.1);  // No frame is lost or repeated.
  }
  CHECK(audio.status() == Status::playing);
  CHECK(count(EventType::trackStarted) == 1);
  CHECK(audio.nowPlaying().positionSeconds > 0.4);
  CHECK(audio.inspect().renderLoad > 0);
  CHECK(allProblems() == "");
}

TEST_CASE_FIXTURE(SdlGame, "a volume applied before a restart is in force from the first sample") {
  segue::open(options()).applySettings({.musicVolume = 0.25F});
  recordTo("restarted.raw");
  audio = segue::open(options());
  audio.onScreenChanged("high");
  REQUIRE(hears(0.125F, "restarted.raw"));
  const std::vector<float> heard = withoutSilence(recording("restarted.raw"));
  CHECK(std::ranges::count(heard, 0.125F) == std::ssize(heard));
}

TEST_CASE_FIXTURE(SdlGame, "with no sound driver there is one message, the game runs on, and settings still save") {
  SDL_setenv("SDL_AUDIODRIVER", "absent", 1);
  audio = segue::open(options());
  audio.onScreenChanged("low");
  CHECK(reports("no sound device"));
  REQUIRE(finishesLoading());
  CHECK(audio.status() == Status::noDevice);
  CHECK_FALSE(audio.playSound("tick").playing());
  audio.applySettings({.muted = true});
  CHECK(runUntil([&] { return files.has("settings.json"); }));
  CHECK(problems.size() == 1);
}

TEST_CASE_FIXTURE(SdlGame, "a device that turns up later is used, at its own rate, and no early effect plays") {
  recordTo("plugged/out.raw");
  setDeviceRate(44100);
  audio = segue::open(options());
  playProbe();
  REQUIRE(reports("no sound device"));
  const auto afterSomeRetries = std::chrono::steady_clock::now() + std::chrono::milliseconds(500);
  runUntil([&] {
    audio.playSound("tick");
    return std::chrono::steady_clock::now() > afterSomeRetries;
  });

  files.write("plugged/in", "");
  const std::vector<float> heard = recordProbe("plugged/out.raw", 44100);
  CHECK(heard.at(2 * 4410 + 1) / kProbeRisePerSecond == doctest::Approx(0.1).epsilon(0.01));
  CHECK(audio.status() == Status::playing);
  CHECK(audio.inspect().sampleRate == 44100);
  CHECK(count(EventType::soundStarted) == 0);
  CHECK(problems.size() == 1);
}

TEST_CASE_FIXTURE(SdlGame, "a device at a rate beyond the engine's is left to SDL's resampler") {
  setDeviceRate(384000);
  audio = segue::open(options());
  audio.onScreenChanged("low");
  CHECK(hears(0.25F));
  CHECK(audio.inspect().sampleRate == 48000);
}

TEST_CASE_FIXTURE(SdlGame, "a second service says that the hook is taken, and leaves the first alone") {
  audio = segue::open(options());
  audio.onScreenChanged("low");
  {
    Game second;
    second.audio = segue::open(second.options());
    second.audio.onScreenChanged("high");
    CHECK(second.reports("another Segue service"));
    CHECK(second.finishesLoading());
    CHECK(second.audio.status() == Status::noDevice);
    CHECK(hears(0.25F));
    CHECK(second.problems.size() == 1);
  }
  CHECK(std::ranges::max(recording()) == 0.25F);
  audio.onScreenChanged("high");
  CHECK(hears(0.5F));
  CHECK(allProblems() == "");
}

TEST_CASE_FIXTURE(SdlGame, "losing focus mutes if the player asked for that, and the game still gets the events") {
  audio = segue::open(options());
  audio.onScreenChanged("low");
  audio.previewSettings({.muteWhenUnfocused = true});
  REQUIRE(hears(0.25F));
  pushFocus(false);
  CHECK(hears(0.0F));
  pushFocus(true);
  CHECK(hears(0.25F));
  CHECK(SDL_PeepEvents(nullptr, 0, SDL_PEEKEVENT, SDL_WINDOWEVENT, SDL_WINDOWEVENT) == 2);
}

TEST_CASE_FIXTURE(SdlGame, "the service gives back what it took of SDL, and no more") {
  Uint32 games = 0;
  SUBCASE("the game has not started SDL") {}
  SUBCASE("it has") { games = SDL_INIT_AUDIO | SDL_INIT_EVENTS; }
  REQUIRE(SDL_InitSubSystem(games & SDL_INIT_AUDIO) == 0);
  audio = segue::open(options());
  CHECK(SDL_WasInit(SDL_INIT_AUDIO) != 0);
  audio = {};
  CHECK(SDL_WasInit(0) == games);
  CHECK(Mix_QuerySpec(nullptr, nullptr, nullptr) == 0);
  CHECK(Mix_GetMusicHookData() == nullptr);
  SDL_QuitSubSystem(games & SDL_INIT_AUDIO);
  CHECK(SDL_WasInit(0) == 0);
}

TEST_CASE_FIXTURE(SdlGame, "the game may shut SDL down first, and even start it again") {
  audio = segue::open(options());
  audio.onScreenChanged("low");
  REQUIRE(hears(0.25F));
  SUBCASE("with Mix_CloseAudio") { Mix_CloseAudio(); }
  SUBCASE("without") {}
  SDL_Quit();
  REQUIRE(SDL_Init(SDL_INIT_AUDIO) == 0);
  audio.onScreenChanged("high");
  audio = {};
  CHECK(SDL_WasInit(0) == (SDL_INIT_AUDIO | SDL_INIT_EVENTS));

  recordTo("again.raw");
  audio = segue::open(options());
  audio.onScreenChanged("high");
  CHECK(hears(0.5F, "again.raw"));
}

TEST_CASE_FIXTURE(SdlGame, "a service that outlives SDL says so, and does not start it again") {
  audio = segue::open(options());
  SDL_Quit();
  CHECK(reports("SDL_Quit"));
  CHECK(audio.status() == Status::noDevice);
  CHECK(SDL_WasInit(0) == 0);
}

TEST_CASE_FIXTURE(SdlGame, "Ctrl-C still ends a game that does not read SDL's events") {
  const auto testRunners = std::signal(SIGINT, SIG_DFL);
  audio = segue::open(options());
  CHECK((std::signal(SIGINT, testRunners) == SIG_DFL));
}

TEST_CASE_FIXTURE(SdlGame, "the C API opens the device too") {
  const std::string bank = files.path("audio.json");
  segue_options given{};
  given.bank = bank.c_str();
  segue_service* service = segue_open(&given);
  segue_on_screen_changed(service, "high", nullptr, 0);
  CHECK(hears(0.5F));
  segue_close(service);
}

}  // namespace
}  // namespace segue::test::native
