// The text of settings.json, which a game may share for keys of its own.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "segue/events.hpp"
#include "segue/settings.hpp"

namespace segue {

/// Whether `<bus>Volume` is one of the keys that every game has.
[[nodiscard]] bool isBuiltInBus(std::string_view bus);

struct ParsedSettings {
  Settings settings;     ///< Has a volume for each bus asked for.
  bool damaged = false;  ///< The text is no JSON object, so these are the defaults.
  std::vector<Problem> problems;
};

/// `name` names the file in problems. Of other `...Volume` keys, only those of `buses` are looked at.
[[nodiscard]] ParsedSettings parseSettings(std::string_view json, std::string_view name,
                                           const std::vector<std::string>& buses);

/// A JSON object of the keys in which `after` differs from `before`, or nothing if none does.
[[nodiscard]] std::optional<std::string> describeChanges(const Settings& before, const Settings& after);

struct MergedSettings {
  std::string json;
  bool storedWasDamaged = false;  ///< Then the store must keep the old text as its `.bad` copy.
};

/// Writes `changes` (from `describeChanges`) into the stored text, of which every other byte stays. With none stored,
/// or a damaged one, it starts from the defaults.
[[nodiscard]] MergedSettings mergeSettings(const std::optional<std::string>& stored, std::string_view changes);

}  // namespace segue
