// settings.json on disk. Everything here but `locateSettings` waits for the disk.
#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "segue/base/result.hpp"
#include "segue/options.hpp"

namespace segue {

/// The absolute path that `Options::settingsFile` or `Options::game` leads to.
Result<std::filesystem::path> locateSettings(const Options& options);

/// The file's text, or nothing if there is no such file yet.
Result<std::optional<std::string>> readSettings(const std::filesystem::path& file);

/// Like `readSettings`, but allows for the game being in the middle of writing the file. Text that cannot be parsed is
/// read again until it can be, or it has not changed for `stableFor`, or `timeout` has passed.
Result<std::optional<std::string>> readSettingsWhenStable(const std::filesystem::path& file,
                                                          std::chrono::milliseconds stableFor,
                                                          std::chrono::milliseconds timeout);

/// Whether there is a text, and it cannot be parsed.
[[nodiscard]] bool isDamaged(const std::optional<std::string>& text);

struct SaveOutcome {
  bool keptDamagedCopy = false;
  std::optional<Failure> failure;  ///< If it is set, the file has not been changed.
};

/// Merges each of `changes` in turn into the file as it is now, atomically, while other savers wait. Damaged text
/// becomes the `.bad` copy, but only once it has stopped changing.
[[nodiscard]] SaveOutcome saveSettings(const std::filesystem::path& file, const std::vector<std::string>& changes);

}  // namespace segue
