#include "segue/bank/bank_parser.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <utility>

#include "segue/bank/bank_paths.hpp"
#include "segue/bank/field.hpp"
#include "segue/bank/mix_readers.hpp"
#include "segue/bank/music_readers.hpp"
#include "segue/bank/nesting.hpp"
#include "segue/bank/rule_readers.hpp"
#include "segue/bank/sound_readers.hpp"
#include "segue/base/limits.hpp"
#include "segue/dsp/reverb.hpp"
#include "segue/json/json.hpp"

namespace segue {
namespace {

constexpr double kBankVersion = 1;

enum class Version : std::uint8_t { required, optional };

bool hasKnownVersion(const Field& root, Version need) {
  const Field version = root["version"];
  if (!version.present()) {
    if (need == Version::required) root.report(R"("version" is missing; a bank starts with "version": 1)");
    return need == Version::optional;
  }
  const bool known = version.is(JsonType::number) && version.json().number == kBankVersion;
  if (!known) version.reportExpected("1, the only version that this Segue reads");
  return known;
}

template <typename Definition>
ByName<Definition> readEntries(const Field& section, std::optional<Definition> (*read)(const Field&),
                               std::size_t limit = SIZE_MAX) {
  ByName<Definition> entries;
  for (const Field& entry : section.members()) {
    if (entry.json().key.empty()) {
      entry.report("a name cannot be empty");
    } else if (entries.size() == limit) {
      entry.report("more than the limit of " + std::to_string(limit));
    } else if (auto definition = read(entry)) {
      entries.emplace(entry.json().key, std::move(*definition));
    }
  }
  return entries;
}

void dropPlaylistsNamedLikeTracks(const Field& section, Bank& bank) {
  for (auto playlist = bank.playlists.begin(); playlist != bank.playlists.end();) {
    if (bank.tracks.contains(playlist->first)) {
      section[playlist->first].report("a track has this name too, and the two share one namespace");
      playlist = bank.playlists.erase(playlist);
    } else {
      ++playlist;
    }
  }
}

std::optional<Bank> readBank(const Field& root, Version need) {
  // The keys of another version would only bury the one message that matters.
  if (root.is(JsonType::object) && !hasKnownVersion(root, need)) return std::nullopt;
  if (!root.isObjectOf({"version", "musicLevel", "tracks", "playlists", "sounds", "soundDefaults", "buses", "rules",
                        "transitions", "channels", "pause", "buttons", "groups", "mixes", "reverbSeconds",
                        "$schema"})) {
    return std::nullopt;
  }
  Bank bank;
  bank.musicLevel = root["musicLevel"].amount(0, kMaxGain);
  bank.tracks = readEntries(root["tracks"], readTrack);
  bank.playlists = readEntries(root["playlists"], readPlaylist);
  dropPlaylistsNamedLikeTracks(root["playlists"], bank);
  bank.sounds = readEntries(root["sounds"], readSound);
  bank.soundDefaults = readSoundDefaults(root["soundDefaults"]);
  for (auto& [name, sound] : bank.sounds) inheritDefaults(sound, bank.soundDefaults);
  bank.buses = readBuses(root["buses"]);
  bank.channels[""] = readRulesAndTransitions(root);
  bank.channels.merge(readEntries(root["channels"], readChannel, kMaxExtraChannels));
  bank.groups = readEntries(root["groups"], readGroup);
  for (const Field& mix : root["mixes"].items()) bank.mixes.push_back(readMix(mix));
  bank.reverbSeconds = root["reverbSeconds"].amount(Reverb::kShortestSeconds, Reverb::kLongestSeconds);
  bank.pause = readPause(root["pause"]);
  bank.buttons = readButtons(root["buttons"]);
  return bank;
}

ParsedBank parse(Document document, Version need) {
  const Result<Json> json = parseJson(document.text, document.name);
  if (!json) return {std::nullopt, {document.problemWith(json.failure().cause)}};
  std::optional<Bank> bank = readBank(Field(document, &*json, ""), need);
  if (bank)
    std::ranges::move(findBadNesting(*bank, *bank, std::string(document.name)), std::back_inserter(document.problems));
  return {std::move(bank), std::move(document.problems)};
}

}  // namespace

ParsedBank parseBank(std::string_view json, std::string_view path, std::string_view folder) {
  return parse({.name = path, .text = json, .folder = folder}, Version::required);
}

ParsedBank parseBank(std::string_view json, std::string_view path) { return parseBank(json, path, folderOf(path)); }

ParsedBank parseFragment(std::string_view json, std::string_view folder) {
  return parse({.name = "define", .text = json, .folder = folder}, Version::optional);
}

}  // namespace segue
