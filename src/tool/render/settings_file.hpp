// `render --settings`: the offline service has no store, so the command reads the file before and saves it after.
#pragma once

#include <string>
#include <vector>

#include "segue/settings.hpp"
#include "tool/io/console.hpp"

namespace segue::tool {

/// The defaults, with a report, if the file is missing or damaged. The file is left as it is.
[[nodiscard]] Settings loadSettings(const std::string& path, const std::vector<std::string>& buses, Console& console);

/// Merges what has changed into the file. A damaged one is kept as its `.bad` copy.
void saveChanges(const std::string& path, const Settings& settings, const SettingKeys& keys, Console& console);

}  // namespace segue::tool
