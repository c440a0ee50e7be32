#include "segue/base/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <limits>

namespace segue {
namespace {

constexpr std::size_t kMaxQuotedBytes = 200;
constexpr int kMaxExponent = 100000;

bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }

char lowerCase(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }

std::string_view takeDigits(std::string_view& text) {
  const auto count = static_cast<std::size_t>(std::ranges::find_if_not(text, isDigit) - text.begin());
  const std::string_view digits = text.substr(0, count);
  text.remove_prefix(count);
  return digits;
}

bool take(std::string_view& text, char letter) {
  const bool found = !text.empty() && lowerCase(text.front()) == letter;
  text.remove_prefix(found ? 1 : 0);
  return found;
}

bool takeMinus(std::string_view& text) { return !take(text, '+') && take(text, '-'); }

// Not to_chars, whose tables would add 100 kB to every web page's download.
template <typename Number>
std::string shortestText(Number number) {
  using Limits = std::numeric_limits<Number>;
  for (int digits = Limits::digits10;; ++digits) {
    std::array<char, 48> printed{};
    std::string text(printed.data(), std::snprintf(printed.data(), printed.size(), "%.*g", digits, double{number}));
    if (!std::isfinite(number)) return text;
    // The locale's decimal mark may be several bytes long.
    const std::size_t mark = text.find_first_not_of("0123456789e+-");
    if (mark != std::string::npos) text.replace(mark, text.find_first_of("0123456789", mark) - mark, ".");
    if (digits == Limits::max_digits10 || static_cast<Number>(parseNumber(text).value_or(0)) == number) return text;
  }
}

}  // namespace

// libc++ has no from_chars for doubles, and strtod follows the locale's decimal mark; so it gets none.
std::optional<double> parseNumber(std::string_view text) {
  const bool negative = takeMinus(text);
  const std::string_view whole = takeDigits(text);
  const std::string_view fraction = take(text, '.') ? takeDigits(text) : std::string_view();
  int exponent = 0;
  if (take(text, 'e')) {
    const bool negativeExponent = takeMinus(text);
    const std::string_view digits = takeDigits(text);
    const auto parsed = std::from_chars(digits.data(), digits.data() + digits.size(), exponent);
    if (parsed.ec != std::errc() || exponent > kMaxExponent) return std::nullopt;
    if (negativeExponent) exponent = -exponent;
  }
  if (!text.empty() || (whole.empty() && fraction.empty())) return std::nullopt;
  const std::string pointless =
      std::string(whole).append(fraction) + "e" + std::to_string(exponent - static_cast<long long>(fraction.size()));
  const double number = std::strtod(pointless.c_str(), nullptr);
  if (!std::isfinite(number)) return std::nullopt;
  return negative ? -number : number;
}

std::string formatNumber(double number) {
  const bool isWhole = std::abs(number) < 1e15 && number == std::floor(number);
  return isWhole ? std::to_string(static_cast<long long>(number)) : shortestText(number);
}

double asWritten(float number) { return parseNumber(shortestText(number)).value_or(number); }

std::string inQuotes(std::string_view text) {
  std::size_t kept = std::min(text.size(), kMaxQuotedBytes);
  const auto continuesLetter = [&](std::size_t at) { return (static_cast<unsigned char>(text[at]) & 0xC0) == 0x80; };
  while (kept > 0 && kept < text.size() && continuesLetter(kept)) --kept;
  std::string shown(text.substr(0, kept));
  std::ranges::replace_if(
      shown, [](char letter) { return static_cast<unsigned char>(letter) < ' '; }, '?');
  return '"' + shown + (kept < text.size() ? "...\"" : "\"");
}

}  // namespace segue
