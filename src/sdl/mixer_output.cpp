#include "sdl/mixer_output.hpp"

#include <algorithm>
#include <utility>

namespace segue {
namespace {

constexpr int kRateWithoutDevice = 48000;
/// About 2 s. Counted in checks, not time, so that a process that was suspended does not blame its device.
constexpr int kStillChecksWhenFrozen = 20;
constexpr std::chrono::steady_clock::duration kFirstRetryDelay = std::chrono::milliseconds(250);
constexpr std::chrono::steady_clock::duration kLongestRetryDelay = std::chrono::seconds(4);

Problem noDevice(const Failure& failure) {
  return {Severity::error, "no sound device (" + failure.cause + "); running silent until there is one"};
}

}  // namespace

MixerOutput::MixerOutput(int bufferFrames, std::function<void(Job)> runJob) : runJob_(std::move(runJob)) {
  if (MixerDevice::hookIsTaken()) {
    noteOutage({Severity::error,
                "SDL2_mixer's one music hook is in use, by another Segue service or by the game; "
                "this service stays silent"});
    makeEngine(kRateWithoutDevice);
    return;
  }
  device_.emplace(bufferFrames, [this](float* interleavedStereo, std::size_t frames) {
    if (locked_) {
      std::fill_n(interleavedStereo, 2 * frames, 0.0F);
    } else {
      engine_->render(interleavedStereo, frames);
    }
  });
  const Result<int> sampleRate = device_->connect();
  makeEngine(sampleRate ? *sampleRate : kRateWithoutDevice);
  if (sampleRate) {
    play();
  } else {
    noteOutage(noDevice(sampleRate.failure()));
  }
}

void MixerOutput::close() {
  sounding_ = false;
  device_.reset();
}

OutputState MixerOutput::state() const {
  if (!sounding_) return OutputState::missing;
  return locked_ ? OutputState::locked : OutputState::running;
}

Completion MixerOutput::tend(PlatformListener& listener) {
  if (unreported_) {
    return [&listener, problem = *std::exchange(unreported_, std::nullopt)] { listener.onProblem(problem); };
  }
  if (!device_) return {};
  sounding_ = isHealthy();
  if (sounding_) {
    inOutage_ = false;
    return {};
  }
  if (Clock::now() < nextAttempt_) return {};
  retryDelay_ = std::clamp(2 * retryDelay_, kFirstRetryDelay, kLongestRetryDelay);
  nextAttempt_ = Clock::now() + retryDelay_;
  return reconnect(listener);
}

void MixerOutput::makeEngine(int sampleRate) {
  engine_ = std::make_unique<MeteredEngine>(sampleRate, Clock::now, runJob_);
}

void MixerOutput::play() {
  stillChecks_ = 0;
  retryDelay_ = {};
  device_->play();
  sounding_ = true;
}

bool MixerOutput::isHealthy() {
  const std::uint32_t blocks = device_->blocksPlayed();
  const bool still = std::exchange(blocksSeen_, blocks) == blocks && !locked_;
  stillChecks_ = still ? std::min(stillChecks_ + 1, kStillChecksWhenFrozen) : 0;
  return device_->isConnected() && !device_->wasRemoved() && stillChecks_ < kStillChecksWhenFrozen;
}

Completion MixerOutput::reconnect(PlatformListener& listener) {
  if (device_->followsGame() && !device_->isConnected()) {
    // The game has closed its mixer, which is no fault. Watch closely for the next one.
    retryDelay_ = {};
    if (!device_->mightConnect()) return {};
  } else if (device_->sdlHasQuit()) {
    noteOutage({Severity::warning, "the game has called SDL_Quit; running silent"});
    return {};
  } else if (device_->isConnected() && !device_->isOursToReopen()) {
    noteOutage(
        {Severity::warning, "the game's sound device has stopped; running silent until it plays or is reopened"});
    return {};
  } else if (inOutage_ && !device_->mightConnect()) {
    return {};
  }

  const Result<int> rate = device_->connect();
  if (!rate) {
    noteOutage(noDevice(rate.failure()));
    return {};
  }
  if (*rate == sampleRate()) {
    play();
    return {};
  }
  return [this, &listener, newRate = *rate] {
    // The core takes its place in the music from the old engine's last report.
    listener.pump();
    makeEngine(newRate);
    play();
    listener.onEngineReplaced();
  };
}

void MixerOutput::noteOutage(Problem problem) {
  if (!std::exchange(inOutage_, true)) unreported_ = std::move(problem);
}

}  // namespace segue
