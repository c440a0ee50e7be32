#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include "platform-native/core_lock.hpp"
#include "platform-native/worker.hpp"
#include "segue/options.hpp"
#include "segue/platform/platform.hpp"

namespace segue {

/// Reads assets on the loader thread, from the disk or through the game's callback, and parses or decodes them there.
/// It also watches the files on disk for changes.
class Loader final : public AssetSource {
 public:
  Loader(std::shared_ptr<CoreLock> coreLock, ReadCallback read, bool hotReload);

  void load(LoadId id, LoadRequest request) override;
  void runJob(Job job) override;
  [[nodiscard]] LoadPacing pacing() const override { return {.isOneAtATime = true, .settleMs = 40}; }
  [[nodiscard]] SizeFinder sizeFinder() const override;
  /// Cancels the loads that have not begun. A slow read from the disk is left to end by itself. A call of the game's
  /// callback is always waited for, because it may be using something that the game frees next.
  void stop();

 private:
  struct SharedState;

  std::shared_ptr<CoreLock> coreLock_;
  std::shared_ptr<SharedState> state_;
  Worker worker_;
};

}  // namespace segue
