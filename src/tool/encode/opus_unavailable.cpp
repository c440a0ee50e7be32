#include "tool/encode/encoder.hpp"

namespace segue::tool {

Result<std::string> encodeOpus(const Encoding& /*encoding*/) {
  return Failure{"this build of segue cannot encode Opus; build it with libopus, and opus in SEGUE_CODECS"};
}

std::string opusEncoderVersion() { return ""; }

}  // namespace segue::tool
