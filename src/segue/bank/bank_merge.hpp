#pragma once

#include <vector>

#include "segue/bank/bank.hpp"
#include "segue/events.hpp"

namespace segue {

/// The fragment's names replace the bank's, across tracks and playlists. Its rules and transitions go in front, and
/// replace those with the same `when`, or the same `from` and `to`. Its buses go behind, as far as they fit.
std::vector<Problem> mergeInto(Bank& bank, const Bank& fragment);

}  // namespace segue
