// What every text file that people edit needs: its encoding checked, and places in it named.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "segue/base/result.hpp"

namespace segue {

[[nodiscard]] std::string_view withoutByteOrderMark(std::string_view text);

/// Why `text` cannot be a UTF-8 text file: it is UTF-16, or holds zero bytes.
[[nodiscard]] std::optional<Failure> findWrongEncoding(std::string_view text);

/// `name:line:column` for a byte of `text`. Both count from 1, and columns count letters.
[[nodiscard]] std::string describePlace(std::string_view name, std::string_view text, std::size_t offset);

}  // namespace segue
