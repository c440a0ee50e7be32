#include "segue/json/syntax_error.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <optional>
#include <utility>

#include "segue/base/text.hpp"

namespace segue {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::size_t kUnitEscapeBytes = 6;
constexpr std::size_t kNowhere = std::string_view::npos;

bool isOneOf(std::string_view text, std::size_t offset, std::string_view letters) {
  return offset < text.size() && letters.find(text[offset]) != kNowhere;
}

std::optional<SyntaxError> explainWrongFile(std::string_view text, std::size_t first) {
  const std::string_view start = text.substr(first);
  if (start.empty()) return SyntaxError{0, "the file is empty"};
  if (start.starts_with('<')) return SyntaxError{first, "this is HTML or XML, not JSON (a server's error page?)"};
  if (start.starts_with("version https://git-lfs")) {
    return SyntaxError{first, "this is a Git LFS pointer, not JSON; run git lfs pull"};
  }
  return std::nullopt;
}

std::optional<SyntaxError> explainComma(std::string_view text, std::size_t comma, std::size_t next) {
  if (isOneOf(text, next, "]}")) return SyntaxError{comma, "a trailing comma; remove it"};
  if (isOneOf(text, comma - 1, kDigits) && isOneOf(text, comma + 1, kDigits)) {
    return SyntaxError{comma, "a decimal comma; write numbers with a point, such as 0.5"};
  }
  return std::nullopt;
}

/// The UTF-16 unit of the `\u` escape that `rest` starts with, if it starts with a whole one.
std::optional<unsigned> unitOfEscape(std::string_view rest) {
  if (!rest.starts_with("\\u") || rest.size() < kUnitEscapeBytes) return std::nullopt;
  unsigned unit = 0;
  const char* end = rest.data() + kUnitEscapeBytes;
  return std::from_chars(rest.data() + 2, end, unit, 16).ptr == end ? std::optional(unit) : std::nullopt;
}

bool isHighSurrogate(unsigned unit) { return unit >= 0xD800 && unit < 0xDC00; }
bool isLowSurrogate(unsigned unit) { return unit >= 0xDC00 && unit < 0xE000; }

/// Nothing if the string that opens at `quote` is well written.
std::optional<SyntaxError> explainBadString(std::string_view text, std::size_t quote, const ParserStop& stop) {
  for (std::size_t at = quote + 1; at < text.size() && !isOneOf(text, at, "\r\n");) {
    const auto byte = static_cast<unsigned char>(text[at]);
    if (byte == '"') return std::nullopt;
    if (byte < ' ') return SyntaxError{at, "a tab or other control character inside text"};
    if (byte >= 0x80) {
      // A letter's first byte gives its length. If the parser stopped inside the letter, then it is not UTF-8.
      at += static_cast<std::size_t>(std::countl_one(byte));
      if (at <= stop.offset) continue;
      return SyntaxError{std::min(stop.offset, text.size() - 1), "this text is not UTF-8; save the file as UTF-8"};
    }
    if (byte != '\\') {
      ++at;
    } else if (isOneOf(text, at + 1, "\"\\/bfnrt")) {
      at += 2;
    } else if (const auto unit = unitOfEscape(text.substr(at))) {
      at += kUnitEscapeBytes;
      if (isHighSurrogate(*unit) && isLowSurrogate(unitOfEscape(text.substr(at)).value_or(0))) {
        at += kUnitEscapeBytes;
      } else if (isHighSurrogate(*unit) || isLowSurrogate(*unit)) {
        return SyntaxError{quote, "this text has half of a \\u surrogate pair"};
      }
    } else {
      return SyntaxError{at, "a backslash starts an escape in JSON; write paths with /"};
    }
  }
  return SyntaxError{quote, "this text has no closing quote"};
}

std::string describeUnexpected(std::string_view rest, Expected expected) {
  if (rest.starts_with("/*")) return "this comment is never closed";
  if (rest.starts_with('#')) return "a comment starts with //, not #";
  const bool hasOtherQuote = rest.starts_with('\'') || rest.starts_with("\xE2\x80\x9C");
  if (hasOtherQuote) return "text needs straight double quotes";
  const std::size_t length = std::max<std::size_t>(rest.find_first_of(" \t\r\n,:[]{}\"", 0), 1);
  const std::string found = rest.starts_with('"') ? "this text" : inQuotes(rest.substr(0, length));
  if (expected == Expected::end) return "nothing may follow the last bracket, but " + found + " does";
  if (expected == Expected::key) return "expected a key in double quotes, not " + found;
  if (expected == Expected::colon) return "expected a colon before " + found;
  if (expected == Expected::commaOrBrace) return "expected a comma or } before " + found;
  if (expected == Expected::commaOrBracket) return "expected a comma or ] before " + found;
  return "expected a value (\"text\", a number such as 0.5, true, false, null, [...] or {...}), not " + found;
}

}  // namespace

std::size_t skipBlanks(std::string_view text, std::size_t offset) {
  while (true) {
    offset = std::min(text.find_first_not_of(" \t\r\n", offset), text.size());
    const std::string_view rest = text.substr(offset);
    if (rest.starts_with("//")) {
      offset = text.find_first_of("\r\n", offset);
    } else if (const std::size_t close = rest.starts_with("/*") ? rest.find("*/", 2) : kNowhere; close != kNowhere) {
      offset += close + 2;
    } else {
      return offset;
    }
  }
}

SyntaxError explainSyntaxError(std::string_view text, const ParserStop& stop) {
  std::size_t token = skipBlanks(text, stop.lastTokenEnd);
  if (text.find_first_of("[{") >= stop.lastTokenEnd) {
    if (auto error = explainWrongFile(text, token)) return *error;
  }
  // The parser says nothing of a comma or a colon that it accepts.
  Expected expected = stop.expected;
  if ((expected == Expected::commaOrBrace || expected == Expected::commaOrBracket) && isOneOf(text, token, ",")) {
    const std::size_t comma = std::exchange(token, skipBlanks(text, token + 1));
    if (auto error = explainComma(text, comma, token)) return *error;
    expected = expected == Expected::commaOrBrace ? Expected::key : Expected::value;
  } else if (expected == Expected::colon && isOneOf(text, token, ":")) {
    token = skipBlanks(text, token + 1);
    expected = Expected::value;
  }
  if (token == text.size()) return {token, "the file ends too soon: it is cut short, or a bracket is not closed"};
  if (stop.numberIsTooLarge) return {token, "this number is too large"};
  if (auto error = text[token] == '"' ? explainBadString(text, token, stop) : std::nullopt) return *error;
  return {token, describeUnexpected(text.substr(token), expected)};
}

}  // namespace segue
