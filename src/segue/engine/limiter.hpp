#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "segue/engine/block.hpp"
#include "segue/events.hpp"

namespace segue {

/// Keeps the output within full scale, by turning down smoothly ahead of a peak. It delays by `kRenderDelayFrames`,
/// and passes a mix that fits bit for bit. Its gains are whole numbers, so that it returns to exactly 1.
class Limiter {
 public:
  explicit Limiter(int sampleRate);

  /// `peak` is that of `in`.
  void process(const Block& in, float peak, float* interleavedOut, std::size_t frames);

  /// Whether it has nothing left to give out, so that silence may go round it.
  [[nodiscard]] bool isDrained() const { return silentFrames_ >= kDelay && isAtRest(); }
  [[nodiscard]] float gain() const;

 private:
  static constexpr std::size_t kDelay = kRenderDelayFrames;
  static constexpr std::int32_t kUnity = 1 << 24;
  static constexpr std::int32_t kSumAtRest = kUnity * static_cast<std::int32_t>(kDelay + 1);

  [[nodiscard]] bool isAtRest() const { return recentSum_ == kSumAtRest; }
  float nextGain(float magnitude);

  std::int32_t holdFrames_;
  std::int32_t releaseFrames_;
  // The lowest gain needed in this period of `holdFrames_` and in the last, which together cover the look ahead.
  std::int32_t neededNow_ = kUnity;
  std::int32_t neededBefore_ = kUnity;
  std::int32_t framesInPeriod_ = 0;
  std::int32_t envelope_ = kUnity;
  // The gain is the envelope's mean over the look ahead.
  std::array<std::int32_t, kDelay + 1> recent_{};
  std::size_t oldest_ = 0;
  std::int32_t recentSum_ = kSumAtRest;
  std::array<float, 2 * (kDelay + kMaxSpan.asSize())> delayed_{};
  std::size_t silentFrames_ = kDelay;
};

}  // namespace segue
