// What needs links, modes, pipes or the XDG folders.
#include <SDL.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "native/harness.hpp"
#include "system/files.hpp"

namespace segue::test::native {
namespace {

namespace fs = std::filesystem;

void saveMuted(const Options& options) { openForMixer(options, kRate).applySettings({.muted = true}); }

TEST_CASE_FIXTURE(Game, "a save follows a link, and keeps the file's permissions") {
  files.write("dotfiles/audio.json", R"({"muted": false})");
  fs::permissions(files.path("dotfiles/audio.json"), fs::perms{0640});
  fs::create_symlink("dotfiles/audio.json", files.path("settings.json"));
  saveMuted(options());
  CHECK(fs::is_symlink(files.path("settings.json")));
  CHECK(files.read("dotfiles/audio.json") == R"({"muted": true})");
  CHECK(fs::status(files.path("dotfiles/audio.json")).permissions() == fs::perms{0640});
}

TEST_CASE_FIXTURE(Game, "a save makes the file that a dangling link names") {
  fs::create_symlink("dotfiles/audio.json", files.path("settings.json"));
  saveMuted(options());
  CHECK(fs::is_symlink(files.path("settings.json")));
  CHECK(files.has("dotfiles/audio.json"));
}

TEST_CASE_FIXTURE(Game, "a save leaves alone a read-only file, and what is no ordinary file") {
  std::string cause;
  SUBCASE("read-only") {
    files.write("settings.json", "{}");
    fs::permissions(files.path("settings.json"), fs::perms{0444});
    cause = "it is read-only";
  }
  SUBCASE("a pipe") {
    REQUIRE(mkfifo(files.path("settings.json").c_str(), 0600) == 0);
    cause = "it is not an ordinary file";
  }
  const fs::file_time_type modified = fs::last_write_time(files.path("settings.json"));
  audio = openForMixer(options(), kRate);
  audio.applySettings({.muted = true});
  CHECK(reports("could not be saved: " + cause));
  audio = {};
  CHECK((fs::last_write_time(files.path("settings.json")) == modified));
}

TEST_CASE_FIXTURE(Scratch, "each game's settings are in its own SDL_GetPrefPath folder") {
  const std::string variable = "XDG_DATA_HOME";
  const char* const found = std::getenv(variable.c_str());
  const std::optional<std::string> before = found != nullptr ? std::optional<std::string>(found) : std::nullopt;
  setenv(variable.c_str(), path("data").c_str(), 1);

  saveMuted({.game = "première partie"});
  char* folder = SDL_GetPrefPath("", "première partie");
  CHECK(fs::exists(std::string(folder) + "settings.json"));
  SDL_free(folder);
  for (const std::string game : {"première partie", "another"}) {
    const AudioService audio = openForMixer({.game = game}, kRate);
    CHECK(eventually([&] { return audio.status() == Status::playing; }));
    CHECK(audio.settings().muted == (game != "another"));
  }
  before ? setenv(variable.c_str(), before->c_str(), 1) : unsetenv(variable.c_str());
}

TEST_CASE_FIXTURE(Scratch, "a pipe is read to its end, and an endless one to the limit") {
  REQUIRE(mkfifo(path("pipe").c_str(), 0600) == 0);
  std::thread writer([&] { write("pipe", std::string(200000, 'x')); });
  CHECK(read("pipe").size() == 200000);
  writer.join();
  CHECK(readFile("/dev/zero", 1 << 20).failure().cause == "it is larger than the limit of 1 MiB");
}

// Opening a file waits for as long as somebody holds a lease on it.
TEST_CASE_FIXTURE(Game, "opening gives up on settings that do not come, and takes them when they do") {
  files.write("settings.json", R"({"musicVolume": 0.5, "masterVolume": 0.1})");
  const auto oldHandler = std::signal(SIGIO, SIG_IGN);
  const int file = ::open(files.path("settings.json").c_str(), O_RDWR);
  REQUIRE(fcntl(file, F_SETLEASE, F_WRLCK) == 0);
  audio = openForMixer(options(), kRate);
  audio.onScreenChanged("high");
  CHECK(reports("settings.json: no answer in 2 s"));
  CHECK(settlesAt(0.5F));
  audio.applySettings({.masterVolume = 0.5F});

  close(file);
  CHECK(settlesAt(0.125F));
  CHECK(runUntil([&] { return count(EventType::settingsChanged) == 1 && count(EventType::settingsSaved) == 1; }));
  CHECK(files.read("settings.json") == R"({"musicVolume": 0.5, "masterVolume": 0.5})");
  static_cast<void>(std::signal(SIGIO, oldHandler));
}

// A pipe that nobody writes to stands in for a disk that does not answer.
TEST_CASE_FIXTURE(Game, "destruction does not wait for a disk that hangs") {
  fs::remove(files.path("high.wav"));
  REQUIRE(mkfifo(files.path("high.wav").c_str(), 0600) == 0);
  audio = openForMixer(options(), kRate);
  audio.onScreenChanged("high");
  int pipe = -1;
  const auto loaderIsReading = [&] {
    pipe = ::open(files.path("high.wav").c_str(), O_WRONLY | O_NONBLOCK);
    return pipe >= 0;
  };
  REQUIRE(eventually(loaderIsReading));
  audio = {};

  close(pipe);
  CHECK(eventually([&] { return !loaderIsReading() || close(pipe) != 0; }));
}

}  // namespace
}  // namespace segue::test::native
