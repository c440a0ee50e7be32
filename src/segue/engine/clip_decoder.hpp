#pragma once

#include <string>
#include <vector>

#include "segue/decode/decoder.hpp"
#include "segue/engine/clip.hpp"

namespace segue {

inline constexpr const char* kDamageWarning = "part of it is damaged, and plays as silence";

struct DecodedClip {
  Clip clip;
  std::vector<std::string> warnings;
};

/// Decodes a whole effect. Unless its rate is high already it is doubled, with a long filter: a voice can then
/// change its pitch cleanly with a very short one. A clip that `loops` follows the file's loop tags.
Result<DecodedClip> decodeClip(ByteView file, bool loops);

}  // namespace segue
