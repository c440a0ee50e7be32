#include "tool/check/mix_check.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "segue/bank/bank_names.hpp"
#include "segue/bank/condition.hpp"
#include "segue/bank/shadowing.hpp"
#include "segue/base/text.hpp"

namespace segue::tool {
namespace {

void checkShadowing(const Bank& bank, Findings& findings) {
  /// The entries that set one key of one bus compete as rules do.
  struct Rivals {
    std::deque<Rule> rules;
    std::vector<std::size_t> indexes;
  };
  std::map<std::pair<std::string, std::size_t>, Rivals> rivalsByBusAndKey;
  for (std::size_t index = 0; index < bank.mixes.size(); ++index) {
    const MixRule& mix = bank.mixes[index];
    for (std::size_t key = 0; key < kMixKeys.size(); ++key) {
      if (!mix.values[key]) continue;
      auto& [rules, indexes] = rivalsByBusAndKey[{mix.bus, key}];
      rules.emplace_back().when = mix.when;
      indexes.push_back(index);
      std::string winners;
      for (const std::size_t winner : findShadowingRules(rules, rules.size() - 1)) {
        winners += winners.empty() ? "" : " and ";
        winners += placeOfItem("mixes", indexes[winner]) + " (" + describe(rules[winner].when) + ')';
      }
      if (winners.empty()) continue;
      findings.warn(placeOfMember(placeOfItem("mixes", index), kMixKeys[key].name),
                    "never applies: it is shadowed by " + winners + "; move it up");
    }
  }
}

bool sendsToReverb(const MixRule& mix) {
  const std::optional<Curve>& send = mix.values[indexOf(MixKey::reverb)];
  const auto isHeard = [](const Curve::Point& point) { return point.value > 0; };
  return send && (send->withoutFact > 0 || std::ranges::any_of(send->points, isHeard));
}

void checkReverb(const Bank& bank, Findings& findings) {
  const bool hasReverb =
      std::ranges::any_of(bank.mixes, sendsToReverb) || (bank.pause && sendsToReverb(bank.pause->mix));
  if (!bank.reverbSeconds || hasReverb) return;
  findings.warn("reverbSeconds", R"(it has no effect, since no mix has a "reverb" above 0)");
}

void checkDucks(const Bank& bank, Findings& findings) {
  for (const auto& [name, sound] : bank.sounds) {
    const auto duck = sound.duckDb.find(sound.bus.empty() ? kEffectsBus : std::string_view(sound.bus));
    if (duck == sound.duckDb.end() || duck->second == 0) continue;
    findings.warn(
        placeOfMember(placeOfMember("sounds", name), "duckDb"),
        "the sound ducks itself, since " + inQuotes(duck->first) + R"( is its own bus; give it another "bus")");
  }
}

void checkUse(const Bank& bank, Findings& findings) {
  for (const std::string& bus : bank.buses) {
    const auto namesIt = [&](const auto& entry) { return entry.second.bus == bus; };
    if (std::ranges::any_of(bank.sounds, namesIt) || std::ranges::any_of(bank.channels, namesIt)) continue;
    std::string cause = inQuotes(bus) + " is unused: no sound or channel names it";
    if (const auto mix = std::ranges::find(bank.mixes, bus, &MixRule::bus); mix != bank.mixes.end()) {
      cause += ", so " + placeOfItem("mixes", mix - bank.mixes.begin()) + " has no effect";
    }
    findings.warn("buses", cause);
  }
  for (const auto& group : bank.groups) {
    if (std::ranges::any_of(bank.sounds, [&](const auto& sound) { return sound.second.group == group.first; }))
      continue;
    findings.warn(placeOfMember("groups", group.first), R"(unused: no sound has it as its "group")");
  }
}

}  // namespace

void checkMix(const Bank& bank, Findings& findings) {
  checkShadowing(bank, findings);
  checkReverb(bank, findings);
  checkDucks(bank, findings);
  checkUse(bank, findings);
}

}  // namespace segue::tool
