#include "tool/io/wording.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

namespace segue::tool {
namespace {

double rounded(double number, int decimals) {
  const double scale = std::pow(10.0, decimals);
  return std::round(number * scale) / scale + 0.0;  // Adding zero turns -0 into 0.
}

}  // namespace

std::string withDecimals(double number, int decimals) {
  std::array<char, 64> text{};
  std::snprintf(text.data(), text.size(), "%.*f", decimals, rounded(number, decimals));
  return text.data();
}

std::string asClock(double seconds, int decimals) {
  const double minutes = std::floor(rounded(seconds, decimals) / 60);
  const double rest = rounded(seconds - minutes * 60, decimals);
  return withDecimals(minutes, 0) + (rest < 10 ? ":0" : ":") + withDecimals(rest, decimals);
}

std::string countOf(std::size_t count, std::string_view noun) {
  return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

std::string asSize(std::uint64_t bytes) {
  const auto amount = static_cast<double>(bytes);
  return amount < 1e6 ? withDecimals(std::ceil(amount / 1e3), 0) + " kB" : withDecimals(amount / 1e6, 1) + " MB";
}

std::size_t letterCount(std::string_view utf8) {
  return static_cast<std::size_t>(
      std::ranges::count_if(utf8, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0) != 0x80; }));
}

std::string inLowerCase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

}  // namespace segue::tool
