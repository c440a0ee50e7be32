#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace demo {

/// Seeded chance that is the same on every platform, which the standard distributions and `std::shuffle` are not.
class Dice {
 public:
  explicit Dice(std::uint32_t seed) : engine_(seed) {}

  /// From 0 to `count` - 1.
  std::uint32_t below(std::size_t count) { return static_cast<std::uint32_t>(engine_() % count); }
  float between(float low, float high) { return low + (high - low) * static_cast<float>(below(kSteps)) / kSteps; }

  template <typename Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  static constexpr std::uint32_t kSteps = 1U << 16U;
  std::mt19937 engine_;
};

}  // namespace demo
