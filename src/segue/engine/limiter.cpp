#include "segue/engine/limiter.hpp"

#include <algorithm>
#include <cmath>

namespace segue {
namespace {

constexpr float kCeiling = 0.999F;
constexpr double kHoldMs = 12;  // Longer than the look ahead at any rate, and than half a cycle of the bass.
constexpr double kReleaseMs = 80;
constexpr std::int32_t kSlowestRelease = 64;

}  // namespace

Limiter::Limiter(int sampleRate)
    : holdFrames_(static_cast<std::int32_t>(framesIn(kHoldMs, sampleRate))),
      releaseFrames_(static_cast<std::int32_t>(framesIn(kReleaseMs, sampleRate))) {
  recent_.fill(kUnity);
}

void Limiter::process(const Block& in, float peak, float* interleavedOut, std::size_t frames) {
  for (std::size_t i = 0; i < frames; ++i) {
    delayed_[2 * (kDelay + i)] = in.left[i];
    delayed_[2 * (kDelay + i) + 1] = in.right[i];
  }
  if (peak > kCeiling || !isAtRest()) {
    for (std::size_t i = 0; i < frames; ++i) {
      const float scale = nextGain(std::max(std::abs(in.left[i]), std::abs(in.right[i])));
      delayed_[2 * i] *= scale;
      delayed_[2 * i + 1] *= scale;
    }
  }
  std::copy_n(delayed_.data(), 2 * frames, interleavedOut);
  std::copy_n(delayed_.data() + 2 * frames, 2 * kDelay, delayed_.data());
  silentFrames_ = peak > 0 ? 0 : std::min(silentFrames_ + frames, kDelay);
}

float Limiter::nextGain(float magnitude) {
  if (magnitude > kCeiling) {
    neededNow_ = std::min(neededNow_, static_cast<std::int32_t>(kCeiling / magnitude * static_cast<float>(kUnity - 1)));
  }
  const std::int32_t needed = std::min(neededNow_, neededBefore_);
  framesInPeriod_ = needed < kUnity ? framesInPeriod_ + 1 : 0;
  if (framesInPeriod_ == holdFrames_) {
    neededBefore_ = neededNow_;
    neededNow_ = kUnity;
    framesInPeriod_ = 0;
  }
  envelope_ = std::min(needed, envelope_ + (kUnity - envelope_) / releaseFrames_ + kSlowestRelease);
  recentSum_ += envelope_ - recent_[oldest_];
  recent_[oldest_] = envelope_;
  oldest_ = (oldest_ + 1) % recent_.size();
  return gain();
}

float Limiter::gain() const { return static_cast<float>(recentSum_) / static_cast<float>(kSumAtRest); }

}  // namespace segue
