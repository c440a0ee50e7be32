#include "tool/check/bank_logic.hpp"

#include <algorithm>
#include <set>

#include "segue/bank/bank_names.hpp"
#include "segue/bank/condition.hpp"
#include "segue/bank/shadowing.hpp"
#include "tool/check/music_use.hpp"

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

class LogicCheck {
 public:
  LogicCheck(const Bank& bank, Findings& findings) : bank_(bank), findings_(findings) {}

  void run() {
    checkNames();
    for (const auto& [name, channel] : bank_.channels) {
      checkRules(channel.rules, placeInChannel(name, "rules"));
      checkTransitions(channel.transitions, placeInChannel(name, "transitions"));
    }
    checkUse();
  }

 private:
  void checkNames() {
    std::size_t count = 0;
    for (const UnknownName& unknown : findUnknownNames(bank_)) {
      if (++count > kMaxListedNames) {
        return findings_.add(Severity::error, unknown.place, "more unknown names are not listed");
      }
      findings_.add(Severity::error, unknown.place, describeUnknownName(bank_, unknown.kind, unknown.name));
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
      findings_.add(Severity::error, describeRule(index), "never wins: it is shadowed by " + winners + "; move it up");
    }
  }

  void checkTransitions(const std::deque<TransitionRule>& all, const std::string& place) {
    for (auto rule = all.begin(); rule != all.end(); ++rule) {
      const auto winner = std::find_if(all.begin(), rule, [&](const TransitionRule& earlier) {
        return covers(earlier.from, rule->from) && covers(earlier.to, rule->to);
      });
      if (winner == rule) continue;
      findings_.warn(placeOfItem(place, rule - all.begin()),
                     "never applies: it is shadowed by " + placeOfItem(place, winner - all.begin()) + "; move it up");
    }
  }

  void checkUse() {
    // A bank with no rules is one whose game calls playMusic for everything.
    if (countRules(bank_) == 0) return;
    for (const std::string& name : musicLeftToCode(bank_)) {
      findings_.warn(placeOfMember(bank_.tracks.contains(name) ? "tracks" : "playlists", name),
                     "unused, unless the game calls playMusic for it");
    }
  }

  const Bank& bank_;
  Findings& findings_;
};

}  // namespace

void checkLogic(const Bank& bank, Findings& findings) { LogicCheck(bank, findings).run(); }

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

}  // namespace segue::tool
