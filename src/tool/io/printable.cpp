#include "tool/io/printable.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdio>

#include "segue/json/json.hpp"

namespace segue::tool {
namespace {

constexpr std::string_view kReplacementCharacter = "\xEF\xBF\xBD";

/// Removes the first character from `text`, and returns its bytes. For a byte that is not UTF-8 it returns none.
std::string_view takeCharacter(std::string_view& text) {
  const auto leadingOnes = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text.front())));
  const std::string_view character = text.substr(0, std::max<std::size_t>(leadingOnes, 1));
  const bool isValid = leadingOnes == 0 || isUtf8(character);
  text.remove_prefix(isValid ? character.size() : 1);
  return isValid ? character : std::string_view();
}

/// U+0000 to U+001F, and U+007F to U+009F. The last byte of each is its code point.
bool isControl(std::string_view character) {
  return !character.empty() && (character < " " || (character >= "\x7F" && character <= "\xC2\x9F"));
}

}  // namespace

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::string_view character = takeCharacter(text);
    if (character == "\t" || character == "\n" || character == "\r") {
      result += ' ';
    } else if (character.empty() || isControl(character) || character == "\xEF\xBF\xBE" ||
               character == "\xEF\xBF\xBF") {
      result += kReplacementCharacter;
    } else {
      result += character;
    }
  }
  return result;
}

std::string printableJsonString(std::string_view utf8) {
  // JSON itself requires only the control characters below U+0020 to be escaped.
  const std::string json = toJsonString(utf8);
  std::string result;
  for (std::string_view rest = json; !rest.empty();) {
    const std::string_view character = takeCharacter(rest);
    if (isControl(character)) {
      std::array<char, 8> escape{};
      std::snprintf(escape.data(), escape.size(), "\\u%04x", static_cast<unsigned char>(character.back()));
      result += escape.data();
    } else {
      result += character;
    }
  }
  return result;
}

}  // namespace segue::tool
