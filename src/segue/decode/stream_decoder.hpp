#pragma once

#include <memory>

#include "segue/decode/codec.hpp"
#include "segue/decode/decoder.hpp"

namespace segue {

/// Lays a codec's blocks on the stream's timeline, mixed down to at most two channels, with silence for those lost.
[[nodiscard]] std::unique_ptr<Decoder> decoderFor(Stream stream);

}  // namespace segue
