#include "segue/bank/merged_bank.hpp"

#include <algorithm>
#include <utility>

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

bool replaces(const MixRule& added, const MixRule& old) {
  const auto isGiven = [](const std::optional<Curve>& value) { return value.has_value(); };
  return added.bus == old.bus && sameInAnyOrder(added.when, old.when) &&
         std::ranges::equal(added.values, old.values, {}, isGiven, isGiven);
}

template <typename Value>
void mixIn(std::size_t& hash, const Value& value) {
  hash = (hash ^ std::hash<Value>()(value)) * 31;
}

// The parts' hashes are added up, so that their order does not count.
std::size_t hashOf(const Condition& when) {
  std::size_t sum = 0;
  for (const FactTest& test : when) {
    std::size_t hash = std::hash<std::string>()(test.fact);
    for (const FactValue& value : test.values) mixIn(hash, value.variant());
    for (const NumberRange& range : test.ranges) {
      mixIn(hash, range.min);
      mixIn(hash, range.max);
    }
    sum += hash;
  }
  return sum;
}

std::size_t hashOf(const Rule& rule) { return hashOf(rule.when); }

std::size_t hashOf(const MixRule& mix) { return hashOf(mix.when) + std::hash<std::string>()(mix.bus); }

std::size_t hashOf(const TransitionRule& rule) {
  std::size_t sum = 1;
  for (const NameFilter& filter : {rule.from, rule.to}) {
    sum *= 31;
    for (const std::string& name : filter.value_or(std::vector<std::string>())) sum += std::hash<std::string>()(name);
  }
  return sum;
}

Problem pastLimit(const std::string& noun, const std::string& name, std::size_t limit, const std::string& plural) {
  return {
      Severity::error,
      "define: the " + noun + " " + inQuotes(name) + " is past the limit of " + std::to_string(limit) + " " + plural,
      ProblemCode::badBank, name};
}

}  // namespace

MergedBank::MergedBank(Bank bank) : bank_(std::move(bank)) {
  for (const MixRule& mix : bank_.mixes) hashes_.insert(hashOf(mix));
  for (const auto& [name, channel] : bank_.channels) {
    for (const Rule& rule : channel.rules) hashes_.insert(hashOf(rule));
    for (const TransitionRule& rule : channel.transitions) hashes_.insert(hashOf(rule));
  }
}

template <typename Item>
void MergedBank::putInFront(const std::deque<Item>& added, std::deque<Item>& items) {
  for (const Item& item : added) {
    if (!hashes_.insert(hashOf(item)).second)
      std::erase_if(items, [&](const Item& old) { return replaces(item, old); });
  }
  items.insert(items.begin(), added.begin(), added.end());
}

std::vector<Problem> MergedBank::merge(const Bank& fragment) {
  if (fragment.musicLevel) bank_.musicLevel = fragment.musicLevel;
  if (fragment.reverbSeconds) bank_.reverbSeconds = fragment.reverbSeconds;
  if (fragment.pause) bank_.pause = fragment.pause;
  if (fragment.buttons) bank_.buttons = fragment.buttons;
  for (const auto& [name, track] : fragment.tracks) {
    bank_.playlists.erase(name);
    bank_.tracks[name] = track;
  }
  for (const auto& [name, playlist] : fragment.playlists) {
    bank_.tracks.erase(name);
    bank_.playlists[name] = playlist;
  }
  for (const auto& [name, sound] : fragment.sounds) inheritDefaults(bank_.sounds[name] = sound, bank_.soundDefaults);
  for (const auto& [name, group] : fragment.groups) bank_.groups[name] = group;
  putInFront(fragment.mixes, bank_.mixes);

  std::vector<Problem> problems;
  for (const std::string& bus : fragment.buses) {
    if (std::ranges::find(bank_.buses, bus) != bank_.buses.end()) continue;
    if (bank_.buses.size() < kMaxExtraBuses) {
      bank_.buses.push_back(bus);
    } else {
      problems.push_back(pastLimit("bus", bus, kMaxExtraBuses, "buses"));
    }
  }
  for (const auto& [name, added] : fragment.channels) {
    if (!bank_.channels.contains(name) && bank_.channels.size() > kMaxExtraChannels) {
      problems.push_back(pastLimit("channel", name, kMaxExtraChannels, "channels"));
      continue;
    }
    ChannelDefinition& channel = bank_.channels[name];
    if (added.bus) channel.bus = added.bus;
    if (added.pausesWithGame) channel.pausesWithGame = added.pausesWithGame;
    putInFront(added.rules, channel.rules);
    putInFront(added.transitions, channel.transitions);
  }
  return problems;
}

}  // namespace segue
