// Playlists whose members are playlists.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "segue/bank/bank.hpp"
#include "segue/events.hpp"

namespace segue {

/// The name itself and, if it is a playlist's, all that lie within it at any depth, each once. They may be unknown.
[[nodiscard]] std::vector<std::string_view> namesWithin(const Bank& bank, std::string_view music);

/// Finds the playlists that contain themselves or nest too deeply, among those that the playlists of `part` lead to in
/// `bank`. `source` names the text that `part` came from.
[[nodiscard]] std::vector<Problem> findBadNesting(const Bank& bank, const Bank& part, const std::string& source);

}  // namespace segue
