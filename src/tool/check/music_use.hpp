// How a bank uses its tracks and playlists.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <set>
#include <string>

#include "segue/bank/bank.hpp"

namespace segue::tool {

using Names = std::set<std::string, std::less<>>;

/// In all channels.
[[nodiscard]] std::size_t countRules(const Bank& bank);

/// The tracks and playlists that no rule, pause, bridge or playlist names. A transition's `from` and `to` start
/// nothing.
[[nodiscard]] Names musicLeftToCode(const Bank& bank);

/// The tracks that may loop: all but those that play only as bridges, or within a playlist that advances.
[[nodiscard]] Names tracksThatMayLoop(const Bank& bank);

/// The tracks and playlists that each channel's rules and bridges lead to, by the channel's name.
[[nodiscard]] std::map<std::string, Names> musicByChannel(const Bank& bank);

}  // namespace segue::tool
