// Numbers and text as the command's reports show them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace segue::tool {

[[nodiscard]] std::string withDecimals(double number, int decimals);
/// Such as `1:05.50`.
[[nodiscard]] std::string asClock(double seconds, int decimals);
/// Such as `1 track` or `2 tracks`.
[[nodiscard]] std::string countOf(std::size_t count, std::string_view noun);
/// Such as `41 kB` or `4.0 MB`.
[[nodiscard]] std::string asSize(std::uint64_t bytes);
[[nodiscard]] std::size_t letterCount(std::string_view utf8);
/// Only letters of ASCII change.
[[nodiscard]] std::string inLowerCase(std::string_view text);

}  // namespace segue::tool
