// The files that the command is given.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "segue/bank/bank_parser.hpp"
#include "segue/base/result.hpp"
#include "tool/io/console.hpp"
#include "tool/script/script.hpp"

namespace segue::tool {

inline constexpr std::string_view kUsualBankName = "audio.json";

/// The folder with a slash after it, for a name to follow. For the current folder it is empty.
[[nodiscard]] std::string asFolderPrefix(const std::string& folder);
/// In order. `prefix` is empty, or ends with a slash.
Result<std::vector<std::string>> namesInFolder(const std::string& prefix);

/// `path` itself, unless it is a folder. Then it is the `audio.json` there, or else the only bank. A failure starts
/// with the path.
Result<std::string> findBank(const std::string& path);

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
