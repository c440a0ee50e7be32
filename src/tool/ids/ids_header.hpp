#pragma once

#include <string>
#include <string_view>

#include "segue/bank/bank.hpp"

namespace segue::tool {

/// Whether it is identifiers joined by `::`.
[[nodiscard]] bool isCppNamespace(std::string_view text);

/// A header with a constant for each name of the bank, in `cppNamespace::music` and `cppNamespace::sound`.
[[nodiscard]] std::string makeIdsHeader(const Bank& bank, std::string_view cppNamespace);

}  // namespace segue::tool
