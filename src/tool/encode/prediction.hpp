#pragma once

#include <cstddef>
#include <vector>

namespace segue::tool {

/// Lengthens `samples` to `size` with what their end suggests would follow: its tones go on, and die away.
void extendByPrediction(std::vector<float>& samples, std::size_t size);

}  // namespace segue::tool
