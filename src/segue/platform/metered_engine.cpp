#include "segue/platform/metered_engine.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace segue {
namespace {

/// Callbacks that stray from their time by less than this are jitter, which is smoothed away; more is a stall.
constexpr double kJitterMs = 40;
constexpr double kLagSmoothingMs = 200;
constexpr double kLoadSmoothingMs = 500;

}  // namespace

MeteredEngine::MeteredEngine(int sampleRate, Clock clock, std::function<void(Job)> runJob)
    : engine_(sampleRate, std::move(runJob)), clock_(clock), epoch_(clock()) {}

double MeteredEngine::now() const { return std::chrono::duration<double>(clock_() - epoch_).count() * sampleRate(); }

void MeteredEngine::render(float* interleavedStereo, std::size_t frames) {
  if (frames == 0) return;
  const double start = now();
  engine_.render(interleavedStereo, frames);
  const auto block = static_cast<double>(frames);
  const auto weightOver = [&](double ms) { return std::min(1.0, block / framesIn(ms, sampleRate())); };
  load_ = static_cast<float>(std::lerp(double{load_}, (now() - start) / block, weightOver(kLoadSmoothingMs)));

  // A device asks for a block as it begins to play the one before.
  const Frames rendered = rendered_;
  const double lag = start - (static_cast<double>(rendered - kRenderDelayFrames) - block);
  const bool isJitter = rendered > 0 && std::abs(lag - lag_) < framesIn(kJitterMs, sampleRate());
  lag_ = isJitter ? std::lerp(double{lag_}, lag, weightOver(kLagSmoothingMs)) : lag;
  rendered_ = rendered + static_cast<Frames>(frames);
}

Frames MeteredEngine::heardFrame() const {
  const Frames rendered = rendered_;
  lastHeard_ = std::clamp<Frames>(std::llround(now() - lag_), lastHeard_, rendered);
  return lastHeard_;
}

}  // namespace segue
