#pragma once

#include <vector>

#include "segue/decode/loop_tags.hpp"
#include "segue/decode/sniff.hpp"

namespace segue {

/// The file's loop tags: those of its own format first, then those in ID3. A WAV `smpl` loop is given as tags too.
[[nodiscard]] std::vector<Tag> readLoopTags(const SniffedFile& file);

}  // namespace segue
