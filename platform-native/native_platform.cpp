#include "platform-native/native_platform.hpp"

#include <chrono>
#include <random>
#include <utility>

#include "system/os/os.hpp"

namespace segue {
namespace {

constexpr std::chrono::milliseconds kPumpInterval(50);

}  // namespace

NativePlatform::NativePlatform(Options& options)
    : loader_(coreLock_, std::exchange(options.read, {}), options.hotReload) {
  directorWorker_.post(stopPreemptingOthers);
  if (!options.settings) settings_.emplace(coreLock_, options);
}

void NativePlatform::start(PlatformListener& listener) {
  coreLock_->attachCore(listener);
  directorWorker_.repeat(kPumpInterval, [coreLock = coreLock_] { coreLock->runCompletion({}); });
}

void NativePlatform::stop() {
  coreLock_->detachCore();
  loader_.stop();
  directorWorker_.stopOrDetach();
  if (settings_) settings_->stop();
}

std::int64_t NativePlatform::nowMicroseconds() const {
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::microseconds>(now).count();
}

std::uint64_t NativePlatform::randomSeed() {
  std::random_device entropy;
  return std::uniform_int_distribution<std::uint64_t>()(entropy);
}

std::function<void(Job)> NativePlatform::jobRunner() {
  return [this](Job job) {
    coreLock_->postAndWakeOnUnlock(directorWorker_,
                                   [coreLock = coreLock_, job = std::move(job)] { coreLock->runCompletion(job()); });
  };
}

void NativePlatform::callCoreLater(std::function<void(PlatformListener&)> call) {
  directorWorker_.post([coreLock = coreLock_, call = std::move(call)] { coreLock->callCore(call); });
}

}  // namespace segue
