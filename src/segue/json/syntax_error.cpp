#include "segue/json/syntax_error.hpp"

#include <algorithm>
#include <optional>

#include "segue/base/text.hpp"

namespace segue {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::size_t kNowhere = std::string_view::npos;

bool isOneOf(std::string_view text, std::size_t offset, std::string_view letters) {
  return offset < text.size() && letters.find(text[offset]) != kNowhere;
}

bool mentions(const ParserStop& stop, std::string_view words) {
  // What follows "last read" is the user's own text.
  return stop.message.substr(0, stop.message.find("last read")).find(words) != kNowhere;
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

SyntaxError explainBadString(std::string_view text, std::size_t quote, const ParserStop& stop) {
  if (mentions(stop, "UTF-8")) return {stop.offset, "this text is not UTF-8; save the file as UTF-8"};
  if (mentions(stop, "backslash") || mentions(stop, "'\\u'")) {
    return {text.rfind('\\', stop.offset), "a backslash starts an escape in JSON; write paths with /"};
  }
  if (mentions(stop, "surrogate")) return {quote, "this text has half of a \\u surrogate pair"};
  if (mentions(stop, "closing quote") || isOneOf(text, stop.offset, "\r\n")) {
    return {quote, "this text has no closing quote"};
  }
  return {stop.offset, "a tab or other control character inside text"};
}

std::string describeUnexpected(std::string_view rest, const ParserStop& stop) {
  if (rest.starts_with("/*")) return "this comment is never closed";
  if (rest.starts_with('#')) return "a comment starts with //, not #";
  const bool hasOtherQuote = rest.starts_with('\'') || rest.starts_with("\xE2\x80\x9C");
  if (hasOtherQuote) return "text needs straight double quotes";
  if (mentions(stop, "overflow")) return "this number is too large";
  const std::size_t length = std::max<std::size_t>(rest.find_first_of(" \t\r\n,:[]{}\"", 0), 1);
  const std::string found = rest.starts_with('"') ? "this text" : inQuotes(rest.substr(0, length));
  if (stop.message.ends_with("expected end of input"))
    return "nothing may follow the last bracket, but " + found + " does";
  if (mentions(stop, "object key")) return "expected a key in double quotes, not " + found;
  if (mentions(stop, "object separator")) return "expected a colon before " + found;
  if (mentions(stop, "parsing object")) return "expected a comma or } before " + found;
  if (mentions(stop, "parsing array")) return "expected a comma or ] before " + found;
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
  if (isOneOf(text, token, ",:") && (token < stop.offset || mentions(stop, "end of input;"))) {
    const std::size_t separator = token;
    token = skipBlanks(text, separator + 1);
    if (auto error = text[separator] == ',' ? explainComma(text, separator, token) : std::nullopt) return *error;
  }
  if (token == text.size()) return {token, "the file ends too soon: it is cut short, or a bracket is not closed"};
  if (mentions(stop, "invalid string")) return explainBadString(text, token, stop);
  return {token, describeUnexpected(text.substr(token), stop)};
}

}  // namespace segue
