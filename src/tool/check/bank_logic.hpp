// What `segue check` can tell from a bank's names, rules and transitions alone.
#pragma once

#include <string>
#include <vector>

#include "segue/bank/bank.hpp"
#include "tool/check/findings.hpp"

namespace segue::tool {

/// Unknown names and shadowed rules are errors. Shadowed transitions and unused music are warnings.
void checkLogic(const Bank& bank, Findings& findings);

/// The sounds that neither a rule nor the buttons name.
[[nodiscard]] std::vector<std::string> soundsLeftToCode(const Bank& bank);

}  // namespace segue::tool
