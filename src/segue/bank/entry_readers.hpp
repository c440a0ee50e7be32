// The named entries of a bank. Each gives nothing if too little of the entry is usable.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "segue/bank/bank.hpp"
#include "segue/bank/field.hpp"

namespace segue {

[[nodiscard]] std::optional<TrackDefinition> readTrack(const Field& field);
[[nodiscard]] std::optional<PlaylistDefinition> readPlaylist(const Field& field);
[[nodiscard]] std::optional<SoundDefinition> readSound(const Field& field);
[[nodiscard]] SoundDefinition readSoundDefaults(const Field& field);
[[nodiscard]] std::vector<std::string> readBuses(const Field& field);

}  // namespace segue
