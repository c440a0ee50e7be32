#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace segue {

/// SplitMix64. The standard distributions differ between libraries, and a seed must give the same music everywhere.
class Random {
 public:
  /// Each `purpose` has a sequence of its own, so that one more click does not change the next shuffle.
  Random(std::uint64_t seed, std::string_view purpose) : state_(seed) {
    for (const char letter : purpose) state_ = next() ^ static_cast<unsigned char>(letter);
  }

  /// One that goes on from where another's `state` was taken.
  explicit Random(std::uint64_t state) : state_(state) {}

  [[nodiscard]] std::uint64_t state() const { return state_; }
  [[nodiscard]] std::size_t below(std::size_t count) { return static_cast<std::size_t>(next() % count); }

  [[nodiscard]] float between(float low, float high) {
    return low + (high - low) * static_cast<float>(next() >> 40) * 0x1p-24F;
  }

 private:
  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  std::uint64_t state_;
};

}  // namespace segue
