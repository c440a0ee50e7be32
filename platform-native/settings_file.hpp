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

/// Nothing if there is no such file yet.
Result<std::optional<std::string>> readSettings(const std::filesystem::path& file);

/// The same, but text that cannot be parsed may be one that the game is in the middle of writing. So it is read again
/// until it is whole, or has been the same for `stillFor`, or `patience` has run out.
Result<std::optional<std::string>> readSettingsOnceStill(const std::filesystem::path& file,
                                                         std::chrono::milliseconds stillFor,
                                                         std::chrono::milliseconds patience);

[[nodiscard]] bool isDamaged(const std::optional<std::string>& text);

struct SaveOutcome {
  bool keptDamagedCopy = false;
  std::optional<Failure> failure;  ///< Then the file is as it was.
};

/// Merges each of `changes` in turn into the file as it is now, atomically, while other savers wait. Damaged text
/// becomes the `.bad` copy, but only once it has stopped changing.
[[nodiscard]] SaveOutcome saveSettings(const std::filesystem::path& file, const std::vector<std::string>& changes);

}  // namespace segue
