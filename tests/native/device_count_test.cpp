// A program of its own, whose two functions take the place of SDL's: they make the disk driver pass for another.
#include "native/sdl_game.hpp"

#include <atomic>

namespace {

std::atomic<const char*> driverName = "wasapi";
std::atomic<int> devicesListed = 0;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): SDL's names
const char* SDL_GetCurrentAudioDriver() { return driverName; }
int SDL_GetNumAudioDevices(int /*iscapture*/) { return devicesListed; }
// NOLINTEND(readability-identifier-naming)

namespace segue::test::native {
namespace {

TEST_CASE_FIXTURE(SdlGame, "on Windows, where that would take 8 s, no device is opened until one is listed") {
  driverName = "wasapi";
  devicesListed = 0;
  audio = segue::open(options());
  REQUIRE_FALSE(files.has("out.raw"));
  audio.onScreenChanged("low");
  CHECK(reports("no sound device"));
  devicesListed = 1;
  CHECK(hears(0.25F));
}

TEST_CASE_FIXTURE(SdlGame, "another driver is asked for its default device even if it lists none") {
  driverName = "alsa";
  devicesListed = 0;
  audio = segue::open(options());
  audio.onScreenChanged("low");
  CHECK(hears(0.25F));
}

}  // namespace
}  // namespace segue::test::native
