// Stereo 32-bit float WAV. The length is known beforehand, so it can be written to a pipe.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "segue/base/frames.hpp"

namespace segue::tool {

/// RIFF counts bytes in 32 bits.
inline constexpr Frames kMaxWavFrames = (Frames{0xFFFFFFFF} - 64) / 8;

[[nodiscard]] std::string wavHeader(Frames frames, int sampleRate);
[[nodiscard]] std::string_view wavBytes(std::span<const float> interleavedStereo);

}  // namespace segue::tool
