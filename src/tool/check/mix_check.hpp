#pragma once

#include "segue/bank/bank.hpp"
#include "tool/check/findings.hpp"

namespace segue::tool {

/// Warns of mixes, ducks, buses and groups that can have no effect, or not the one that is meant.
void checkMix(const Bank& bank, Findings& findings);

}  // namespace segue::tool
