// A bank's tracks and playlists. Each reader gives nothing if too little of the entry is usable.
#pragma once

#include <optional>

#include "segue/bank/bank.hpp"
#include "segue/bank/field.hpp"

namespace segue {

[[nodiscard]] std::optional<TrackDefinition> readTrack(const Field& field);
[[nodiscard]] std::optional<PlaylistDefinition> readPlaylist(const Field& field);

}  // namespace segue
