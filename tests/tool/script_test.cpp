#include "tool/script/script.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "segue/segue.hpp"
#include "support/signals.hpp"

namespace segue::tool {
namespace {

using namespace std::string_literals;

std::string problemsIn(const std::string& text) {
  std::string messages;
  for (const Problem& problem : parseScript(text, "s").problems) messages += problem.message + '\n';
  return messages;
}

/// The cause of the one error in a line.
std::string faultIn(const std::string& line) {
  const ParsedScript parsed = parseScript(line, "s");
  if (parsed.script || parsed.problems.size() != 1) return "not one error";
  return parsed.problems[0].message.substr(std::string_view("s:1: ").size());
}

Facts factsAfter(const std::string& text) {
  const ParsedScript parsed = parseScript(text, "s");
  REQUIRE(parsed.script);
  Stage stage{openOffline({})};
  for (const Step& step : parsed.script->steps) CHECK(!perform(*parsed.script, step, stage));
  return stage.audio.inspect().facts;
}

TEST_CASE("script: true, false, null and numbers are typed, and the rest is text") {
  CHECK(factsAfter(R"(0 screen "great hall" a=true b=-1.5 c=elite d="2" e="x # y" f=C#4 g=a=b gone=1
                      1 set gone=null "two words"="")") == Facts{{"screen", "great hall"},
                                                                 {"a", true},
                                                                 {"b", -1.5},
                                                                 {"c", "elite"},
                                                                 {"d", "2"},
                                                                 {"e", "x # y"},
                                                                 {"f", "C#4"},
                                                                 {"g", "a=b"},
                                                                 {"two words", ""}});
}

TEST_CASE("script: reloadFile reads that one file again") {
  const ParsedScript parsed = parseScript(R"(0 define {"sounds": {"a": "a b.wav", "c": "c.wav"}}
                                             0 reloadFile "a b.wav")",
                                          "s");
  REQUIRE(parsed.script);
  std::vector<std::string> reads;
  const auto read = [&](const std::string& path) {
    reads.push_back(path);
    return test::wavOf(test::constant(0.5F, 800, 8000));
  };
  Stage stage{openOffline({.read = read})};
  for (const Step& step : parsed.script->steps) CHECK(!perform(*parsed.script, step, stage));
  CHECK(std::ranges::count(reads, "a b.wav") == 2);
  CHECK(std::ranges::count(reads, "c.wav") == 1);
}

TEST_CASE("script: preload and unload take any number of names") {
  const ParsedScript parsed = parseScript(R"(0 define {"tracks": {"a": "a.wav", "b c": "b.wav", "d": "d.wav"}}
                                             0 preload a "b c" d
                                             0 unload a d)",
                                          "s");
  REQUIRE(parsed.script);
  Stage stage{openOffline({.read = [](const std::string&) { return test::wavOf(test::constant(0.5F, 800, 8000)); }})};
  std::vector<int> filesWanted;
  for (const Step& step : parsed.script->steps) {
    CHECK(!perform(*parsed.script, step, stage));
    filesWanted.push_back(stage.audio.loading().filesExpected);
  }
  CHECK(filesWanted[1] - filesWanted[0] == 3);
  CHECK(filesWanted[2] - filesWanted[0] == 1);
}

TEST_CASE("script: a BOM, any line ending, tabs, comments and blank lines change nothing") {
  const ParsedScript parsed =
      parseScript("\xEF\xBB\xBF# caf\xE9\r\n\r\n\t0\tscreen\xC2\xA0map  # why\r// more\n 2.5 pause \r\n3 end", "s");
  REQUIRE(parsed.script);
  REQUIRE(parsed.script->steps.size() == 2);
  CHECK(parsed.script->steps[0].command.text == "screen\xC2\xA0map");
  CHECK(parsed.script->steps[1].seconds == 2.5);
  CHECK(parsed.script->steps[1].line == 5);
  CHECK(parsed.script->endSeconds == 3.0);
}

TEST_CASE("script: slips are named") {
  CHECK(faultIn("2,5 pause") == R"("2,5" has a decimal comma; write 2.5)");
  CHECK(faultIn("0 set health=0,2") == R"(health: "0,2" has a decimal comma; write 0.2, or put text in quotes)");
  CHECK(faultIn("0 sound a volume=0,8") == R"(volume: "0,8" has a decimal comma; write 0.8)");
  CHECK(faultIn("0 set a=1, b=2") == R"("a=1," has a trailing comma; spaces alone separate words)");
  CHECK(faultIn("screen map") == R"(a line starts with a time in seconds, such as 2.5, not "screen")");
  CHECK(faultIn("-1 pause") == "the time must be from 0 to the limit of 86400 seconds");
  CHECK(faultIn("0") == "expected a verb, such as screen");
  CHECK(faultIn("0 screen room=1") == "expected a screen's name");
  CHECK(faultIn("0 set health = 1") == R"(expected KEY=VALUE with no spaces, not "health")");
  CHECK(faultIn("0 set a=1 a=2") == R"("a" is given twice)");
  CHECK(faultIn("0 set a=\"b") == "a quote is not closed");
  CHECK(faultIn("0 screen caf\xE9") == "this line is not UTF-8; save the file as UTF-8");
  CHECK(faultIn("0 pause now") == R"(pause takes nothing more, but "now" follows)");
  CHECK(faultIn("0 music a fade=1") == R"(unknown key "fade"; did you mean "fadeMs"?)");
  CHECK(faultIn("0 music a at=soon") == R"(at: must be now, beat, bar, end or marker, not "soon")");
  CHECK(faultIn("0 sound a pitch=nan") == R"(pitch: must be a number, not "nan")");
  CHECK(faultIn("0 set") == "expected facts, such as health=0.2");
  CHECK(faultIn("0 define tracks") == "expected part of a bank, as JSON on this line");
  CHECK(faultIn("0 preload") == "expected names of tracks, playlists or sounds");
  CHECK(faultIn("0 unload a b=1") == "expected names of tracks, playlists or sounds");
  CHECK(faultIn("0 end now") == R"(end takes nothing more, but "now" follows)");
  CHECK(faultIn("0 adjust a pan=left") == R"(pan: must be a number, not "left")");
  CHECK(faultIn("0 apply voiceVolume=loud") == R"(voiceVolume: must be a number, not "loud")");
  CHECK(faultIn("0 apply voiceVolume=1 mute=true") == R"(unknown key "mute"; did you mean "muted"?)");
  CHECK(faultIn("0 focus 0") == R"(focus: must be true or false, not "0")");
  CHECK(problemsIn("\xFF\xFE"
                   "0\0"s) == "s: the file is UTF-16; save it as UTF-8\n");
}

TEST_CASE("script: every bad line is listed, and time cannot go back") {
  CHECK(problemsIn("2 pause\n1 resume\n3 ennd") ==
        "s:2: the time goes back from 2 to 1\ns:3: unknown verb \"ennd\"; did you mean \"end\"?\n");
}

TEST_CASE("script: what follows end is ignored, with a warning") {
  CHECK(problemsIn("1 end\n# fine\n0 anything") == "s:3: lines after end are ignored\n");
  CHECK(parseScript("1 end\n0 anything", "s").script.has_value());
}

}  // namespace
}  // namespace segue::tool
