// A game that calls setlocale under German settings changes what strtod and printf take for a decimal mark.
#include <doctest/doctest.h>

#include <clocale>
#include <cstdlib>

#include "segue/bank/bank_parser.hpp"
#include "segue/bank/condition.hpp"
#include "segue/base/limits.hpp"
#include "segue/decode/decoder.hpp"
#include "segue/segue.hpp"
#include "segue/settings/settings_json.hpp"
#include "system/files.hpp"
#include "tool/script/script.hpp"

namespace segue::tool {
namespace {

bool hasGermanLocale() {
  const locale_t german = newlocale(LC_ALL_MASK, "de_DE.UTF-8", nullptr);
  if (german != nullptr) freelocale(german);
  return german != nullptr;
}

struct GermanLocale {
  GermanLocale() {
    std::setlocale(LC_ALL, "de_DE.UTF-8");
    REQUIRE(std::strtod("0.65", nullptr) == 0);
  }
  GermanLocale(const GermanLocale&) = delete;
  GermanLocale& operator=(const GermanLocale&) = delete;
  ~GermanLocale() { std::setlocale(LC_ALL, "C"); }
};

TEST_SUITE("de_DE" * doctest::skip(!hasGermanLocale())) {
  TEST_CASE_FIXTURE(GermanLocale, "locale: settings are read and written with a point") {
    CHECK(parseSettings(R"({"musicVolume": 0.65})", "", {}).settings.musicVolume == 0.65F);
    CHECK(mergeSettings("{}", describeChanges({.musicVolume = 0.65F}, {"musicVolume"}).value_or("")).json ==
          R"({"musicVolume": 0.65})");
  }

  TEST_CASE_FIXTURE(GermanLocale, "locale: a bank reads the same") {
    const ParsedBank parsed =
        parseBank(R"({"version": 1, "musicLevel": 0.65, "rules": [{"when": {"hp": {"max": 2.5e-1}}}],
      "tracks": {"a": {"file": "a", "loop": {"start": "32.15s"}}}})",
                  "");
    REQUIRE(parsed.problems.empty());
    CHECK(parsed.bank->musicLevel == 0.65F);
    CHECK(parsed.bank->tracks.at("a").loop->start == FilePoint{32.15, FilePoint::Unit::seconds});
    CHECK(describe(parsed.bank->gameMusic().rules[0].when) == "hp=..0.25");
  }

  TEST_CASE_FIXTURE(GermanLocale, "locale: a script reads the same") {
    const ParsedScript parsed = parseScript("2.5 set health=0.65\n2.5 preview musicVolume=0.65", "");
    REQUIRE(parsed.script);
    CHECK(parsed.script->steps[0].seconds == 2.5);
    Stage stage{openOffline({})};
    for (const Step& step : parsed.script->steps) CHECK(!perform(*parsed.script, step, stage));
    CHECK(stage.audio.inspect().facts.at("health") == FactValue(0.65));
    CHECK(stage.audio.settings().musicVolume == 0.65F);
  }

  // The file is 2 s of silence at 8 kHz, tagged LOOPSTART=0.65 and LOOPEND=0:01.25.
  TEST_CASE_FIXTURE(GermanLocale, "locale: loop tags read the same") {
    const Result<Bytes> file = readFile("tests/tool/loop_in_seconds.ogg", kMaxFileBytes);
    REQUIRE(file);
    const Result<AudioFileInfo> info = probeAudio(*file);
    REQUIRE(info);
    CHECK(info->loop == FrameRange{5200, 10000});
  }
}

}  // namespace
}  // namespace segue::tool
