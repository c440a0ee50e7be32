#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace segue {

struct SyntaxError {
  std::size_t offset = 0;
  std::string cause;
};

/// What the grammar allows next.
enum class Expected : std::uint8_t { value, key, colon, commaOrBrace, commaOrBracket, end };

/// Where a parser gave up.
struct ParserStop {
  std::size_t lastTokenEnd = 0;         ///< Of the last key, value or bracket that it accepted.
  Expected expected = Expected::value;  ///< After that token.
  std::size_t offset = 0;               ///< Of the last byte that it read, or the text's size if it ran out.
  bool numberIsTooLarge = false;
};

/// The first byte from `offset` on that is neither space nor part of a whole comment.
[[nodiscard]] std::size_t skipBlanks(std::string_view text, std::size_t offset);

/// Names the slip that most likely caused the stop, in the words of someone editing the file.
[[nodiscard]] SyntaxError explainSyntaxError(std::string_view text, const ParserStop& stop);

}  // namespace segue
