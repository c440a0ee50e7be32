#include "system/files.hpp"

#include "native/harness.hpp"
#include "platform-native/file_watcher.hpp"

namespace segue::test::native {
namespace {

using Names = std::vector<std::string>;

TEST_CASE_FIXTURE(Scratch, "a file is read whole, under any name, up to its limit") {
  write("música 曲.bin", "12345");
  CHECK(*readFile(path("música 曲.bin"), 5) == Bytes{'1', '2', '3', '4', '5'});
  CHECK(readFile(path("música 曲.bin"), 4).failure().cause == "it is larger than the limit of 4 bytes");
  write("empty", "");
  CHECK(readFile(path("empty"), 0)->empty());
}

TEST_CASE_FIXTURE(Scratch, "a file that cannot be read has a cause") {
  write("folder/file", "");
  CHECK(readFile(path("folder"), 100).failure().cause == "it is a folder, not a file");
  CHECK(readFile(path("absent"), 100).failure().cause == "no such file");
  CHECK(readFile(path("not UTF-8 \xff"), 100).failure().cause == "no such file");
  CHECK(readFile("", 100).failure().cause == "no such file");
}

TEST_CASE_FIXTURE(Game, "openOffline reads a bank from a folder with any name") {
  files.write("año 曲/ré.wav", steadyFile(0.5F));
  files.write("año 曲/audio.json", R"({"version": 1, "tracks": {"song": "ré.wav"}})");
  audio = openOffline({.bank = files.path("año 曲/audio.json")});
  audio.playMusic("song");
  CHECK(nextLevel() == 0.25F);
}

TEST_CASE_FIXTURE(Scratch, "a file that is saved in steps counts as changed once, when it has stopped changing") {
  FileWatcher watcher;
  write("song", "old");
  watcher.watch("song", pathFromUtf8(path("song")));
  CHECK(watcher.poll().empty());
  for (const char* step : {"", "n", "new text"}) {
    write("song", step);
    CHECK(watcher.poll().empty());
  }
  CHECK(watcher.poll() == Names{"song"});
  CHECK(watcher.poll().empty());

  std::filesystem::remove(pathFromUtf8(path("song")));
  CHECK(watcher.poll().empty());
  CHECK(watcher.poll() == Names{"song"});
}

TEST_CASE_FIXTURE(Scratch, "every one of many watched files gets its turn") {
  FileWatcher watcher;
  for (int index = 0; index < 300; ++index)
    watcher.watch(std::to_string(index), pathFromUtf8(path(std::to_string(index))));
  write("70", "new");
  write("299", "new");
  Names changed;
  for (int poll = 0; poll < 6; ++poll) {
    for (const std::string& name : watcher.poll()) changed.push_back(name);
  }
  CHECK(changed == Names{"70", "299"});
}

}  // namespace
}  // namespace segue::test::native
