#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include "platform-native/core_gate.hpp"
#include "platform-native/worker.hpp"
#include "segue/options.hpp"
#include "segue/platform/platform.hpp"

namespace segue {

/// Reads and digests assets on the loader thread, from the disk or through the game's callback, and watches the files
/// on disk for changes.
class Loader final : public AssetSource {
 public:
  Loader(std::shared_ptr<CoreGate> gate, ReadCallback read, bool hotReload);

  void load(const std::string& path, std::size_t maxBytes, Digest digest) override;
  /// Cancels what is waiting. Of what is running it waits only for the game's callback, which may use anything.
  void stop();

 private:
  struct Source;

  std::shared_ptr<CoreGate> gate_;
  std::shared_ptr<Source> source_;
  Worker worker_;
};

}  // namespace segue
