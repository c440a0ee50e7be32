#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "platform-native/core_gate.hpp"
#include "platform-native/worker.hpp"
#include "segue/options.hpp"
#include "segue/platform/platform.hpp"

namespace segue {

/// Keeps settings.json, on a thread of its own so that no load delays it.
class DiskSettings final : public SettingsStore {
 public:
  /// If the options lead to no file, the first save says so.
  DiskSettings(std::shared_ptr<CoreGate> gate, const Options& options);

  [[nodiscard]] std::string name() const override;
  [[nodiscard]] SettingsAnswer load(SettingsListener& listener) override;
  void save(std::optional<std::string> changes) override;

  /// Completes the saves that are pending, and tries once more any that failed.
  void stop();

 private:
  [[nodiscard]] SettingsAnswer read() const;
  void watchUntilWhole();
  void carryOutRequests();
  /// Gives the problem, if it fails.
  std::optional<Problem> writeUnsaved();

  std::shared_ptr<CoreGate> gate_;
  Result<std::filesystem::path> file_;
  std::mutex requestsMutex_;
  std::vector<std::optional<std::string>> requests_;

  // These are under the gate's lock.
  SettingsListener* listener_ = nullptr;
  bool openedWithoutAnswer_ = false;

  // Only the worker touches these.
  bool isWatching_ = false;
  bool hasSaidNotKept_ = false;
  std::vector<std::string> unsaved_;
  std::string lastComplaint_;

  Worker worker_;
};

}  // namespace segue
