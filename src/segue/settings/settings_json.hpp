// The text of settings.json, which a game may share for keys of its own.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "segue/events.hpp"
#include "segue/settings.hpp"

namespace segue {

using BusVolumes = decltype(Settings::busVolumes);

/// Whether `<bus>Volume` is one of the keys that every game has.
[[nodiscard]] bool isBuiltInBus(std::string_view bus);

struct ParsedSettings {
  Settings settings;     ///< Has a volume for each bus asked for.
  bool damaged = false;  ///< The text is no JSON object, so these are the defaults.
  std::vector<Problem> problems;
  BusVolumes otherVolumes;  ///< Each other `<name>Volume` from 0 to 1: a bus's, or a key of the game's own.
};

/// `name` names the file in problems. Nothing is reported of the game's own keys, even if their text is not UTF-8.
[[nodiscard]] ParsedSettings parseSettings(std::string_view json, std::string_view name,
                                           const std::vector<std::string>& buses);

[[nodiscard]] SettingKeys keysOf(const Settings& settings);
/// The keys of `after` that `before` lacks, or has another value for.
[[nodiscard]] SettingKeys keysThatDiffer(const Settings& before, const Settings& after);

/// A JSON object of the values that `settings` has for `keys`, or nothing if it has none.
[[nodiscard]] std::optional<std::string> describeChanges(const Settings& settings, const SettingKeys& keys);

struct MergedSettings {
  std::string json;
  bool storedWasDamaged = false;  ///< Then the store must keep the old text as its `.bad` copy.
};

/// Writes `changes` (from `describeChanges`) into the stored text, of which every other byte stays. With none stored,
/// or a damaged one, it starts from the defaults.
[[nodiscard]] MergedSettings mergeSettings(const std::optional<std::string>& stored, std::string_view changes);

}  // namespace segue
