#pragma once

#include "segue/bank/bank.hpp"
#include "tool/check/findings.hpp"

namespace segue::tool {

/// Warns of playlists that will not play as they read: their shares, their repeats, and transitions within them.
void checkPlaylists(const Bank& bank, Findings& findings);

}  // namespace segue::tool
