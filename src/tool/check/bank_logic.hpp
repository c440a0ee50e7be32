// What `segue check` can tell from the bank alone.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "segue/bank/bank.hpp"
#include "segue/events.hpp"

namespace segue::tool {

/// Unknown names and shadowed rules are errors. Shadowed transitions, empty playlists and unused entries are warnings.
[[nodiscard]] std::vector<Problem> checkLogic(const Bank& bank, const std::string& bankPath);

/// The sounds that neither a rule nor the buttons name.
[[nodiscard]] std::vector<std::string> soundsLeftToCode(const Bank& bank);

/// False for a track that the bank uses only as a bridge, or in playlists that advance.
[[nodiscard]] bool mayLoop(const Bank& bank, const std::string& track);

/// In all channels.
[[nodiscard]] std::size_t countRules(const Bank& bank);

}  // namespace segue::tool
