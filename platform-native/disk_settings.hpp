#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "platform-native/core_lock.hpp"
#include "platform-native/worker.hpp"
#include "segue/options.hpp"
#include "segue/platform/platform.hpp"

namespace segue {

/// Reads and saves settings.json. It has a thread of its own, so that no asset's load delays it.
class DiskSettings final : public SettingsStore {
 public:
  /// If the options do not say where the file is, nothing is kept, and the first save warns of that.
  DiskSettings(std::shared_ptr<CoreLock> coreLock, const Options& options);

  [[nodiscard]] std::string name() const override;
  [[nodiscard]] SettingsAnswer load(SettingsListener& listener) override;
  void save(std::optional<std::string> changes) override;

  /// Completes the saves that are pending, and tries once more any that failed.
  void stop();

 private:
  [[nodiscard]] SettingsAnswer read() const;
  void watchUntilParsable();
  void carryOutRequests();
  /// Returns the problem if the save fails. The changes are then kept for the next attempt.
  std::optional<Problem> writeUnsaved();

  std::shared_ptr<CoreLock> coreLock_;
  Result<std::filesystem::path> file_;
  std::mutex requestsMutex_;
  std::vector<std::optional<std::string>> requests_;

  // The core's lock guards these.
  SettingsListener* listener_ = nullptr;
  bool openedWithoutAnswer_ = false;

  // Only the worker touches these.
  bool isWatching_ = false;
  bool hasWarnedOfNoFile_ = false;
  std::vector<std::string> unsaved_;
  std::string lastFailureMessage_;

  Worker worker_;
};

}  // namespace segue
