#include "platform-native/loader.hpp"

#include <chrono>
#include <mutex>
#include <system_error>
#include <utility>
#include <vector>

#include "platform-native/file_watcher.hpp"
#include "platform-native/files.hpp"
#include "platform-native/os/os.hpp"
#include "segue/platform/offline.hpp"

namespace segue {
namespace {

constexpr std::chrono::milliseconds kWatchInterval(200);

}  // namespace

/// All that the loader thread uses, since it may be left to finish after the service has gone.
struct Loader::Source {
  Result<Bytes> read(const std::string& path, std::size_t maxBytes) {
    if (readsThroughGame) {
      const std::lock_guard lock(callbackInUse);
      if (!callback) return Failure{"the service has closed"};
      return callback(path, maxBytes);
    }
    const std::filesystem::path file = workingFolder / pathFromUtf8(path);
    if (hotReload) watcher.watch(path, file);
    return readFile(utf8FromPath(file), maxBytes);
  }

  bool readsThroughGame = false;
  std::mutex callbackInUse;
  ReadFile callback;

  bool hotReload = false;
  std::filesystem::path workingFolder;  ///< As it was on opening: the game may change it while tracks still load.
  FileWatcher watcher;
};

Loader::Loader(std::shared_ptr<CoreGate> gate, ReadCallback read, bool hotReload)
    : gate_(std::move(gate)), source_(std::make_shared<Source>()) {
  worker_.post(stopPreemptingOthers);
  if (read) {
    source_->readsThroughGame = true;
    source_->callback = readThrough(std::move(read));
    return;
  }
  std::error_code unknown;
  source_->workingFolder = std::filesystem::current_path(unknown);
  source_->hotReload = hotReload;
  if (!hotReload) return;
  worker_.repeat(kWatchInterval, [gate = gate_, source = source_] {
    for (const std::string& path : source->watcher.poll()) {
      gate->enter([&](PlatformListener& core) { core.onFileChanged(path); });
    }
  });
}

void Loader::load(const std::string& path, std::size_t maxBytes, Digest digest) {
  gate_->post(worker_, [gate = gate_, source = source_, path, maxBytes, digest = std::move(digest)] {
    gate->complete(digest(source->read(path, maxBytes)));
  });
}

void Loader::stop() {
  worker_.abandon();
  const std::lock_guard lock(source_->callbackInUse);
  source_->callback = nullptr;
}

}  // namespace segue
