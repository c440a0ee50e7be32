#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "sdl/mixer_device.hpp"
#include "segue/base/job.hpp"
#include "segue/platform/metered_engine.hpp"
#include "segue/platform/platform.hpp"

namespace segue {

/// An engine that plays through SDL2_mixer, and outlasts its devices. It starts no thread.
class MixerOutput final : public Output {
 public:
  /// Joins the game's SDL2_mixer or opens it, so make and destroy it on the game's thread. `runJob` is the engine's.
  explicit MixerOutput(int bufferFrames, std::function<void(Job)> runJob = {});

  /// Looks after the device, and reopens it if need be, which is slow. Call it once `Platform::start` has returned and
  /// about ten times a second after, from one thread, without the platform's lock. If it gives a completion, run that
  /// before the next call: it tells `listener` of a problem or of a new engine.
  [[nodiscard]] Completion tend(PlatformListener& listener);

  /// For the web, where SDL goes on asking for samples that nobody hears. While locked the engine stands still, and a
  /// still clock is no fault.
  void setLocked(bool locked) { locked_ = locked; }
  /// Lets go of the device for good. The engine stays.
  void close();

  EngineLink& engine() override { return engine_->engine(); }
  [[nodiscard]] OutputState state() const override;
  [[nodiscard]] int sampleRate() const override { return engine_->sampleRate(); }
  [[nodiscard]] Frames heardFrame() const override { return engine_->heardFrame(); }
  [[nodiscard]] float renderLoad() const override { return engine_->renderLoad(); }

 private:
  using Clock = std::chrono::steady_clock;

  void makeEngine(int sampleRate);
  void play();
  bool isHealthy();
  Completion reconnect(PlatformListener& listener);
  void noteOutage(Problem problem);

  std::function<void(Job)> runJob_;
  std::unique_ptr<MeteredEngine> engine_;  ///< Replaced only while the device is not playing.
  std::atomic<bool> locked_ = false;
  std::atomic<bool> sounding_ = false;
  std::optional<Problem> unreported_;
  bool inOutage_ = false;
  std::uint32_t blocksSeen_ = 0;
  int stillChecks_ = 0;
  Clock::time_point nextAttempt_;
  Clock::duration retryDelay_{};
  std::optional<MixerDevice> device_;
};

}  // namespace segue
