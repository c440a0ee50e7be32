#pragma once

#include <array>
#include <cstdint>

#include "segue/base/limits.hpp"

namespace segue {

/// Opus is always decoded at this rate, whatever went into the encoder.
inline constexpr int kOpusRate = 48000;

/// What the library is opened with. RFC 7845 explains the fields.
struct OpusSetup {
  int channels = 0;
  int streams = 1;
  int coupledStreams = 0;
  std::array<std::uint8_t, kMaxChannels> mapping{0, 1};
  int gainIn256thsOfDb = 0;
};

}  // namespace segue
