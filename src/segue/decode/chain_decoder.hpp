#pragma once

#include <memory>

#include "segue/decode/codec.hpp"
#include "segue/decode/decoder.hpp"

namespace segue {

/// The highest rate among the streams, stereo if any is, and all their frames at that rate.
[[nodiscard]] AudioFormat chainFormat(const Streams& streams);

/// Plays the streams one after another, in their `chainFormat`.
[[nodiscard]] std::unique_ptr<Decoder> decoderForChain(Streams streams);

}  // namespace segue
