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
  void load(std::function<void(std::optional<std::string>)> done) override;
  void save(std::string changes) override;
  void setAsideDamaged() override;

  /// Completes the saves that are pending, and tries once more any that failed.
  void stop();

 private:
  std::optional<std::string> read();
  /// False if there was nothing new.
  bool collectRequests();
  void writeUnsaved();
  void report(Severity severity, const std::string& what);

  std::shared_ptr<CoreGate> gate_;
  Result<std::filesystem::path> file_;
  std::mutex requestsMutex_;
  std::vector<std::string> requests_;

  // Only the worker touches these.
  std::vector<std::string> unsaved_;
  std::string lastFailure_;  ///< A slider that is saved as it moves must not repeat one complaint.

  Worker worker_;
};

}  // namespace segue
