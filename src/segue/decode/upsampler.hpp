#pragma once

#include <memory>

#include "segue/decode/decoder.hpp"

namespace segue {

/// To the nearest frame.
[[nodiscard]] inline Frames framesAtRate(Frames frames, int fromRate, int toRate) {
  return (frames * toRate + fromRate / 2) / fromRate;
}

/// `source` at `sampleRate`, which is no lower than its own. A frame is the same however it is reached.
[[nodiscard]] std::unique_ptr<Decoder> upsampled(std::unique_ptr<Decoder> source, int sampleRate);

}  // namespace segue
