#include "segue/settings/settings_json.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace segue {
namespace {

using namespace std::string_literals;

ParsedSettings parse(const std::string& json) { return parseSettings(json, "settings.json", {}); }

std::optional<std::string> changesFrom(const Settings& before, const Settings& after) {
  return describeChanges(after, keysThatDiffer(before, after));
}

std::string merged(const std::string& stored, const std::string& changes) {
  return mergeSettings(stored, changes).json;
}

TEST_CASE("settings: every key is read, through a BOM, CRLF and comments, and the game's own are ignored") {
  const ParsedSettings parsed = parseSettings(
      "\xEF\xBB\xBF{\r\n// mine\r\n\"masterVolume\": 0.65, \"musicVolume\": 0, \"soundEffectsVolume\": 5e-1,\r\n\r\n"
      R"("muted": true, "muteWhenUnfocused": true, "voiceVolume": 0.25, "fogVolume": "thick", "x": {"muted": 1}})",
      "settings.json", {"voice", "rain"});
  CHECK(parsed.problems.empty());
  CHECK(parsed.settings == Settings{0.65F, 0, 0.5F, true, true, {{"voice", 0.25F}, {"rain", 1}}});
}

TEST_CASE("settings: bad values are mended one by one, with a report") {
  const ParsedSettings parsed = parse(
      R"({"masterVolume": 80, "musicVolume": -1, "soundEffectsVolume": "0,5", "muted": 1, "muteWhenUnfocused": true})");
  CHECK(!parsed.damaged);
  CHECK(parsed.settings == Settings{1, 0, 1, false, true});
  REQUIRE(parsed.problems.size() == 4);
  CHECK(parsed.problems[0].message == "settings.json:1:18: masterVolume: 80 is out of range; using 1");
  CHECK(parsed.problems[3].message == "settings.json:1:79: muted: must be true or false, not 1; using the default");
}

TEST_CASE("settings: of a duplicate key, the last is read and written") {
  const std::string stored = R"({"muted": true, "muted": false})";
  CHECK(!parse(stored).settings.muted);
  CHECK(parse(stored).problems.size() == 1);
  CHECK(parse(merged(stored, R"({"muted": true})")).settings.muted);
}

TEST_CASE("settings: a damaged file gives the defaults and one report, and a save starts afresh") {
  for (const std::string& json :
       {""s, "{\"musicVolume\": 0."s, std::string(99, '\0'), "[]"s, "{\"musicVolume\": 0,5}"s}) {
    const ParsedSettings parsed = parse(json);
    CHECK(parsed.damaged);
    CHECK(parsed.settings == Settings{});
    REQUIRE(parsed.problems.size() == 1);
    CHECK(parsed.problems[0].message.starts_with("settings.json:"));
    const MergedSettings saved = mergeSettings(json, R"({"muted": true})");
    CHECK(saved.storedWasDamaged);
    CHECK(parse(saved.json).settings == Settings{.muted = true});
  }
  CHECK(!mergeSettings(std::nullopt, "{}").storedWasDamaged);
}

TEST_CASE("settings: only what changed is saved, as it was written") {
  CHECK(!changesFrom({}, {}));
  CHECK(changesFrom({.busVolumes = {{"a", 1}, {"b", 1}}},
                    {.musicVolume = 0.65F, .muted = true, .busVolumes = {{"a", 1}, {"b", 0}}}) ==
        R"({"musicVolume": 0.65, "muted": true, "bVolume": 0.0})");
  CHECK(!changesFrom({}, {.masterVolume = NAN, .busVolumes = {{"music", 0}, {"\xFF", 0}}}));
}

TEST_CASE("settings: a save keeps every other byte") {
  CHECK(merged("\xEF\xBB\xBF{\"id\": 12345678901234567890, /* c */ \"musicVolume\": [1] , \"n\": 1.50}",
               R"({"musicVolume": 0.4})") ==
        "\xEF\xBB\xBF{\"id\": 12345678901234567890, /* c */ \"musicVolume\": 0.4 , \"n\": 1.50}");
  CHECK(merged("{\r\n\t\"vsync\": true // mine\r\n}\r\n", R"({"muted": true, "musicVolume": 0.5})") ==
        "{\r\n\t\"vsync\": true, // mine\r\n\t\"muted\": true,\r\n\t\"musicVolume\": 0.5\r\n}\r\n");
  CHECK(merged(R"({"x": {"muted": 1}})", R"({"muted": true})") == R"({"x": {"muted": 1}, "muted": true})");
  CHECK(merged("{}", R"({"muted": true})") == R"({"muted": true})");
  CHECK(merged("{ // none yet\n}", R"({"muted": true})") == "{ // none yet\n  \"muted\": true\n}");
}

TEST_CASE("settings: the game's own text may be in any encoding, and a save keeps its bytes") {
  const std::string stored =
      "{\"name\": \"Zo\xEB\", \"gr\xF6\xDF\": 1, \"voix d'\xC3\xA9t\xC3\xA9Volume\": 0.5, \"muted\": true}";
  const ParsedSettings parsed = parseSettings(stored, "settings.json", {"voix d'été"});
  CHECK(parsed.problems.empty());
  CHECK(parsed.settings == Settings{.muted = true, .busVolumes = {{"voix d'été", 0.5F}}});
  CHECK(merged(stored, R"({"muted": false})") == stored.substr(0, stored.find("true")) + "false}");
}

TEST_CASE("settings: the file of release 0.1.0 opens whole") {
  const std::string stored = R"({
  "masterVolume": 0.8,
  "musicVolume": 0.65,
  "soundEffectsVolume": 0.0,
  "muted": true,
  "muteWhenUnfocused": true,
  "voiceVolume": 0.25
}
)";
  const ParsedSettings parsed = parseSettings(stored, "settings.json", {"voice"});
  CHECK(parsed.problems.empty());
  CHECK(parsed.settings == Settings{0.8F, 0.65F, 0, true, true, {{"voice", 0.25F}}, false});
}

TEST_CASE("settings: every step of a slider survives a save, under any bus name") {
  const std::string bus = "v\"o\\i\nçe";
  for (int step = 0; step < 100; ++step) {
    const float volume = static_cast<float>(step) / 100;
    const Settings chosen{.musicVolume = volume, .busVolumes = {{bus, volume}}};
    const std::string saved = mergeSettings(std::nullopt, changesFrom({}, chosen).value_or("")).json;
    CHECK(parseSettings(saved, "", {bus}).settings == chosen);
  }
}

}  // namespace
}  // namespace segue
