// A bank's sounds, their groups, and its buses.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "segue/bank/bank.hpp"
#include "segue/bank/field.hpp"

namespace segue {

/// Nothing if the sound has no file.
[[nodiscard]] std::optional<SoundDefinition> readSound(const Field& field);
[[nodiscard]] SoundDefinition readSoundDefaults(const Field& field);
[[nodiscard]] std::optional<GroupDefinition> readGroup(const Field& field);
[[nodiscard]] std::vector<std::string> readBuses(const Field& field);

}  // namespace segue
