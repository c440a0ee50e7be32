#include <doctest/doctest.h>

#include "demo/audio/dropped_files.hpp"

namespace demo {
namespace {

TEST_CASE("demo: loose files stand for those in the bank's folders, and a later drop replaces them") {
  DroppedFiles files;
  files.add("mine.json", {1});
  files.add("fog.ogg", {2});
  const BankSource first = files.source();
  files.add("fog.ogg", {3});
  CHECK(first.path == "mine.json");
  CHECK(first.read("music/fog.ogg") == segue::Bytes{2});
  CHECK(files.source().read("music/fog.ogg") == segue::Bytes{3});
  CHECK_FALSE(first.read("music/other.ogg").has_value());
}

TEST_CASE("demo: a dropped folder keeps its paths, and audio.json is its bank") {
  DroppedFiles files;
  files.add("game/audio.json", {1});
  files.add("game/package.json", {2});
  files.add("game/a/loop.ogg", {3});
  files.add("game/b/loop.ogg", {4});
  CHECK(files.source().path == "game/audio.json");
  CHECK(files.source().read("game/b/loop.ogg") == segue::Bytes{4});
}

}  // namespace
}  // namespace demo
