#include "segue/json/source_text.hpp"

#include <algorithm>

namespace segue {

std::string_view withoutByteOrderMark(std::string_view text) {
  constexpr std::string_view kMark = "\xEF\xBB\xBF";
  return text.starts_with(kMark) ? text.substr(kMark.size()) : text;
}

std::optional<Failure> findWrongEncoding(std::string_view text) {
  const bool hasWideMark = text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
  const bool hasWideLetter = text.size() >= 2 && (text[0] == '\0') != (text[1] == '\0');
  if (hasWideMark || hasWideLetter) return Failure{"the file is UTF-16; save it as UTF-8"};
  if (text.find('\0') != std::string_view::npos)
    return Failure{"the file holds zero bytes: it is damaged, or not text"};
  return std::nullopt;
}

std::string describePlace(std::string_view name, std::string_view text, std::size_t offset) {
  std::size_t line = 1;
  std::size_t column = 1;
  char previous = '\0';
  for (const char letter : withoutByteOrderMark(text.substr(0, offset))) {
    if (letter == '\r' || letter == '\n') {
      if (letter == '\r' || previous != '\r') ++line;
      column = 1;
    } else if ((static_cast<unsigned char>(letter) & 0xC0) != 0x80) {
      ++column;
    }
    previous = letter;
  }
  return std::string(name) + ':' + std::to_string(line) + ':' + std::to_string(column);
}

}  // namespace segue
