#pragma once

#include <optional>
#include <span>

#include "segue/decode/decoder.hpp"
#include "tool/io/samples.hpp"

namespace segue::tool {

struct Levels {
  double loudnessLufs = 0;  ///< Integrated, by EBU R 128. Minus infinity for silence, or for less than 0.4 s.
  double peakDb = 0;        ///< Of the samples.
};

/// Of the stems' sum as it is played, where mono is in both channels. Reads each from its start to its end.
[[nodiscard]] Levels measureLevels(std::span<Decoder* const> stems);

/// The size in dBFS of the jump from the loop's end to its start, if it stands out from the sound around it.
[[nodiscard]] std::optional<double> findClickAtSeam(Decoder& decoder, FrameRange loop);
/// The same, from the end of `before` to the start of `after`.
[[nodiscard]] std::optional<double> findClickBetween(const Samples& before, const Samples& after);

/// The part of the loop that sounds, if the stems' sum breaks off into silence at the seam. A sound that dies away
/// first has ended, and leaves no gap.
[[nodiscard]] std::optional<FrameRange> findSoundBetweenSilences(std::span<Decoder* const> stems, FrameRange loop);

}  // namespace segue::tool
