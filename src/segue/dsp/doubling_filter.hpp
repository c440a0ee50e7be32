#pragma once

#include <array>
#include <cstddef>

namespace segue {

/// The long filter that finds the samples halfway between a signal's own. It is flat to 0.45 of the signal's rate.
class DoublingFilter {
 public:
  static constexpr std::size_t kTapsOnEachSide = 32;

  DoublingFilter();

  /// Those of the samples before the place, the furthest first. The samples after it take them in reverse.
  [[nodiscard]] const float* weights() const { return weights_.data(); }

 private:
  std::array<float, kTapsOnEachSide> weights_{};
};

}  // namespace segue
