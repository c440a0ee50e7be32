#include "tool/encode/encoder.hpp"

namespace segue::tool {

Result<std::string> encodeVorbis(const Encoding& /*encoding*/) {
  return Failure{"this build of segue cannot encode Vorbis; build it with libvorbisenc, and vorbis in SEGUE_CODECS"};
}

std::string vorbisEncoderVersion() { return ""; }

}  // namespace segue::tool
