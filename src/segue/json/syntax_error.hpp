#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace segue {

struct SyntaxError {
  std::size_t offset = 0;
  std::string cause;
};

/// Where a parser gave up.
struct ParserStop {
  std::size_t lastTokenEnd = 0;  ///< Of the last key, value or bracket that it accepted.
  std::size_t offset = 0;        ///< Of the last byte that it read.
  std::string_view message;      ///< nlohmann-json's.
};

/// The first byte from `offset` on that is neither space nor part of a whole comment.
[[nodiscard]] std::size_t skipBlanks(std::string_view text, std::size_t offset);

/// Names the slip that most likely caused the stop, in the words of someone editing the file.
[[nodiscard]] SyntaxError explainSyntaxError(std::string_view text, const ParserStop& stop);

}  // namespace segue
