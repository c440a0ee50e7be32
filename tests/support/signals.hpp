// Test signals, and WAV files of them in memory.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "segue/base/frames.hpp"
#include "segue/options.hpp"

namespace segue::test {

/// Mono if `right` is empty.
struct Signal {
  int rate = 48000;
  std::vector<float> left{};
  std::vector<float> right{};
};

using Shape = std::function<double(Frames)>;

Signal signalOf(Frames frames, int rate, const Shape& left, const Shape& right = {});
Signal constant(float level, Frames frames, int rate = 48000);
Signal constant(float left, float right, Frames frames, int rate);
Signal tone(double hertz, double amplitude, Frames frames, int rate = 48000);

/// Each sample tells its own frame, and none is zero. `countOf` reads it back.
Signal counting(Frames frames, int rate = 48000);
/// -1 for silence.
Frames countOf(float sample);

/// 32-bit float, with a `smpl` chunk for the loop.
Bytes wavOf(const Signal& signal, std::optional<FrameRange> loop = {});

}  // namespace segue::test
