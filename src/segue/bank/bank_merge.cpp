#include "segue/bank/bank_merge.hpp"

#include <algorithm>

#include "segue/base/limits.hpp"
#include "segue/base/text.hpp"

namespace segue {
namespace {

template <typename Item>
bool sameInAnyOrder(const std::vector<Item>& first, const std::vector<Item>& second) {
  return std::is_permutation(first.begin(), first.end(), second.begin(), second.end());
}

bool sameFilter(const NameFilter& first, const NameFilter& second) {
  return first && second ? sameInAnyOrder(*first, *second) : first == second;
}

bool replaces(const Rule& added, const Rule& old) { return sameInAnyOrder(added.when, old.when); }

bool replaces(const TransitionRule& added, const TransitionRule& old) {
  return sameFilter(added.from, old.from) && sameFilter(added.to, old.to);
}

template <typename Item>
void putInFront(const std::vector<Item>& added, std::vector<Item>& items) {
  std::erase_if(items, [&](const Item& old) {
    return std::ranges::any_of(added, [&](const Item& item) { return replaces(item, old); });
  });
  items.insert(items.begin(), added.begin(), added.end());
}

}  // namespace

std::vector<Problem> mergeInto(Bank& bank, const Bank& fragment) {
  if (fragment.musicLevel) bank.musicLevel = fragment.musicLevel;
  if (fragment.pauseMusic) bank.pauseMusic = fragment.pauseMusic;
  if (fragment.buttons) bank.buttons = fragment.buttons;
  for (const auto& [name, track] : fragment.tracks) {
    bank.playlists.erase(name);
    bank.tracks[name] = track;
  }
  for (const auto& [name, playlist] : fragment.playlists) {
    bank.tracks.erase(name);
    bank.playlists[name] = playlist;
  }
  for (const auto& [name, sound] : fragment.sounds) bank.sounds[name] = sound;
  putInFront(fragment.rules, bank.rules);
  putInFront(fragment.transitions, bank.transitions);

  std::vector<Problem> problems;
  for (const std::string& bus : fragment.buses) {
    if (std::ranges::find(bank.buses, bus) != bank.buses.end()) continue;
    if (bank.buses.size() < kMaxExtraBuses) {
      bank.buses.push_back(bus);
    } else {
      problems.push_back({Severity::error, "define: the bus " + inQuotes(bus) + " is past the limit of " +
                                               std::to_string(kMaxExtraBuses) + " buses"});
    }
  }
  return problems;
}

}  // namespace segue
