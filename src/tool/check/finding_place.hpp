// Where in a bank's text a finding belongs, for an editor.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "segue/json/json.hpp"
#include "tool/check/findings.hpp"

namespace segue::tool {

/// Both count from 1.
struct LineAndColumn {
  std::size_t line = 0;
  std::size_t column = 0;

  auto operator<=>(const LineAndColumn&) const = default;
};

struct PlacedFinding {
  std::string message;                      ///< Without the bank's path, line and column.
  std::string pointer{};                    ///< A JSON pointer to the nearest value that the bank has.
  std::optional<LineAndColumn> position{};  ///< Only for a syntax error, which leaves nothing to point to.
};

/// `root` is the tree of `bankText`, or null if that has none.
[[nodiscard]] PlacedFinding placeFinding(const Finding& finding, const std::string& bankPath, std::string_view bankText,
                                         const Json* root);

}  // namespace segue::tool
