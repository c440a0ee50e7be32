// The files that the command is given.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "segue/bank/bank_parser.hpp"
#include "segue/base/result.hpp"
#include "tool/io/console.hpp"
#include "tool/script/script.hpp"

namespace segue::tool {

/// A failure starts with the path.
Result<std::string> readText(const std::string& path);

[[nodiscard]] ParsedBank loadBank(const std::string& path);
/// For a bank that a service is about to load, and report on: this reports only why there is none at all.
[[nodiscard]] std::optional<Bank> loadPlayableBank(const std::string& path, Console& console);
/// Nothing if the script has an error.
[[nodiscard]] std::optional<Script> loadScript(const std::string& path, Console& console);

/// Every audio file that the bank names, once.
[[nodiscard]] std::vector<std::string> filesOf(const Bank& bank);

}  // namespace segue::tool
