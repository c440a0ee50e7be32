#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "segue/decode/decoder.hpp"

namespace segue::tool {

/// The left side and the right. Mono is in both.
using Samples = std::array<std::vector<float>, 2>;

/// Replaces `samples` with the decoder's next frames.
inline void readStereo(Decoder& decoder, Frames frames, Samples& samples) {
  for (std::vector<float>& side : samples) side.resize(static_cast<std::size_t>(frames));
  decoder.read(samples[0].data(), samples[1].data(), samples[0].size());
  if (decoder.format().channels == 1) samples[1] = samples[0];
}

}  // namespace segue::tool
