#include "sdl/mixer_output.hpp"

#include <algorithm>
#include <utility>

namespace segue {
namespace {

constexpr int kRateWithoutDevice = 48000;
/// A device that asks for no samples in this many checks, about 2 s, is frozen. Counting checks and not time keeps a
/// process that was suspended from taking its device for frozen when it wakes.
constexpr int kMaxChecksWithoutProgress = 20;
constexpr std::chrono::steady_clock::duration kFirstRetryDelay = std::chrono::milliseconds(250);
constexpr std::chrono::steady_clock::duration kLongestRetryDelay = std::chrono::seconds(4);

Problem noDevice(const Failure& failure) {
  return {Severity::error, "no sound device (" + failure.cause + "); running silent until there is one",
          ProblemCode::output};
}

}  // namespace

SdlMixerOutput::SdlMixerOutput(int bufferFrames, std::function<void(Job)> runJob) : runJob_(std::move(runJob)) {
  if (SdlMixerDevice::hookIsTaken()) {
    reportOncePerOutage({Severity::error,
                         "SDL2_mixer's one music hook is in use, by another Segue service or by the game; "
                         "this service stays silent",
                         ProblemCode::output});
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
    reportOncePerOutage(noDevice(sampleRate.failure()));
  }
}

void SdlMixerOutput::close() {
  deviceWorks_ = false;
  device_.reset();
}

OutputState SdlMixerOutput::state() const {
  if (!deviceWorks_) return OutputState::missing;
  return locked_ ? OutputState::locked : OutputState::running;
}

Completion SdlMixerOutput::checkAndReopenDevice(PlatformListener& listener) {
  if (problemToReport_) {
    return [&listener, problem = *std::exchange(problemToReport_, std::nullopt)] { listener.onProblem(problem); };
  }
  if (!device_) return {};
  deviceWorks_ = isHealthy();
  if (deviceWorks_) {
    inOutage_ = false;
    return {};
  }
  if (Clock::now() < nextAttempt_) return {};
  retryDelay_ = std::clamp(2 * retryDelay_, kFirstRetryDelay, kLongestRetryDelay);
  nextAttempt_ = Clock::now() + retryDelay_;
  return reconnect(listener);
}

void SdlMixerOutput::makeEngine(int sampleRate) {
  engine_ = std::make_unique<MeteredEngine>(sampleRate, Clock::now, runJob_);
}

void SdlMixerOutput::play() {
  checksWithoutProgress_ = 0;
  retryDelay_ = {};
  device_->play();
  deviceWorks_ = true;
}

bool SdlMixerOutput::isHealthy() {
  const std::uint32_t blocks = device_->blocksPlayed();
  const bool madeNoProgress = std::exchange(blocksAtLastCheck_, blocks) == blocks && !locked_;
  checksWithoutProgress_ = madeNoProgress ? std::min(checksWithoutProgress_ + 1, kMaxChecksWithoutProgress) : 0;
  return device_->isConnected() && !device_->wasRemoved() && checksWithoutProgress_ < kMaxChecksWithoutProgress;
}

Completion SdlMixerOutput::reconnect(PlatformListener& listener) {
  if (device_->gameOwnsMixer() && !device_->isConnected()) {
    // The game has closed SDL2_mixer, which is not a problem. Keep the delay short, to join soon after it reopens.
    retryDelay_ = {};
    if (!device_->mightConnect()) return {};
  } else if (device_->sdlHasQuit()) {
    reportOncePerOutage({Severity::warning, "the game has called SDL_Quit; running silent", ProblemCode::output});
    return {};
  } else if (device_->isConnected() && !device_->isOursToReopen()) {
    reportOncePerOutage({Severity::warning,
                         "the game's sound device has stopped; running silent until it plays or is reopened",
                         ProblemCode::output});
    return {};
  } else if (inOutage_ && !device_->mightConnect()) {
    return {};
  }

  const Result<int> rate = device_->connect();
  if (!rate) {
    reportOncePerOutage(noDevice(rate.failure()));
    return {};
  }
  if (*rate == sampleRate()) {
    play();
    return {};
  }
  return [this, &listener, newRate = *rate] {
    // The core must read the old engine's last report first, to know where in the music to carry on.
    listener.pump();
    makeEngine(newRate);
    play();
    listener.onEngineReplaced();
  };
}

void SdlMixerOutput::reportOncePerOutage(Problem problem) {
  if (!std::exchange(inOutage_, true)) problemToReport_ = std::move(problem);
}

}  // namespace segue
