// Which codecs this build has. The functions of one that it lacks are not defined, so ask with `if constexpr`.
#pragma once

#include <string>
#include <string_view>

#include "segue/base/result.hpp"

namespace segue {

/// By its name in CMake's SEGUE_CODECS.
[[nodiscard]] constexpr bool hasCodec(std::string_view codec) {
  constexpr std::string_view kBuilt = "," SEGUE_CODECS ",";
  for (std::size_t at = kBuilt.find(codec); at != std::string_view::npos; at = kBuilt.find(codec, at + 1)) {
    if (kBuilt[at - 1] == ',' && kBuilt[at + codec.size()] == ',') return true;
  }
  return false;
}

/// libogg is linked for either of these.
inline constexpr bool kHasOgg = hasCodec("vorbis") || hasCodec("opus");

/// Refuses a file of this format for the lack of that codec.
[[nodiscard]] inline Failure codecLeftOut(std::string_view format, std::string_view codec) {
  return {"it is " + std::string(format) + ", and this build of Segue has no codec for that; build it with " +
          std::string(codec) + " in SEGUE_CODECS"};
}

}  // namespace segue
