#pragma once

#include <cstdint>
#include <vector>

#include "segue/base/frames.hpp"
#include "segue/dsp/kernels.hpp"

namespace segue {

/// What doubling reads on each side of some frames: its filter, and its kernel's overrun.
inline constexpr Frames kDoublingReach = DoublingFilter::kTapsOnEachSide + kBatchFrames;

/// Trivially copyable.
struct ClipLayout {
  std::int32_t fileRate = 0;
  std::int32_t channels = 0;
  /// 2 if it is doubled: each sample is then followed by the one halfway to the next. That saves a voice the work, and
  /// changes nothing that is heard.
  std::int32_t samplesInFrame = 1;
  TimelineFrames frames{};
  TimelineFrames loopLength{};  ///< This many frames at its end repeat for ever. 0 if it plays once.

  [[nodiscard]] bool isDoubled() const { return samplesInFrame == 2; }
  [[nodiscard]] bool loops() const { return !loopLength.isZero(); }
  [[nodiscard]] TimelineFrames end() const { return loops() ? TimelineFrames::forever() : frames; }
};

/// A decoded effect, made by `ClipDecoder` or `ClipStream`. Its frames are those of its file. It has silence before it,
/// and after it silence or its loop.
struct Clip {
  /// Where these frames are kept. Null unless they lie in a row.
  [[nodiscard]] const float* find(int channel, FrameRange frames) const;
  /// The file's own samples, for any frames.
  void copy(int channel, FrameRange frames, float* out) const;
  /// Where a frame of its layout is kept.
  [[nodiscard]] float* placeOf(int channel, Frames frame);

  ClipLayout layout;
  /// Each channel in turn. With less room than the layout has frames, each is a ring. A doubled clip lacks its halfway
  /// samples within `kDoublingReach` of an end.
  std::vector<float> samples;
};

}  // namespace segue
