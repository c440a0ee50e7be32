#pragma once

#include <string>
#include <string_view>

#include "segue/bank/bank.hpp"

namespace segue::tool {

/// A header with a constant for each name of the bank, in `cppNamespace::music` and `cppNamespace::sound`. It
/// compiles whatever macros are defined, and leaves them as they were.
[[nodiscard]] std::string makeIdsHeader(const Bank& bank, std::string_view cppNamespace);

}  // namespace segue::tool
