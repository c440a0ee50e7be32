#pragma once

#include <cstddef>
#include <deque>
#include <set>

#include "segue/bank/bank.hpp"

namespace segue {

/// The earlier rules that, alone or between them, match all the facts that rule `index` matches. Empty if it can win,
/// and also if the rules are too tangled to tell quickly.
[[nodiscard]] std::set<std::size_t> findShadowingRules(const std::deque<Rule>& rules, std::size_t index);

}  // namespace segue
