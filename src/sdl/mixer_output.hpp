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

/// Plays an engine through SDL2_mixer, and carries on when the device is lost or replaced. It starts no thread.
class SdlMixerOutput final : public Output {
 public:
  /// Joins the game's SDL2_mixer or opens it, so make and destroy this on the game's thread. `runJob` is passed to
  /// each engine that it makes.
  explicit SdlMixerOutput(int bufferFrames, std::function<void(Job)> runJob = {});

  /// Checks that the device still plays, and if not tries to reopen it, which is slow. Once `Platform::start` has
  /// returned, call it about ten times a second, from one thread, without the platform's lock. If it returns a
  /// completion, run that under the lock before the next call: it tells `listener` of a problem or of a new engine.
  [[nodiscard]] Completion checkAndReopenDevice(PlatformListener& listener);

  /// Says whether a browser is holding sound back until a gesture. SDL may go on asking for samples meanwhile, so it
  /// gets silence and the engine does not advance. A device that stops asking is not then taken for frozen.
  void setLocked(bool locked) { locked_ = locked; }
  /// Releases the device for good. The engine remains usable.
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
  void reportOncePerOutage(Problem problem);

  std::function<void(Job)> runJob_;
  std::unique_ptr<MeteredEngine> engine_;  ///< Replaced only while the device is not playing.
  std::atomic<bool> locked_ = false;
  std::atomic<bool> deviceWorks_ = false;
  std::optional<Problem> problemToReport_;
  bool inOutage_ = false;
  std::uint32_t blocksAtLastCheck_ = 0;
  int checksWithoutProgress_ = 0;
  Clock::time_point nextAttempt_;
  Clock::duration retryDelay_{};
  std::optional<SdlMixerDevice> device_;
};

}  // namespace segue
