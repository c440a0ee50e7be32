#pragma once

#include "segue/bank/bank.hpp"
#include "tool/check/findings.hpp"

namespace segue::tool {

/// Warns of a fact whose name is one letter from another's. No bank declares its facts, so nothing else finds a slip.
void checkFactNames(const Bank& bank, Findings& findings);

}  // namespace segue::tool
