#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "platform-native/core_lock.hpp"
#include "platform-native/disk_settings.hpp"
#include "platform-native/loader.hpp"
#include "platform-native/worker.hpp"
#include "segue/options.hpp"
#include "segue/platform/platform.hpp"

namespace segue {

/// What all desktop platforms share: the lock, loading, settings and the worker threads. A subclass adds the output.
class NativePlatform : public Platform {
 public:
  /// Moves `read` out of `options`.
  explicit NativePlatform(Options& options);

  void start(PlatformListener& listener) override;
  void stop() override;
  void lock() override { coreLock_->lock(); }
  void unlock() override { coreLock_->unlock(); }

  AssetSource& assets() override { return loader_; }
  SettingsStore* settingsStore() override { return settings_ ? &*settings_ : nullptr; }

  [[nodiscard]] std::int64_t nowMicroseconds() const override;
  [[nodiscard]] std::uint64_t randomSeed() override;
  void log(const Problem& problem) override { logToStandardError(problem); }

 protected:
  CoreLock& coreLock() { return *coreLock_; }
  /// Runs an engine's jobs, such as opening a song. They have a different thread from loads, so a song whose file is
  /// in memory never waits for the disk.
  std::function<void(Job)> jobRunner();
  /// Has a worker pass `call` to `CoreLock::callCore`. Any thread may use it, and it never waits for the lock.
  void callCoreLater(std::function<void(PlatformListener&)> call);
  void reportSoon(const Problem& problem) {
    callCoreLater([problem](PlatformListener& core) { core.onProblem(problem); });
  }

 private:
  std::shared_ptr<CoreLock> coreLock_ = std::make_shared<CoreLock>();
  Loader loader_;
  std::optional<DiskSettings> settings_;
  Worker directorWorker_;  ///< Runs jobs and `callCoreLater`, and pumps the core between the game's calls.
};

}  // namespace segue
