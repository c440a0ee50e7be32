#pragma once

#include <cmath>
#include <cstdint>

namespace segue {

using Frames = std::int64_t;

/// Longer than anything plays, yet safe to add to.
inline constexpr Frames kForever = Frames{1} << 60;

/// The end is exclusive.
struct FrameRange {
  Frames start = 0;
  Frames end = 0;

  [[nodiscard]] Frames length() const { return end - start; }
  bool operator==(const FrameRange&) const = default;
};

[[nodiscard]] inline Frames framesIn(double milliseconds, int sampleRate) {
  return std::llround(milliseconds * sampleRate / 1000);
}

}  // namespace segue
