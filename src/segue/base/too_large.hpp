#pragma once

#include <cstddef>
#include <string>

#include "segue/base/result.hpp"

namespace segue {

/// What every source of files says of one that passes its limit.
[[nodiscard]] inline Failure fileTooLarge(std::size_t maxBytes) {
  constexpr std::size_t kMebibyte = std::size_t{1} << 20;
  const std::string limit =
      maxBytes % kMebibyte == 0 ? std::to_string(maxBytes / kMebibyte) + " MiB" : std::to_string(maxBytes) + " bytes";
  return {"it is larger than the limit of " + limit};
}

}  // namespace segue
