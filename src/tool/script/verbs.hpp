#pragma once

#include <string_view>
#include <vector>

#include "tool/script/line_reader.hpp"
#include "tool/script/script.hpp"

namespace segue::tool {

/// Reads a verb and its arguments, to the end of the line. The result is of no use if `line` has failed.
[[nodiscard]] Command readCommand(LineReader& line);

[[nodiscard]] std::vector<std::string_view> verbNames();

}  // namespace segue::tool
