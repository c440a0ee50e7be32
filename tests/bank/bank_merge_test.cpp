#include "segue/bank/bank_merge.hpp"

#include <doctest/doctest.h>

#include "bank/bank_text.hpp"

namespace segue::test {
namespace {

TEST_CASE("bank merge: names are replaced across tracks and playlists, and what is left out stays") {
  Bank bank = cleanBank(R"("musicLevel": 1, "tracks": {"a": "a.ogg", "kept": "k.ogg"}, "playlists": {"b": []},
    "sounds": {"s": "old.ogg"}, "pause": {"play": "a"})");
  const Bank fragment = cleanBank(R"("tracks": {"b": "b.ogg"}, "playlists": {"a": ["b"]}, "sounds": {"s": "new.ogg"})");
  CHECK(mergeInto(bank, fragment).empty());
  CHECK((bank.tracks.size() == 2 && bank.tracks.contains("b") && bank.tracks.contains("kept")));
  CHECK((bank.playlists.size() == 1 && bank.playlists.contains("a")));
  CHECK(bank.sounds.at("s").files[0] == "assets/new.ogg");
  CHECK((bank.musicLevel == 1.0F && bank.pauseMusic == "a"));
}

TEST_CASE("bank merge: rules and transitions go in front, and defining them twice adds nothing") {
  Bank bank = cleanBank(R"("rules": [{"when": {"z": 0}, "play": "kept"}, {"when": {"a": 1, "b": 2}, "play": "old"}],
    "transitions": [{"fadeMs": 1}, {"from": ["a", "b"], "fadeMs": 2}])");
  const Bank fragment = cleanBank(R"("rules": [{"when": {"b": 2, "a": 1}, "play": "new"}],
    "transitions": [{"from": ["b", "a"], "fadeMs": 3}])");
  mergeInto(bank, fragment);
  mergeInto(bank, fragment);
  REQUIRE((bank.rules.size() == 2 && bank.transitions.size() == 2));
  CHECK((bank.rules[0].play == "new" && bank.rules[1].play == "kept"));
  CHECK((bank.transitions[0].transition.fadeMs == 3.0F && bank.transitions[1].transition.fadeMs == 1.0F));
}

TEST_CASE("bank merge: buses go behind, as far as they fit") {
  Bank bank = cleanBank(R"("buses": ["1", "2", "3", "4", "5", "6", "7"])");
  CHECK(messagesOf(mergeInto(bank, cleanBank(R"("buses": ["2", "8", "9"])"))) ==
        R"(define: the bus "9" is past the limit of 8 buses)");
  CHECK((bank.buses.size() == 8 && bank.buses.back() == "8"));
}

}  // namespace
}  // namespace segue::test
