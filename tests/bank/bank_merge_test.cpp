#include "segue/bank/merged_bank.hpp"

#include <doctest/doctest.h>

#include "bank/bank_text.hpp"

namespace segue::test {
namespace {

TEST_CASE("bank merge: names are replaced across tracks and playlists, and what is left out stays") {
  MergedBank merged(cleanBank(R"("musicLevel": 1, "tracks": {"a": "a.ogg", "kept": "k.ogg"}, "playlists": {"b": []},
    "sounds": {"s": "old.ogg"}, "pause": {"play": "a"})"));
  const Bank& bank = merged.bank();
  const Bank fragment = cleanBank(R"("tracks": {"b": "b.ogg"}, "playlists": {"a": ["b"]}, "sounds": {"s": "new.ogg"})");
  CHECK(merged.merge(fragment).empty());
  CHECK((bank.tracks.size() == 2 && bank.tracks.contains("b") && bank.tracks.contains("kept")));
  CHECK((bank.playlists.size() == 1 && bank.playlists.contains("a")));
  CHECK(bank.sounds.at("s").files[0] == "assets/new.ogg");
  CHECK((bank.musicLevel == 1.0F && bank.pauseMusic() == "a"));
}

TEST_CASE("bank merge: rules and transitions go in front, and defining them twice adds nothing") {
  MergedBank merged(
      cleanBank(R"("rules": [{"when": {"z": 0}, "play": "kept"}, {"when": {"a": 1, "b": 2}, "play": "old"}],
    "transitions": [{"fadeMs": 1}, {"from": ["a", "b"], "fadeMs": 2}])"));
  const Bank& bank = merged.bank();
  const Bank fragment = cleanBank(R"("rules": [{"when": {"b": 2, "a": 1}, "play": "new"}],
    "transitions": [{"from": ["b", "a"], "fadeMs": 3}])");
  merged.merge(fragment);
  merged.merge(fragment);
  REQUIRE((bank.gameMusic().rules.size() == 2 && bank.gameMusic().transitions.size() == 2));
  CHECK((bank.gameMusic().rules[0].play == "new" && bank.gameMusic().rules[1].play == "kept"));
  CHECK((bank.gameMusic().transitions[0].transition.fadeMs == 3.0F &&
         bank.gameMusic().transitions[1].transition.fadeMs == 1.0F));
}

TEST_CASE("bank merge: buses go behind, as far as they fit") {
  MergedBank merged(cleanBank(R"("buses": ["1", "2", "3", "4", "5", "6", "7"])"));
  const Bank& bank = merged.bank();
  CHECK(messagesOf(merged.merge(cleanBank(R"("buses": ["2", "8", "9"])"))) ==
        R"(define: the bus "9" is past the limit of 8 buses)");
  CHECK((bank.buses.size() == 8 && bank.buses.back() == "8"));
}

}  // namespace
}  // namespace segue::test
