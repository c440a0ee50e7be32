// Encodes audio to Ogg Vorbis or Opus, to the exact frame.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "segue/base/result.hpp"
#include "segue/decode/decoder.hpp"
#include "tool/io/samples.hpp"

namespace segue::tool {

inline constexpr int kOpusSampleRate = 48000;
/// How far before a file's start, and past its end, an encoder may listen.
inline constexpr double kSurroundingSeconds = 0.55;
/// Vorbis cannot trim both ends of a file that fits in one block.
inline constexpr Frames kFewestFramesWithSurroundings = 4096;

struct Encoding {
  AudioFormat format;
  double quality = 0;  ///< From 0 to 10.
  /// Gives frames by their place in the file, before its start and past its end too. Nothing stops the encoder.
  std::function<std::optional<Samples>(FrameRange)> read;
  /// Where playing may jump, so that any error of the coding would be a tick, the most important first. If there are
  /// any, the encoder also takes in what comes before the start, and the file tells its decoder to leave that out.
  std::vector<Frames> seams{};
  std::vector<std::string> comments{};  ///< Such as `LOOPSTART=100`.
  int serial = 0;
};

// Each gives a whole file. One that the build lacks fails, and says so.
Result<std::string> encodeVorbis(const Encoding& encoding);
Result<std::string> encodeOpus(const Encoding& encoding);

// These name the libraries' versions, on which the bytes depend.
[[nodiscard]] std::string vorbisEncoderVersion();
[[nodiscard]] std::string opusEncoderVersion();

}  // namespace segue::tool
