// Telling audio files from others.
#pragma once

#include <string>
#include <string_view>

#include "segue/base/result.hpp"
#include "segue/decode/decoder.hpp"
#include "segue/options.hpp"

namespace segue::tool {

/// Whether its extension is that of some audio format, be it one that Segue does not play.
[[nodiscard]] bool hasAudioExtension(std::string_view path);

/// By its extension or else, unless that is a bank's, by its content.
[[nodiscard]] bool isAudioFile(const std::string& path);

/// Fails for a file that is larger than Segue plays.
Result<Bytes> readAudioFile(const std::string& path);

/// Whether it is FLAC, or WAV with integer or float samples.
[[nodiscard]] bool isLossless(ByteView file);

}  // namespace segue::tool
