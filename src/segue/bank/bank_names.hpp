#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "segue/bank/bank.hpp"

namespace segue {

enum class NameKind : std::uint8_t { music, track, sound, bus };

struct UnknownName {
  NameKind kind = NameKind::music;
  std::string name;
  std::string place;  ///< Such as `rules[3].play`.
};

/// Every use of a name that the bank does not define.
[[nodiscard]] std::vector<UnknownName> findUnknownNames(const Bank& bank);

/// Such as `unknown sound "clik"; did you mean "click"?`.
[[nodiscard]] std::string describeUnknownName(const Bank& bank, NameKind kind, std::string_view name);

}  // namespace segue
