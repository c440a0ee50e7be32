#include "platform-native/loader.hpp"

#include <chrono>
#include <mutex>
#include <system_error>
#include <utility>
#include <vector>

#include "platform-native/file_watcher.hpp"
#include "segue/platform/offline.hpp"
#include "system/files.hpp"
#include "system/os/os.hpp"

namespace segue {
namespace {

constexpr std::chrono::milliseconds kWatchInterval(200);

}  // namespace

/// Everything that the loader thread uses. The thread shares its ownership, because a slow read may outlast the Loader.
struct Loader::SharedState {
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
  /// It is remembered on opening, because the game may change its working folder while tracks still load.
  std::filesystem::path workingFolder;
  FileWatcher watcher;
};

Loader::Loader(std::shared_ptr<CoreLock> coreLock, ReadCallback read, bool hotReload)
    : coreLock_(std::move(coreLock)), state_(std::make_shared<SharedState>()) {
  worker_.post(stopPreemptingOthers);
  if (read) {
    state_->readsThroughGame = true;
    state_->callback = readThrough(std::move(read));
    return;
  }
  std::error_code unknown;
  state_->workingFolder = std::filesystem::current_path(unknown);
  state_->hotReload = hotReload;
  if (!hotReload) return;
  worker_.repeat(kWatchInterval, [coreLock = coreLock_, state = state_] {
    for (const std::string& path : state->watcher.poll()) {
      coreLock->callCore([&](PlatformListener& core) { core.onFileChanged(path); });
    }
  });
}

void Loader::load(LoadId /*id*/, LoadRequest request) {
  runJob([state = state_, request = std::move(request)] {
    return request.digest(state->read(request.path, request.maxBytes));
  });
}

void Loader::runJob(Job job) {
  coreLock_->postAndWakeOnUnlock(worker_,
                                 [coreLock = coreLock_, job = std::move(job)] { coreLock->runCompletion(job()); });
}

AssetSource::SizeFinder Loader::sizeFinder() const {
  if (state_->readsThroughGame) return {};
  return [folder = state_->workingFolder](const std::string& path) -> std::optional<std::size_t> {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(folder / pathFromUtf8(path), error);
    return error ? std::nullopt : std::optional(static_cast<std::size_t>(size));
  };
}

void Loader::stop() {
  worker_.stopOrDetach();
  const std::lock_guard lock(state_->callbackInUse);
  state_->callback = nullptr;
}

}  // namespace segue
