#include "segue/bank/bank_names.hpp"

#include <doctest/doctest.h>

#include "bank/bank_text.hpp"

namespace segue::test {
namespace {

TEST_CASE("bank names: every use of an unknown one is found") {
  const Bank bank = cleanBank(R"("tracks": {"t": "t.ogg"}, "playlists": {"p": ["t", "1", "q"], "q": []},
    "sounds": {"s": {"file": "s.ogg", "bus": "2"}},
    "rules": [{"play": "p", "sound": "s"}, {"play": "3", "sound": "4"}],
    "transitions": [{"from": [null, "t", "5"], "to": "6", "via": "7"}],
    "pause": {"play": "8"}, "buttons": {"sound": "9"})");
  std::string found;
  for (const UnknownName& unknown : findUnknownNames(bank)) found += unknown.place + "=" + unknown.name + " ";
  CHECK(found ==
        "playlists.p=1 sounds.s.bus=2 rules[1].play=3 rules[1].sound=4 transitions[0].from=5 "
        "transitions[0].to=6 transitions[0].via=7 pause.play=8 buttons.sound=9 ");
}

TEST_CASE("bank names: an unknown one comes with the nearest of its kind") {
  const Bank bank =
      cleanBank(R"("tracks": {"clink": "t.ogg"}, "playlists": {"map": []}, "sounds": {"click": "s.ogg"})");
  CHECK(describeUnknownName(bank, NameKind::sound, "clik") == R"(unknown sound "clik"; did you mean "click"?)");
  CHECK(describeUnknownName(bank, NameKind::music, "mpa") == R"(unknown track or playlist "mpa"; did you mean "map"?)");
  CHECK(describeUnknownName(bank, NameKind::sound, "explosion") == R"(unknown sound "explosion")");
  CHECK(describeUnknownName(bank, NameKind::track, "map") == R"(unknown track "map"; that is the name of a playlist)");
  CHECK(describeUnknownName(Bank{}, NameKind::sound, "x") == R"(unknown sound "x")");
}

TEST_CASE("bank names: two that only look the same are explained") {
  const Bank bank = cleanBank(R"("sounds": {"cafe\u0301": "s.ogg"})");
  CHECK(describeUnknownName(bank, NameKind::sound, "café").find("an accent here is stored apart") != std::string::npos);
}

}  // namespace
}  // namespace segue::test
