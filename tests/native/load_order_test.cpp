// The order in which the real loader thread reads.
#include <string>
#include <vector>

#include "native/harness.hpp"
#include "system/files.hpp"

namespace segue::test::native {
namespace {

TEST_CASE_FIXTURE(Game, "of 24 tracks that are asked for during one read, only the last is read after it") {
  Latch latch;
  std::vector<std::string> paths;
  Options slow = options();
  slow.bank = "audio.json";
  slow.read = [&](const std::string& path) -> std::optional<Bytes> {
    if (path == "audio.json") return *readFile(files.path(path), SIZE_MAX);
    if (path.starts_with("song")) {
      paths.push_back(path);
      latch.wait();
    }
    return steadyFile(path == "song24" ? 0.5F : 0.25F);
  };
  audio = openForMixer(slow, kRate);
  for (int index = 0; index <= 24; ++index) {
    const std::string name = "song" + std::to_string(index);
    audio.define(std::string(R"({"tracks": {")").append(name).append(R"(": ")").append(name).append(R"("}})"));
    audio.playMusic(name);
    CHECK(eventually([&] { return latch.hasHeldAThread(); }));
  }
  latch.open();
  CHECK(settlesAt(0.5F));
  audio = {};
  CHECK(paths == std::vector<std::string>{"song0", "song24"});
}

// None of the files is audio, so the order of the problems is the order of the reads.
TEST_CASE_FIXTURE(Game, "sounds on the disk are read from the smallest up") {
  files.write("a.wav", std::string(3000, 'x'));
  files.write("b.wav", std::string(1000, 'x'));
  files.write("c.wav", std::string(2000, 'x'));
  files.write("audio.json", R"({"version": 1, "sounds": {"a": "a.wav", "b": "b.wav", "c": "c.wav"}})");
  audio = openForMixer(options(), kRate);
  REQUIRE(runUntil([&] { return problems.size() == 3; }));
  CHECK(problems[0].name + problems[1].name + problems[2].name == "bca");
}

}  // namespace
}  // namespace segue::test::native
