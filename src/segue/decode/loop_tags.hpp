// The rules for loop tags, whichever format they came from. docs/formats.md states them.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "segue/decode/decoder.hpp"

namespace segue {

struct Tag {
  std::string name;
  std::string value;
};

/// Whether `loopFromTags` would obey it or report it.
[[nodiscard]] bool concernsLoop(std::string_view name, std::string_view value);

/// The loop that `tags` ask for, or else the whole file. What could not be used is added to `warnings`.
[[nodiscard]] FrameRange loopFromTags(std::span<const Tag> tags, AudioFormat format,
                                      std::vector<std::string>& warnings);

}  // namespace segue
