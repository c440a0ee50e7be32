#include "segue/bank/bank_parser.hpp"

#include <cstdint>
#include <utility>

#include "segue/bank/bank_paths.hpp"
#include "segue/bank/entry_readers.hpp"
#include "segue/bank/field.hpp"
#include "segue/bank/rule_readers.hpp"
#include "segue/base/limits.hpp"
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
                        "transitions", "channels", "pause", "buttons", "$schema"})) {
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
  bank.pauseMusic = readPauseMusic(root["pause"]);
  bank.buttons = readButtons(root["buttons"]);
  return bank;
}

ParsedBank parse(Document document, Version need) {
  const Result<Json> json = parseJson(document.text, document.name);
  if (!json) return {std::nullopt, {document.problemWith(json.failure().cause)}};
  std::optional<Bank> bank = readBank(Field(document, &*json, ""), need);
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
