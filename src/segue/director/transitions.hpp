#pragma once

#include <deque>
#include <string>

#include "segue/bank/bank.hpp"
#include "segue/engine/plan.hpp"

namespace segue {

struct ResolvedTransition {
  Change change;
  std::string via;
  std::string enter;  ///< A point or a marker's name. Empty for the start, and for the same position.
};

/// The first of a channel's transitions that applies between two names (empty for silence), with a call's own fields
/// laid over it.
[[nodiscard]] ResolvedTransition resolveTransition(const std::deque<TransitionRule>& transitions,
                                                   const std::string& from, const std::string& to,
                                                   const Transition& asked);

}  // namespace segue
