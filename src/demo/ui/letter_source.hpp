#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace demo {

/// Draws a letter in one of the system's own typefaces. It gives `heightPixels` rows of opacities, each as wide as the
/// letter, with the baseline three quarters of the way down.
using LetterSource = std::function<std::vector<std::uint8_t>(unsigned letter, float emPixels, int heightPixels)>;

}  // namespace demo
