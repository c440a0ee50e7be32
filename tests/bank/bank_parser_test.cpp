#include <doctest/doctest.h>

#include "bank/bank_text.hpp"

namespace segue::test {
namespace {

using Names = std::vector<std::string>;

TEST_CASE("bank: only the version is required") {
  const ParsedBank parsed = parseBank(R"({"$schema": "bank.schema.json", "version": 1})", "audio.json");
  CHECK(parsed.problems.empty());
  CHECK(parsed.bank.has_value());
}

TEST_CASE("bank: tracks") {
  const Bank bank = cleanBank(R"("musicLevel": 0.25, "tracks": {
    "fog": "music/fog.ogg",
    "clash": {"file": "clash.ogg", "gainDb": -2, "loop": {"start": 82286, "end": "32.15s"},
              "bpm": 137.5, "beatsPerBar": 3, "firstBeat": "0.5s",
              "layers": [{"file": "drums.ogg", "when": {"danger": true}, "fadeMs": 50}]},
    "stems": {"layers": [{"file": "a.ogg"}, {"file": "b.ogg"}], "loop": {"start": 5}}})");
  CHECK(bank.musicLevel == 0.25F);
  CHECK(bank.tracks.at("fog") ==
        TrackDefinition{{{"assets/music/fog.ogg", {}, kDefaultFadeMs}}, 0, std::nullopt, 0, 4, {}});
  CHECK(bank.tracks.at("clash") ==
        TrackDefinition{{{"assets/clash.ogg", {}, kDefaultFadeMs}, {"assets/drums.ogg", {{"danger", {true}, {}}}, 50}},
                        -2,
                        LoopDefinition{{82286}, FilePoint{32.15, FilePoint::Unit::seconds}},
                        137.5,
                        3,
                        FilePoint{0.5, FilePoint::Unit::seconds}});
  CHECK(bank.tracks.at("stems").stems.size() == 2);
  CHECK(bank.tracks.at("stems").loop == LoopDefinition{{5}, std::nullopt});
}

TEST_CASE("bank: playlists") {
  const Bank bank = cleanBank(R"("playlists": {"short": ["a", "b"], "none": [],
    "long": {"tracks": ["c"], "order": "sequence", "advance": true, "remember": true}})");
  const PlaylistDefinition& plain = bank.playlists.at("short");
  CHECK(std::ranges::equal(plain.members, Names{"a", "b"}, {}, &PlaylistMember::play));
  CHECK((plain.order == PlaylistOrder::shuffle && !plain.advance && !plain.remember));
  const PlaylistDefinition& full = bank.playlists.at("long");
  CHECK((full.order == PlaylistOrder::sequence && full.advance && full.remember));
  CHECK(bank.playlists.at("none").members.empty());
}

TEST_CASE("bank: sounds and buses") {
  const Bank bank = cleanBank(R"("buses": ["voice"], "sounds": {"click": "click.ogg",
    "low": {"file": "a.ogg", "pitch": 0.5, "duckDb": 6},
    "full": {"files": ["a.ogg", "b.ogg"], "volume": 0.8, "pitch": [0.9, 1.1], "cooldownMs": 100, "maxVoices": 4,
             "duckDb": -9, "loop": true, "pausesWithGame": true, "bus": "voice"}})");
  CHECK(bank.buses == Names{"voice"});
  const SoundDefinition& click = bank.sounds.at("click");
  CHECK(click.files == Names{"assets/click.ogg"});
  CHECK((click.volume == 1 && click.minPitch == 1 && click.maxPitch == 1 && click.cooldownMs == 0));
  CHECK((click.maxVoices == 8 && !click.loop && !click.pausesWithGame && click.bus.empty()));
  const SoundDefinition& low = bank.sounds.at("low");
  CHECK((low.minPitch == 0.5F && low.maxPitch == 0.5F && low.duckDb.at("music") == 6));
  const SoundDefinition& full = bank.sounds.at("full");
  CHECK(full.files == Names{"assets/a.ogg", "assets/b.ogg"});
  CHECK((full.volume == 0.8F && full.minPitch == 0.9F && full.maxPitch == 1.1F && full.cooldownMs == 100));
  CHECK(
      (full.maxVoices == 4 && full.duckDb.at("music") == 9 && full.loop && full.pausesWithGame && full.bus == "voice"));
}

