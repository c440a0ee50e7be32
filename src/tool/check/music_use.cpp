#include "tool/check/music_use.hpp"

#include <vector>

namespace segue::tool {
namespace {

Names musicOfRulesAndPause(const Bank& bank) {
  Names names{bank.pauseMusic()};
  for (const auto& [name, channel] : bank.channels) {
    for (const Rule& rule : channel.rules) names.insert(rule.play);
  }
  return names;
}

/// Adds the members of each playlist that is reached and that `opens` accepts, and then theirs.
Names withMembers(const Bank& bank, Names reached, const auto& opens) {
  for (std::vector<std::string> open(reached.begin(), reached.end()); !open.empty();) {
    const auto playlist = bank.playlists.find(open.back());
    open.pop_back();
    if (playlist == bank.playlists.end() || !opens(playlist->second)) continue;
    for (const PlaylistMember& member : playlist->second.members) {
      if (reached.insert(member.play).second) open.push_back(member.play);
    }
  }
  return reached;
}

}  // namespace

std::size_t countRules(const Bank& bank) {
  std::size_t count = 0;
  for (const auto& [name, channel] : bank.channels) count += channel.rules.size();
  return count;
}

Names musicLeftToCode(const Bank& bank) {
  Names names;
  for (const auto& [name, track] : bank.tracks) names.insert(name);
  for (const auto& [name, playlist] : bank.playlists) names.insert(name);
  for (const std::string& name : musicOfRulesAndPause(bank)) names.erase(name);
  for (const auto& [name, channel] : bank.channels) {
    for (const TransitionRule& rule : channel.transitions) names.erase(rule.transition.via.value_or(""));
  }
  for (const auto& [name, playlist] : bank.playlists) {
    for (const PlaylistMember& member : playlist.members) names.erase(member.play);
  }
  return names;
}

Names tracksThatMayLoop(const Bank& bank) {
  Names started = musicOfRulesAndPause(bank);
  started.merge(musicLeftToCode(bank));
  Names reached = withMembers(bank, std::move(started), [](const auto& playlist) { return !playlist.advance; });
  std::erase_if(reached, [&](const std::string& name) { return !bank.tracks.contains(name); });
  return reached;
}

std::map<std::string, Names> musicByChannel(const Bank& bank) {
  std::map<std::string, Names> music;
  for (const auto& [name, channel] : bank.channels) {
    Names started;
    for (const Rule& rule : channel.rules) started.insert(rule.play);
    for (const TransitionRule& rule : channel.transitions) started.insert(rule.transition.via.value_or(""));
    music[name] = withMembers(bank, std::move(started), [](const auto&) { return true; });
  }
  return music;
}

}  // namespace segue::tool
