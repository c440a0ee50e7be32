#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>

#include "segue/base/job.hpp"
#include "segue/engine/engine.hpp"
#include "segue/platform/platform.hpp"

namespace segue {

/// An engine that is rendered in real time, with what the timing of those calls shows: the frame that is being heard,
/// and the load. By itself it is the output of `openForMixer`, and always running.
class MeteredEngine final : public Output {
 public:
  /// Read on the audio thread too, so it must not lock.
  using Clock = std::chrono::steady_clock::time_point (*)();

  MeteredEngine(int sampleRate, Clock clock, std::function<void(Job)> runJob = {});

  /// Audio thread.
  void render(float* interleavedStereo, std::size_t frames);

  EngineLink& engine() override { return engine_; }
  [[nodiscard]] OutputState state() const override { return OutputState::running; }
  [[nodiscard]] int sampleRate() const override { return engine_.sampleRate(); }
  [[nodiscard]] Frames heardFrame() const override;
  [[nodiscard]] float renderLoad() const override { return load_; }

 private:
  /// The time since construction, in frames.
  [[nodiscard]] double now() const;

  Engine engine_;
  Clock clock_;
  std::chrono::steady_clock::time_point epoch_;
  std::atomic<Frames> rendered_ = 0;
  std::atomic<double> lag_ = 0;  ///< How far the frame that is being heard is behind `now`.
  std::atomic<float> load_ = 0;
  mutable Frames lastHeard_ = 0;
};

}  // namespace segue
