#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "segue/bank/bank.hpp"
#include "segue/events.hpp"

namespace segue {

struct ParsedBank {
  /// Nothing after a syntax error or an unknown version. A bad entry or value is left out, and the rest is kept.
  std::optional<Bank> bank;
  std::vector<Problem> problems;
};

/// `path` names the bank in problems, and `folder` goes in front of every file. Names are not resolved here.
[[nodiscard]] ParsedBank parseBank(std::string_view json, std::string_view path, std::string_view folder);
/// The same, with the folder of `path`.
[[nodiscard]] ParsedBank parseBank(std::string_view json, std::string_view path);

/// The same for `define`, where `version` is optional.
[[nodiscard]] ParsedBank parseFragment(std::string_view json, std::string_view folder);

}  // namespace segue
