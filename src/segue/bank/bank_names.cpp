#include "segue/bank/bank_names.hpp"

#include <algorithm>
#include <array>

#include "segue/base/suggestions.hpp"
#include "segue/base/text.hpp"

namespace segue {
namespace {

template <typename Definition>
void addNames(const ByName<Definition>& entries, std::vector<std::string_view>& names) {
  for (const auto& entry : entries) {
    if (!entry.first.empty()) names.emplace_back(entry.first);
  }
}

std::vector<std::string_view> namesOf(const Bank& bank, NameKind kind) {
  std::vector<std::string_view> names;
  const bool isMusic = kind == NameKind::music || kind == NameKind::musicOrSound;
  if (isMusic) addNames(bank.playlists, names);
  if (isMusic || kind == NameKind::track) addNames(bank.tracks, names);
  if (kind == NameKind::sound || kind == NameKind::musicOrSound) addNames(bank.sounds, names);
  if (kind == NameKind::group) addNames(bank.groups, names);
  if (kind == NameKind::channel) addNames(bank.channels, names);
  if (kind == NameKind::bus) names.assign(bank.buses.begin(), bank.buses.end());
  return names;
}

std::string nounFor(NameKind kind) {
  constexpr std::array kNouns{"track or playlist",        "track", "sound", "bus", "channel",
                              "track, playlist or sound", "group"};
  return kNouns[static_cast<std::size_t>(kind)];
}

/// Such text looks the same as its usual spelling, but has other bytes: those of U+0300 to U+033F, or a kana's mark.
bool hasSeparateAccent(std::string_view text) {
  const auto has = [&](std::string_view bytes) { return text.find(bytes) != std::string_view::npos; };
  return has("\xCC") || has("\xE3\x82\x99") || has("\xE3\x82\x9A");
}

}  // namespace

std::string placeOfMember(std::string_view parent, std::string_view key) {
  const std::string quoted = inQuotes(key);
  const std::string_view shown = std::string_view(quoted).substr(1, quoted.size() - 2);
  const bool isPlain = !key.empty() && shown == key && key.find_first_of(" .[") == std::string_view::npos;
  return std::string(parent).append(parent.empty() ? "" : ".").append(isPlain ? key : quoted);
}

std::string placeOfItem(std::string_view parent, std::size_t index) {
  return std::string(parent) + '[' + std::to_string(index) + ']';
}

std::string placeInChannel(std::string_view channel, std::string_view key) {
  return placeOfMember(channel.empty() ? "" : placeOfMember("channels", channel), key);
}

void forEachNameUse(const Bank& bank, const NameVisitor& visit) {
  const auto use = [&](NameKind kind, const std::string& name, const std::string& parent, std::string_view key) {
    if (!name.empty()) visit(kind, name, placeOfMember(parent, key));
  };
  for (const auto& [name, playlist] : bank.playlists) {
    for (const PlaylistMember& member : playlist.members) use(NameKind::music, member.play, "playlists", name);
  }
  const auto useAnyBus = [&](const std::string& name, const std::string& parent, std::string_view key) {
    if (name != kMusicBus && name != kEffectsBus) use(NameKind::bus, name, parent, key);
  };
  const auto useNamesOf = [&](const SoundDefinition& sound, const std::string& place) {
    use(NameKind::bus, sound.bus, place, "bus");
    use(NameKind::group, sound.group, place, "group");
    for (const auto& [bus, depth] : sound.duckDb) useAnyBus(bus, place, "duckDb");
  };
  useNamesOf(bank.soundDefaults, "soundDefaults");
  for (const auto& [name, sound] : bank.sounds) useNamesOf(sound, placeOfMember("sounds", name));
  for (std::size_t index = 0; index < bank.mixes.size(); ++index) {
    if (bank.mixes[index].bus != kMasterBus) useAnyBus(bank.mixes[index].bus, placeOfItem("mixes", index), "bus");
  }
  const std::vector<std::string> noNames;
  for (const auto& [channelName, channel] : bank.channels) {
    useAnyBus(channel.bus.value_or(""), placeOfMember("channels", channelName), "bus");
    for (std::size_t index = 0; index < channel.rules.size(); ++index) {
      const std::string place = placeOfItem(placeInChannel(channelName, "rules"), index);
      use(NameKind::music, channel.rules[index].play, place, "play");
      use(NameKind::sound, channel.rules[index].sound, place, "sound");
    }
    for (std::size_t index = 0; index < channel.transitions.size(); ++index) {
      const std::string place = placeOfItem(placeInChannel(channelName, "transitions"), index);
      const TransitionRule& rule = channel.transitions[index];
      for (const std::string& name : rule.from.value_or(noNames)) use(NameKind::music, name, place, "from");
      for (const std::string& name : rule.to.value_or(noNames)) use(NameKind::music, name, place, "to");
      use(NameKind::track, rule.transition.via.value_or(""), place, "via");
    }
  }
  use(NameKind::music, bank.pauseMusic(), "pause", "play");
  if (bank.buttons) use(NameKind::sound, bank.buttons->sound, "buttons", "sound");
}

bool defines(const Bank& bank, NameKind kind, std::string_view name) {
  if (kind == NameKind::musicOrSound) return defines(bank, NameKind::music, name) || bank.sounds.contains(name);
  if (kind == NameKind::sound) return bank.sounds.contains(name);
  if (kind == NameKind::group) return bank.groups.contains(name);
  if (kind == NameKind::channel) return bank.channels.contains(name);
  if (kind == NameKind::bus) return std::ranges::count(bank.buses, name) > 0;
  return bank.tracks.contains(name) || (kind == NameKind::music && bank.playlists.contains(name));
}

std::vector<UnknownName> findUnknownNames(const Bank& bank) {
  std::vector<UnknownName> unknown;
  forEachNameUse(bank, [&](NameKind kind, const std::string& name, const std::string& place) {
    if (!defines(bank, kind, name)) unknown.push_back({kind, name, place});
  });
  return unknown;
}

std::string describeUnknownName(const Bank& bank, NameKind kind, std::string_view name) {
  const std::string unknown = "unknown " + nounFor(kind) + " " + inQuotes(name);
  if (kind == NameKind::channel && bank.channels.size() == 1) return unknown + R"(; the bank has no "channels")";
  if (kind == NameKind::group && bank.groups.empty()) return unknown + R"(; give it its "maxVoices" in "groups")";
  if (bank.playlists.contains(name)) return unknown + "; that is the name of a playlist";
  if (bank.tracks.contains(name)) return unknown + "; that is the name of a track";
  if (bank.sounds.contains(name) && kind != NameKind::bus) return unknown + "; that is the name of a sound";
  if (kind == NameKind::bus && bank.buses.empty()) return unknown + R"(; list it in "buses")";
  std::string message = unknown + suggestName(name, namesOf(bank, kind));
  if (!hasSeparateAccent(message)) return message;
  return message + " (an accent here is stored apart from its letter, as macOS does; type the name again)";
}

}  // namespace segue
