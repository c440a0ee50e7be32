#include <doctest/doctest.h>

#include "bank/bank_text.hpp"
#include "segue/bank/condition.hpp"

namespace segue::test {
namespace {

/// The only problem, without its file, line and column.
std::string problemIn(const std::string& members) {
  const ParsedBank parsed = parseMembers(members);
  if (parsed.problems.size() != 1) return "not one problem: " + messagesOf(parsed.problems);
  const std::string& message = parsed.problems[0].message;
  CHECK(message.starts_with("assets/audio.json:2:"));
  return message.substr(message.find(' ') + 1);
}

Bank whatIsLeft(const std::string& members) {
  ParsedBank parsed = parseMembers(members);
  REQUIRE(parsed.bank);
  return std::move(*parsed.bank);
}

TEST_CASE("bank: without a version that is known there is no bank") {
  for (const char* json : {"{}", R"({"version": 2, "new": 1})", R"({"version": "1"})", "[]", "{"}) {
    const ParsedBank parsed = parseBank(json, "audio.json");
    CHECK(!parsed.bank);
    CHECK(parsed.problems.size() == 1);
  }
  CHECK(parseFragment("{}", "").bank.has_value());
  CHECK(messagesOf(parseFragment("{,}", "").problems).starts_with("define:1:2: "));
}

TEST_CASE("bank: an unknown key is placed, with the nearest known one") {
  CHECK(messagesOf(parseMembers(R"("tracks": {"a": {"file": "a.ogg", "gaindb": 1}})").problems) ==
        R"(assets/audio.json:2:35: tracks.a: unknown key "gaindb"; did you mean "gainDb"?)");
  CHECK(problemIn(R"("playlist": {})") == R"(unknown key "playlist"; did you mean "playlists"?)");
  CHECK(problemIn(R"("playlists": {"a": {"tracks": [], "restMs": 5}})") ==
        R"(playlists.a: unknown key "restMs"; valid keys: "tracks", "order", "advance", "remember", "avoidLast", )"
        R"("gapMs", "crossfadeMs")");
}

TEST_CASE("bank: of a duplicate key, the last counts") {
  const std::string members = R"("tracks": {"a": "1.ogg", "a": "2.ogg"})";
  CHECK(problemIn(members) == R"(tracks: duplicate key "a"; only the last one counts)");
  CHECK(whatIsLeft(members).tracks.at("a").stems[0].file == "assets/2.ogg");
}

TEST_CASE("bank: bad values are named") {
  const auto inTrack = [](const std::string& keys) {
    return problemIn(R"("tracks": {"a": {"file": "a", )" + keys + "}}");
  };
  const auto inSound = [](const std::string& keys) {
    return problemIn(R"("sounds": {"s": {"file": "a", )" + keys + "}}");
  };
  CHECK(inTrack(R"("bpm": 0)") == "tracks.a.bpm: must be a number from 1 to 1000, not 0");
  CHECK(inTrack(R"("beatsPerBar": 3.5)") == "tracks.a.beatsPerBar: must be a whole number from 1 to 64, not 3.5");
  CHECK(inTrack(R"("loop": {"start": 1.5})") ==
        R"(tracks.a.loop.start: must be a whole number of frames or a time such as "32.15s", "24 bars" or )"
        R"("96 beats", not 1.5)");
  CHECK(inTrack(R"("loop": {"start": "1,5s"})").starts_with("tracks.a.loop.start: a decimal comma"));
  CHECK(inTrack(R"("loop": {"start": 9, "end": 9})") == "tracks.a.loop.end: must come after the loop's start");
  CHECK(inTrack(R"("layers": [{}])") == R"(tracks.a.layers[0]: "file" is missing)");
  CHECK(inSound(R"("volume": -1)") == "sounds.s.volume: must be a number from 0 to 16, not -1");
  CHECK(inSound(R"("pitch": [0,9, 1,1])").ends_with("not decimal commas"));
  CHECK(inSound(R"("loop": "yes")") == R"(sounds.s.loop: must be true or false, not "yes")");
  CHECK(inSound(R"("files": ["b"])") == R"(sounds.s.file: give either "file" or "files", not both)");
  CHECK(problemIn(R"("tracks": {"a b": "music\fog.ogg"})") ==
        R"(tracks."a b": a backslash starts an escape in JSON; write paths with /)");
  CHECK(problemIn(R"("tracks": [])") == "tracks: must be an object, not an empty list");
  CHECK(problemIn(R"("transitions": [{"at": "Bar"}])") ==
        R"(transitions[0].at: must be "now", "beat", "bar", "end" or "marker", not "Bar")");
  CHECK(problemIn(R"("rules": [{"play": "a", "stop": true}])") ==
        R"(rules[0].stop: a rule cannot both "play" and "stop")");
  CHECK(problemIn(R"("tracks": {"a": "a"}, "playlists": {"a": []})")
            .starts_with("playlists.a: a track has this name too"));
}

TEST_CASE("bank: a bus cannot take a built-in volume's key, and buses and stems are limited") {
  CHECK(problemIn(R"("buses": ["music"])") ==
        R"(buses[0]: the bus "music" is built in, with musicVolume; choose another name)");
  CHECK(whatIsLeft(R"("buses": ["master", "soundEffects", "a", "a"])").buses == std::vector<std::string>{"a"});
  CHECK(problemIn(R"("buses": ["1", "2", "3", "4", "5", "6", "7", "8", "9"])") ==
        "buses[8]: more than the limit of 8 buses");
  std::string layers = R"({"file": "a"})";
  for (int count = 1; count < 16; ++count) layers += R"(, {"file": "a"})";
  CHECK(problemIn(R"("tracks": {"a": {"file": "a", "layers": [)" + layers + "]}}") ==
        "tracks.a.layers[15]: more than the limit of 16 files in one track");
}

TEST_CASE("bank: what is bad is left out, and the rest is kept") {
  const Bank bank = whatIsLeft(R"("tracks": {"a": 5, "b": {"file": "b.ogg", "gainDb": 99, "bpm": 120}})");
  CHECK(!bank.tracks.contains("a"));
  CHECK(bank.tracks.at("b").gainDb == 0);
  CHECK(bank.tracks.at("b").bpm == 120);
}

TEST_CASE("bank: a broken rule or transition keeps its index and matches nothing") {
  const Bank bank = whatIsLeft(R"("transitions": [{"form": "a", "fadeMs": 0}], "rules": [
    {"wen": {"a": 1}, "play": "x"}, 7, {"when": {"a": {"mn": 1}}}, {"when": "a"}, {"when": {"a": 1}, "note": ""}])");
  REQUIRE(bank.gameMusic().rules.size() == 5);
  for (std::size_t index = 0; index < 5; ++index)
    CHECK(matches(bank.gameMusic().rules[index].when, {{"a", 1}}) == (index == 4));
  CHECK(bank.gameMusic().transitions.at(0).from == std::vector<std::string>{});
}

TEST_CASE("bank: a flood of problems is cut short") {
  std::string rules = "0";
  for (int count = 0; count < 5000; ++count) rules += ",0";
  const ParsedBank parsed = parseMembers("\"rules\": [" + rules + "]");
  CHECK(parsed.problems.size() == 101);
  CHECK(parsed.problems.back().message == "assets/audio.json: more problems are not listed");
}

}  // namespace
}  // namespace segue::test
