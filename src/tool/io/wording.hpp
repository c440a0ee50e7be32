// Numbers as the command's reports show them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace segue::tool {

[[nodiscard]] std::string withDecimals(double number, int decimals);
/// Such as `1:05.50`.
[[nodiscard]] std::string asClock(double seconds, int decimals);
/// Such as `1 track` or `2 tracks`.
[[nodiscard]] std::string countOf(std::size_t count, std::string_view noun);
[[nodiscard]] std::size_t letterCount(std::string_view utf8);

}  // namespace segue::tool
