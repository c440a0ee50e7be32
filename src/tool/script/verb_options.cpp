#include "tool/script/verb_options.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "segue/base/text.hpp"

namespace segue::tool {

std::optional<Word> VerbOptions::take(std::string_view key) {
  knownKeys_.push_back(key);
  const auto found = std::ranges::find_if(pairs_, [&](const Word& pair) { return pair.key == key; });
  if (found == pairs_.end()) return std::nullopt;
  Word word = std::move(*found);
  pairs_.erase(found);
  return word;
}

float VerbOptions::toFloat(const Word& word) {
  constexpr double kLargest = std::numeric_limits<float>::max();
  return static_cast<float>(std::clamp(line_.toNumber(word), -kLargest, kLargest));
}

std::optional<float> VerbOptions::number(std::string_view key) {
  const auto word = take(key);
  return word ? std::optional(toFloat(*word)) : std::nullopt;
}

std::optional<bool> VerbOptions::truth(std::string_view key) {
  const auto word = take(key);
  return word ? std::optional(line_.toTruth(*word)) : std::nullopt;
}

std::optional<std::string> VerbOptions::text(std::string_view key) {
  const auto word = take(key);
  return word ? std::optional(word->value) : std::nullopt;
}

std::optional<At> VerbOptions::at(std::string_view key) {
  const auto place = text(key);
  if (place == "now") return At::now;
  if (place == "beat") return At::beat;
  if (place == "bar") return At::bar;
  if (place == "end") return At::end;
  if (place) line_.fail(std::string(key) + ": must be now, beat, bar or end, not " + inQuotes(*place));
  return std::nullopt;
}

std::map<std::string, float> VerbOptions::otherNumbersEndingIn(std::string_view suffix) {
  const auto hasSuffix = [&](const Word& pair) { return pair.key->ends_with(suffix); };
  std::map<std::string, float> numbers;
  for (const Word& pair : pairs_) {
    if (hasSuffix(pair)) numbers[pair.key->substr(0, pair.key->size() - suffix.size())] = toFloat(pair);
  }
  std::erase_if(pairs_, hasSuffix);
  return numbers;
}

std::vector<std::string> VerbOptions::keysLeft() const {
  std::vector<std::string> keys;
  keys.reserve(pairs_.size());
  for (const Word& pair : pairs_) keys.push_back(pair.key.value_or(""));
  return keys;
}

void VerbOptions::refuseOthers() {
  if (pairs_.empty()) return;
  const std::string& key = *pairs_.front().key;
  line_.fail("unknown key " + inQuotes(key) + suggestNearest(key, knownKeys_));
}

}  // namespace segue::tool
