#include <SDL_thread.h>

#include <chrono>
#include <memory>
#include <optional>
#include <utility>

#include "platform-native/native_platform.hpp"
#include "sdl/focus_tracker.hpp"
#include "sdl/mixer_output.hpp"
#include "segue/segue.hpp"
#include "segue/service/open_on.hpp"

namespace segue {
namespace {

/// 10.7 ms at 48 kHz: short enough for effects to feel instant, and a whole period of the usual desktop sound servers.
constexpr int kBufferFrames = 512;
constexpr std::chrono::milliseconds kDeviceCheckInterval(100);

class SdlPlatform final : public NativePlatform {
 public:
  explicit SdlPlatform(Options& options) : NativePlatform(options), output_(kBufferFrames, jobRunner()) {}

  void start(PlatformListener& listener) override {
    NativePlatform::start(listener);
    focus_.emplace(
        [this](bool focused) { callCoreLater([focused](PlatformListener& core) { core.onFocusChanged(focused); }); });
    deviceWorker_.repeat(kDeviceCheckInterval, [this, &listener] {
      if (const Completion completion = output_.checkAndReopenDevice(listener)) coreLock().runCompletion(completion);
      SDL_TLSCleanup();  // SDL frees a thread's error text only for threads of its own.
    });
  }

  void stop() override {
    deviceWorker_.stopAfterCurrentTask();
    focus_.reset();
    output_.close();
    NativePlatform::stop();
  }

  Output& output() override { return output_; }

 private:
  SdlMixerOutput output_;
  std::optional<FocusTracker> focus_;
  Worker deviceWorker_;  ///< Reopening a device can take seconds, which nothing else should wait for.
};

}  // namespace

AudioService open(Options options) {
  auto platform = std::make_unique<SdlPlatform>(options);
  return openOn(std::move(platform), std::move(options));
}

}  // namespace segue
