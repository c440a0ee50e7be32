// settings.json on disk. Everything here but `locateSettings` waits for the disk.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "segue/base/result.hpp"
#include "segue/options.hpp"

namespace segue {

/// The absolute path that `Options::settingsFile` or `Options::game` leads to.
Result<std::filesystem::path> locateSettings(const Options& options);

/// Nothing if there is no such file yet.
Result<std::optional<std::string>> readSettings(const std::filesystem::path& file);

struct SaveOutcome {
  bool keptDamagedCopy = false;
  std::optional<Failure> failure;  ///< Then the file is as it was.
};

/// Merges each of `changes` in turn into the file as it is now, atomically, while other savers wait.
[[nodiscard]] SaveOutcome saveSettings(const std::filesystem::path& file, const std::vector<std::string>& changes);

/// Moves the file to its `.bad` copy, unless it has been mended since it was read.
[[nodiscard]] std::optional<Failure> setAsideSettings(const std::filesystem::path& file);

}  // namespace segue
