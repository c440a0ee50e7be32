#include <doctest/doctest.h>

#include "demo/audio/dropped_files.hpp"

namespace demo {
namespace {

DroppedFile textFile(std::string path, std::string_view text) { return {std::move(path), {text.begin(), text.end()}}; }

DroppedFile bankFile(std::string path) {
  return textFile(std::move(path), R"({"version": 1, /* Mine. */ "tracks": {"fog": {"file": "music/fog.ogg"}}})");
}

/// Whether its bank plays just these, in this order.
bool playsInTurn(const std::optional<BankSource>& source, const std::string& songs) {
  const segue::Bytes bank = source->read(source->path).value();
  return std::string(bank.begin(), bank.end()).find("\"tracks\":[" + songs + "]") != std::string::npos;
}

TEST_CASE("demo: loose files stand for those in the bank's folders, and a later drop replaces them") {
  DroppedFiles files;
  const BankSource first = files.add({bankFile("mine.json"), {"fog.ogg", {2}}}).value();
  const BankSource second = files.add({{"fog.ogg", {3}}}).value();
  CHECK(first.path == "mine.json");
  CHECK(second.path == "mine.json");
  CHECK(first.read("music/fog.ogg") == segue::Bytes{2});
  CHECK(second.read("music/fog.ogg") == segue::Bytes{3});
  CHECK_FALSE(first.read("music/other.ogg").has_value());
}

TEST_CASE("demo: a dropped folder keeps its paths, and audio.json is its bank") {
  const auto source = DroppedFiles().add({bankFile("game/a.json"),
                                          {"game/audio.json", {1}},
                                          {"game/package.json", {2}},
                                          {"game/a/loop.ogg", {3}},
                                          {"game/b/loop.ogg", {4}}});
  CHECK(source->path == "game/audio.json");
  CHECK(source->read("game/b/loop.ogg") == segue::Bytes{4});
}

TEST_CASE("demo: the song that was dropped last plays first") {
  DroppedFiles files;
  CHECK(playsInTurn(files.add({{"b.ogg", {1}}, {"a.MP3", {1}}}), R"("a.MP3","b.ogg")"));
  CHECK(playsInTurn(files.add({textFile("c", "OggS")}), R"("c","a.MP3","b.ogg")"));
  CHECK(playsInTurn(files.add({{"b.ogg", {2}}}), R"("b.ogg","c","a.MP3")"));
}

TEST_CASE("demo: audio plays by itself unless a working bank names it") {
  DroppedFiles files;
  CHECK(files.add({bankFile("mine.json")})->path == "mine.json");
  CHECK(playsInTurn(files.add({{"song.ogg", {1}}}), R"("song.ogg")"));
  files.forgetBank();
  CHECK(playsInTurn(files.add({{"fog.ogg", {1}}}), R"("fog.ogg","song.ogg")"));
  CHECK(files.add({textFile("broken.json", R"({"tracks": {"fog": "fog.ogg")")})->path == "broken.json");
  CHECK(playsInTurn(files.add({{"fog.ogg", {1}}}), R"("fog.ogg","song.ogg")"));
}

TEST_CASE("demo: files that are neither a bank nor audio are passed over") {
  const DroppedFile picture = textFile("cover.png", "\x89PNG");
  const DroppedFile album = textFile("metadata.json", R"({"version": 1, "tracks": [{"title": "Fog"}]})");
  DroppedFiles files;
  CHECK_FALSE(files.add({picture, album, textFile("list.json", "[]"), textFile("empty.json", "")}).has_value());
  CHECK(playsInTurn(files.add({picture, album, {"song.ogg", {1}}}), R"("song.ogg")"));
}

TEST_CASE("demo: a bank on disk is opened in place") {
  DroppedFile bank = bankFile("mine.json");
  bank.pathOnDisk = "/music/mine.json";
  const auto source = DroppedFiles().add({bank});
  CHECK(source->path == "/music/mine.json");
  CHECK_FALSE(source->read);
}

}  // namespace
}  // namespace demo
