#include "tool/check/fact_names.hpp"

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "segue/bank/bank_names.hpp"
#include "segue/base/text.hpp"

namespace segue::tool {
namespace {

/// Shorter names, such as `hp` and `mp`, are often one letter apart by design.
constexpr std::size_t kFewestLetters = 4;

/// Each letter is its UTF-8 bytes in one number.
std::u32string lettersOf(std::string_view text) {
  std::u32string letters;
  for (const char each : text) {
    const auto byte = static_cast<unsigned char>(each);
    if ((byte & 0xC0) != 0x80 || letters.empty()) letters += U'\0';
    letters.back() = letters.back() << 8 | byte;
  }
  return letters;
}

bool isCapital(char32_t letter) { return letter >= 'A' && letter <= 'Z'; }
bool isDigit(char32_t letter) { return letter >= '0' && letter <= '9'; }
bool isSeparator(char32_t letter) { return std::u32string_view(U"_-. ").find(letter) != std::u32string_view::npos; }

/// Whether the letter tells names of one family apart, as in `boss2`, `playerX` or `team_a`.
bool isLabel(std::u32string_view name, std::size_t index) {
  const bool isLast = index > 0 && index + 1 == name.size();
  return isDigit(name[index]) ||
         (isLast && (isSeparator(name[index - 1]) || (isCapital(name[index]) && !isCapital(name[index - 1]))));
}

/// A slip adds, drops or changes one letter, or swaps two neighbours. The two names differ.
bool isOneSlip(std::u32string_view shorter, std::u32string_view longer) {
  if (shorter.size() > longer.size()) std::swap(shorter, longer);
  if (longer.size() < kFewestLetters || longer.size() > shorter.size() + 1) return false;
  const auto at = static_cast<std::size_t>(std::ranges::mismatch(shorter, longer).in1 - shorter.begin());
  if (longer.size() > shorter.size()) return shorter.substr(at) == longer.substr(at + 1) && !isLabel(longer, at);
  if (isLabel(shorter, at) && isLabel(longer, at)) return false;
  if (shorter.substr(at + 1) == longer.substr(at + 1)) {
    // Another first letter makes another word, as with `night` and `fight`, unless it differs only in case.
    return at > 0 || (shorter[0] ^ longer[0]) == ('a' ^ 'A');
  }
  return shorter[at] == longer[at + 1] && shorter[at + 1] == longer[at] &&
         shorter.substr(at + 2) == longer.substr(at + 2);
}

struct FactUse {
  std::string name;
  std::u32string letters;
  std::string firstPlace;
  std::size_t count = 0;
};

/// A bank's facts, in the order of their first use.
class FactUses {
 public:
  explicit FactUses(const Bank& bank) {
    for (const auto& [name, channel] : bank.channels) {
      for (std::size_t index = 0; index < channel.rules.size(); ++index) {
        add(channel.rules[index].when, placeOfItem(placeInChannel(name, "rules"), index));
      }
    }
    for (const auto& [name, track] : bank.tracks) {
      const std::string place = placeOfMember(placeOfMember("tracks", name), "layers");
      for (const StemDefinition& stem : track.stems) {
        add(stem.when, place);
        add(stem.volume.fact, place);
      }
    }
    for (std::size_t index = 0; index < bank.mixes.size(); ++index) add(bank.mixes[index], placeOfItem("mixes", index));
    if (bank.pause) add(bank.pause->mix, "pause");
  }

  /// Every game has a screen, so that spelling is never the slip.
  std::vector<FactUse> all{{"screen", U"screen", "onScreenChanged", SIZE_MAX / 2}};

 private:
  void add(const std::string& fact, const std::string& place) {
    if (fact.empty()) return;
    const auto [known, isNew] = indexes_.try_emplace(fact, all.size());
    if (isNew) all.push_back({fact, lettersOf(fact), place});
    ++all[known->second].count;
  }

  void add(const Condition& when, const std::string& place) {
    for (const FactTest& test : when) add(test.fact, place);
  }

  void add(const MixRule& mix, const std::string& place) {
    add(mix.when, place);
    for (const std::optional<Curve>& curve : mix.values) {
      if (curve) add(curve->fact, place);
    }
  }

  ByName<std::size_t> indexes_{{"screen", 0}};
};

}  // namespace

void checkFactNames(const Bank& bank, Findings& findings) {
  std::vector<FactUse> facts = FactUses(bank).all;
  // Of two names, the rarer is taken for the slip.
  std::ranges::stable_sort(facts, std::ranges::greater(), &FactUse::count);
  for (auto fact = facts.begin(); fact != facts.end(); ++fact) {
    const auto meant = std::find_if(facts.begin(), fact,
                                    [&](const FactUse& other) { return isOneSlip(other.letters, fact->letters); });
    if (meant == fact) continue;
    findings.warn(fact->firstPlace, "the fact " + inQuotes(fact->name) + " is one letter from " +
                                        inQuotes(meant->name) + " in " + meant->firstPlace +
                                        "; is one of them misspelt?");
  }
}

}  // namespace segue::tool
