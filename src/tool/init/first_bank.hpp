// A guess in words: as a bank, and as the lines that tell of it.
#pragma once

#include <string>
#include <vector>

#include "tool/init/guess.hpp"

namespace segue::tool {

/// With comments on what was guessed, and on what to write next.
[[nodiscard]] std::string writeFirstBank(const Guess& guess);

/// A line for each track and sound, with its files under it.
[[nodiscard]] std::vector<std::string> describeGuess(const Guess& guess);

}  // namespace segue::tool
