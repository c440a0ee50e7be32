#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace segue {

/// A finite decimal number that fills the whole text, such as `-1.5`, `.5` or `2e3`. Ignores the locale.
[[nodiscard]] std::optional<double> parseNumber(std::string_view text);

/// The shortest text that reads back as `number`. Ignores the locale.
[[nodiscard]] std::string formatNumber(double number);

/// The decimal that a float stands for: 0.65, not 0.649999976.
[[nodiscard]] double asWritten(float number);

/// Users' text for a message: in quotes, on one line, and cut short if it is very long.
[[nodiscard]] std::string inQuotes(std::string_view text);

}  // namespace segue