TEST_CASE("bank: rules, transitions, pause and buttons") {
  const Bank bank = cleanBank(R"(
    "rules": [{"when": {"screen": "a"}, "play": "x", "minPlayMs": 4000}, {"stop": true, "sound": "s"}],
    "transitions": [{"from": ["x", null], "to": "y", "at": "bar", "fadeMs": 1, "fadeOutMs": 2, "fadeInMs": 3,
                     "delayMs": 4, "via": "bridge"}, {"to": null}],
    "pause": {"play": "p"}, "buttons": {"sound": "click", "screens": ["menu"]})");
  CHECK((bank.gameMusic().rules[0].play == "x" && bank.gameMusic().rules[0].minPlayMs == 4000 &&
         !bank.gameMusic().rules[0].stop));
  CHECK((bank.gameMusic().rules[1].when.empty() && bank.gameMusic().rules[1].stop &&
         bank.gameMusic().rules[1].sound == "s"));
  CHECK(bank.gameMusic().transitions[0].from == Names{"x", ""});
  CHECK(bank.gameMusic().transitions[0].to == Names{"y"});
  const Transition& full = bank.gameMusic().transitions[0].transition;
  CHECK((full.at == At::bar && full.fadeMs == 1.0F && full.fadeOutMs == 2.0F && full.fadeInMs == 3.0F));
  CHECK((full.delayMs == 4.0F && full.via == "bridge"));
  CHECK(!bank.gameMusic().transitions[1].from);
  CHECK(bank.gameMusic().transitions[1].to == Names{""});
  CHECK(!bank.gameMusic().transitions[1].transition.fadeMs);
  CHECK(bank.pauseMusic() == "p");
  CHECK(bank.buttons.value_or(ButtonsDefinition{}).screens == Names{"menu"});
}

TEST_CASE("bank: files are relative to the bank, as plain text") {
  const auto pathOf = [](const std::string& bankPath, const std::string& file) {
    const ParsedBank parsed = parseBank(R"({"version": 1, "sounds": {"s": ")" + file + "\"}}", bankPath);
    return parsed.bank.value_or(Bank{}).sounds.at("s").files.at(0);
  };
  CHECK(pathOf("audio.json", "a.ogg") == "a.ogg");
  CHECK(pathOf("", "./a.ogg") == "a.ogg");
  CHECK(pathOf("données/audio.json", "é #1?.ogg") == "données/é #1?.ogg");
  CHECK(pathOf("C:\\game\\audio.json", "music\\\\a.ogg") == "C:\\game\\music/a.ogg");
  CHECK(pathOf("C#/what?/audio.json", "a.ogg") == "C#/what?/a.ogg");
  CHECK(pathOf("assets/audio.json?from=/x", "a.ogg") == "assets/a.ogg");
  CHECK(pathOf("https://example.com/g/bank?v=1/2#x", "a.ogg") == "https://example.com/g/a.ogg");
  CHECK(pathOf("assets/audio.json", "/music/a.ogg") == "/music/a.ogg");
  CHECK(pathOf("assets/audio.json", "https://example.com/a.ogg") == "https://example.com/a.ogg");
  CHECK(pathOf("assets/audio.json", "https://example.com/a.ogg?key=x\\\\y") == "https://example.com/a.ogg?key=x\\y");
  CHECK(pathOf("assets/audio.json", "blob:null/1234") == "blob:null/1234");
}

TEST_CASE("bank: a BOM, CRLF, comments and blank lines change nothing") {
  const ParsedBank parsed = parseBank(
      "\xEF\xBB\xBF// my bank\r\n\r\n{\"version\": 1, /* why */\r\n\t\"tracks\": {\"a\": \"a//b.ogg\"} // "
      "last\r\n}\r\n// end",
      "assets/audio.json");
  CHECK(parsed.problems.empty());
  CHECK(parsed.bank.value_or(Bank{}).tracks == cleanBank(R"("tracks": {"a": "a//b.ogg"})").tracks);
}

}  // namespace
}  // namespace segue::test
