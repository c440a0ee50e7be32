#pragma once

#include <string>

#include "segue/bank/bank.hpp"
#include "segue/engine/plan.hpp"

namespace segue {

struct ResolvedTransition {
  Change change;
  std::string via;
};

/// The bank's first transition between two `play` names (empty for silence), with a call's own fields laid over it.
[[nodiscard]] ResolvedTransition resolveTransition(const Bank& bank, const std::string& from, const std::string& to,
                                                   const Transition& asked);

[[nodiscard]] bool admits(const NameFilter& filter, const std::string& name);

}  // namespace segue
