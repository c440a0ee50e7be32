#include "tool/check/finding_place.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

#include "segue/bank/bank_names.hpp"
#include "segue/bank/bank_paths.hpp"
#include "segue/json/source_text.hpp"

namespace segue::tool {
namespace {

/// A value and all that hold it, from the root down.
using Trail = std::vector<const Json*>;

/// Removes a colon and a number from the front of `text`. 0 if they are not there.
std::size_t takeNumber(std::string_view& text) {
  std::size_t number = 0;
  if (!text.starts_with(':')) return 0;
  const char* end = std::from_chars(text.data() + 1, text.data() + text.size(), number).ptr;
  if (number > 0) text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return number;
}

LineAndColumn takePosition(std::string_view& text) {
  const std::size_t line = takeNumber(text);
  return {line, takeNumber(text)};
}

LineAndColumn positionOf(std::string_view bankText, std::size_t offset) {
  const std::string described = describePlace("", bankText, offset);
  std::string_view rest = described;
  return takePosition(rest);
}

/// Extends the trail to the value, or the key, that starts at `position`.
void followPosition(Trail& trail, std::string_view bankText, LineAndColumn position) {
  for (;;) {
    const std::vector<Json>& items = trail.back()->items;
    const auto after = std::ranges::upper_bound(items, position, {},
                                                [&](const Json& item) { return positionOf(bankText, item.keyBegin); });
    if (after == items.begin()) return;
    trail.push_back(&*(after - 1));
  }
}

/// Extends the trail along the place, such as `rules[3].play`, that `message` starts with.
void followPlace(Trail& trail, std::string_view message, const std::string& place) {
  const Json& parent = *trail.back();
  const Json* best = nullptr;
  std::string bestPlace;
  for (std::size_t index = 0; index < parent.items.size(); ++index) {
    const Json& item = parent.items[index];
    const std::string own = parent.type == JsonType::list ? placeOfItem(place, index) : placeOfMember(place, item.key);
    // A name may hold a colon, so the longest that fits is the one that is meant.
    if (own.size() < bestPlace.size() || !message.starts_with(own)) continue;
    if (message.find_first_of(":.[ ", own.size()) != own.size()) continue;
    best = &item;
    bestPlace = own;
  }
  if (best == nullptr) return;
  trail.push_back(best);
  followPlace(trail, message, bestPlace);
}

/// Extends the trail to the first text within its last value that names the file. False if there is none.
bool followFile(Trail& trail, std::string_view folder, const std::string& path) {
  const Json& value = *trail.back();
  if (value.type == JsonType::text) return joinPath(folder, value.text) == path;
  for (const Json& item : value.items) {
    trail.push_back(&item);
    if (followFile(trail, folder, path)) return true;
    trail.pop_back();
  }
  return false;
}

std::string pointerTo(const Trail& trail) {
  std::string pointer;
  for (std::size_t depth = 1; depth < trail.size(); ++depth) {
    const Json& parent = *trail[depth - 1];
    pointer += '/';
    if (parent.type == JsonType::list) pointer += std::to_string(trail[depth] - parent.items.data());
    for (const char letter : trail[depth]->key) {
      pointer += letter == '~' ? "~0" : (letter == '/' ? "~1" : std::string(1, letter));
    }
  }
  return pointer;
}

}  // namespace

PlacedFinding placeFinding(const Finding& finding, const std::string& bankPath, std::string_view bankText,
                           const Json* root) {
  std::string_view message = finding.problem.message;
  if (!message.starts_with(bankPath + ':')) return {std::string(message)};
  message.remove_prefix(bankPath.size());
  const LineAndColumn position = takePosition(message);
  if (message.starts_with(": ")) message.remove_prefix(2);
  if (root == nullptr) return {std::string(message), "", position.line > 0 ? std::optional(position) : std::nullopt};

  Trail trail{root};
  position.line > 0 ? followPosition(trail, bankText, position) : followPlace(trail, message, "");
  const auto& [key, path] = finding.subject;
  if (const Json* member = key.empty() ? nullptr : trail.back()->find(key)) {
    trail.push_back(member);
  } else if (!path.empty()) {
    followFile(trail, folderOf(bankPath), path);
  }
  return {std::string(message), pointerTo(trail)};
}

}  // namespace segue::tool
