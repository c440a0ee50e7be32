#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "platform-native/core_gate.hpp"
#include "platform-native/disk_settings.hpp"
#include "platform-native/loader.hpp"
#include "platform-native/worker.hpp"
#include "segue/options.hpp"
#include "segue/platform/platform.hpp"

namespace segue {

/// All of a desktop platform but its output.
class NativePlatform : public Platform {
 public:
  /// Takes `options.read`.
  explicit NativePlatform(Options& options);

  void start(PlatformListener& listener) override;
  void stop() override;
  void lock() override { gate_->lock(); }
  void unlock() override { gate_->unlock(); }

  AssetSource& assets() override { return loader_; }
  SettingsStore* settingsStore() override { return settings_ ? &*settings_ : nullptr; }

  [[nodiscard]] std::int64_t nowMicroseconds() const override;
  [[nodiscard]] std::uint64_t randomSeed() override;
  void log(const Problem& problem) override { logToStandardError(problem); }

 protected:
  CoreGate& gate() { return *gate_; }
  /// For an engine. Its jobs do not queue behind loads, so a song whose file is in memory never waits for the disk.
  std::function<void(Job)> jobRunner();
  /// From any thread, without waiting: `notice` is called as `CoreGate::enter` would.
  void tellCore(std::function<void(PlatformListener&)> notice);

 private:
  std::shared_ptr<CoreGate> gate_ = std::make_shared<CoreGate>();
  Loader loader_;
  std::optional<DiskSettings> settings_;
  Worker director_;  ///< Opens songs, passes notices on, and keeps the core going between the game's calls.
};

}  // namespace segue
