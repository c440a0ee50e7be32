#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "segue/base/frames.hpp"

namespace segue {

/// Frames that can be read before a clip's first frame and after its last, so that no kernel checks its bounds.
inline constexpr Frames kClipMargin = 1536;

/// Trivially copyable. Its frames are stored ones: `oversampling` of them to each of the file's.
struct ClipLayout {
  std::int32_t fileRate = 0;
  std::int32_t channels = 0;
  std::int32_t oversampling = 1;
  TimelineFrames frames{};
  TimelineFrames loopLength{};  ///< At its end it goes back this far. 0 if it plays once.
};

/// A decoded effect, laid out for its voices by `ClipDecoder`.
struct Clip {
  ClipLayout layout;
  std::vector<float> samples;  ///< Each channel in turn, between its margins.

  [[nodiscard]] const float* channel(int index) const {
    return samples.data() + index * (layout.frames.count() + 2 * kClipMargin) + kClipMargin;
  }
};

}  // namespace segue
