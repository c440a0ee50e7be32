// Uncompressed WAV with no library, so that a build without the codec `wav` still plays most sound effects.
#pragma once

#include <memory>

#include "segue/decode/wav_block_reader.hpp"

namespace segue {

/// Reads any header, but decodes only integer and float samples. Null if the header cannot be read.
[[nodiscard]] std::unique_ptr<WavBlockReader> openPlainWav(ByteView file);

}  // namespace segue
