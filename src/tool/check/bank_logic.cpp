#include "tool/check/bank_logic.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "segue/bank/bank_names.hpp"
#include "segue/bank/condition.hpp"
#include "segue/bank/shadowing.hpp"
#include "segue/base/text.hpp"

namespace segue::tool {
namespace {

constexpr std::size_t kMaxListedNames = 100;

bool lists(const std::vector<std::string>& names, const std::string& name) {
  return std::ranges::find(names, name) != names.end();
}

bool covers(const NameFilter& wide, const NameFilter& narrow) {
  if (!wide || !narrow) return !wide;
  return !narrow->empty() && std::ranges::all_of(*narrow, [&](const std::string& name) { return lists(*wide, name); });
}

/// What a rule, the pause, a bridge or a playlist can start. A transition's `from` and `to` start nothing.
std::set<std::string> musicInUse(const Bank& bank) {
  std::set<std::string> used{bank.pauseMusic()};
  for (const auto& [name, channel] : bank.channels) {
    for (const Rule& rule : channel.rules) used.insert(rule.play);
    for (const TransitionRule& rule : channel.transitions) used.insert(rule.transition.via.value_or(""));
  }
  for (const auto& [name, playlist] : bank.playlists) {
    for (const PlaylistMember& member : playlist.members) used.insert(member.play);
  }
  return used;
}

class LogicCheck {
 public:
  LogicCheck(const Bank& bank, const std::string& bankPath) : bank_(bank), bankPath_(bankPath) {}

  std::vector<Problem> run() {
    checkNames();
    for (const auto& [name, channel] : bank_.channels) {
      checkRules(channel.rules, placeInChannel(name, "rules"));
      checkTransitions(channel.transitions, placeInChannel(name, "transitions"));
    }
    checkUse();
    return std::move(problems_);
  }

 private:
  void add(Severity severity, const std::string& place, const std::string& cause) {
    problems_.push_back({severity, bankPath_ + ": " + place + ": " + cause});
  }

  void checkNames() {
    std::size_t count = 0;
    for (const UnknownName& unknown : findUnknownNames(bank_)) {
      if (++count > kMaxListedNames) return add(Severity::error, unknown.place, "more unknown names are not listed");
      add(Severity::error, unknown.place, describeUnknownName(bank_, unknown.kind, unknown.name));
    }
  }

  void checkRules(const std::deque<Rule>& rules, const std::string& place) {
    const auto describeRule = [&](std::size_t index) {
      return placeOfItem(place, index) + " (" + describe(rules[index].when) + ')';
    };
    for (std::size_t index = 0; index < rules.size(); ++index) {
      std::string winners;
      for (const std::size_t winner : findShadowingRules(rules, index)) {
        winners += (winners.empty() ? "" : " and ") + describeRule(winner);
      }
      if (winners.empty()) continue;
      add(Severity::error, describeRule(index), "never wins: it is shadowed by " + winners + "; move it up");
    }
  }

  void checkTransitions(const std::deque<TransitionRule>& all, const std::string& place) {
    for (auto rule = all.begin(); rule != all.end(); ++rule) {
      const auto winner = std::find_if(all.begin(), rule, [&](const TransitionRule& earlier) {
        return covers(earlier.from, rule->from) && covers(earlier.to, rule->to);
      });
      if (winner == rule) continue;
      add(Severity::warning, placeOfItem(place, rule - all.begin()),
          "never applies: it is shadowed by " + placeOfItem(place, winner - all.begin()) + "; move it up");
    }
  }

  void checkUse() {
    const std::set<std::string> used = musicInUse(bank_);
    const auto checkMusic = [&](std::string_view section, const std::string& name) {
      // A bank with no rules is one whose game calls playMusic for everything.
      if (used.contains(name) || countRules(bank_) == 0) return;
      add(Severity::warning, placeOfMember(section, name), "unused, unless the game calls playMusic for it");
    };
    for (const auto& track : bank_.tracks) checkMusic("tracks", track.first);
    for (const auto& [name, playlist] : bank_.playlists) {
      checkMusic("playlists", name);
      if (playlist.members.empty()) add(Severity::warning, placeOfMember("playlists", name), "it has no tracks");
    }
    for (const std::string& bus : bank_.buses) {
      if (std::ranges::any_of(bank_.sounds, [&](const auto& sound) { return sound.second.bus == bus; })) continue;
      if (std::ranges::any_of(bank_.channels, [&](const auto& channel) { return channel.second.bus == bus; })) continue;
      add(Severity::warning, "buses", inQuotes(bus) + " is unused: no sound or channel names it");
    }
  }

  const Bank& bank_;
  const std::string& bankPath_;
  std::vector<Problem> problems_;
};

}  // namespace

std::vector<Problem> checkLogic(const Bank& bank, const std::string& bankPath) {
  return LogicCheck(bank, bankPath).run();
}

std::size_t countRules(const Bank& bank) {
  std::size_t count = 0;
  for (const auto& [name, channel] : bank.channels) count += channel.rules.size();
  return count;
}

std::vector<std::string> soundsLeftToCode(const Bank& bank) {
  std::set<std::string> used;
  forEachNameUse(bank, [&](NameKind kind, const std::string& name, const std::string& /*place*/) {
    if (kind == NameKind::sound) used.insert(name);
  });
  std::vector<std::string> names;
  for (const auto& sound : bank.sounds) {
    if (!used.contains(sound.first)) names.push_back(sound.first);
  }
  return names;
}

bool mayLoop(const Bank& bank, const std::string& track) {
  if (bank.pauseMusic() == track) return true;
  bool playsOnce = false;
  for (const auto& [name, channel] : bank.channels) {
    if (std::ranges::count(channel.rules, track, &Rule::play) > 0) return true;
    for (const TransitionRule& rule : channel.transitions) playsOnce = playsOnce || rule.transition.via == track;
  }
  for (const auto& [name, playlist] : bank.playlists) {
    if (std::ranges::count(playlist.members, track, &PlaylistMember::play) == 0) continue;
    if (!playlist.advance) return true;
    playsOnce = true;
  }
  return !playsOnce;
}

}  // namespace segue::tool
